/** Each folder of src, and the others that it may import. */
const layers = {
  core: [],
  wager: ['core'],
  skirmish: ['core'],
  scenario: ['core', 'wager', 'skirmish'],
  analysis: ['core', 'wager', 'skirmish', 'scenario'],
  table: ['core', 'wager', 'skirmish', 'scenario'],
  api: ['core', 'wager', 'skirmish', 'analysis', 'table'],
  conflict: ['core', 'wager', 'skirmish', 'scenario', 'analysis', 'table', 'api'],
  charts: [],
  server: ['core', 'wager', 'skirmish', 'scenario', 'analysis', 'table', 'api', 'conflict'],
  cli: ['core', 'wager', 'skirmish', 'scenario', 'analysis', 'table', 'api', 'charts', 'server'],
  web: ['core', 'wager', 'skirmish', 'scenario', 'analysis', 'table', 'api', 'conflict', 'charts'],
};

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) => ({
      name: `${layer}-imports`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
    })),
    {
      name: 'rules-need-no-package',
      severity: 'error',
      from: { path: '^src/(core|wager|skirmish)/' },
      to: { path: 'node_modules' },
    },
    {
      name: 'library-runs-in-a-browser',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(cli|server)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'everything-resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};

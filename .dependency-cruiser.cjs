const SYSTEMS = ['core', 'input', 'figures', 'solver', 'systems'];
const MATCHES = [...SYSTEMS, 'bestiary', 'scenario', 'match'];

/** Each folder of src, and the others that it may import. */
const layers = {
  core: [],
  input: ['core'],
  figures: ['core'],
  solver: ['core', 'figures'],
  systems: SYSTEMS,
  bestiary: ['core', 'input', 'systems'],
  scenario: [...SYSTEMS, 'bestiary'],
  analysis: [...SYSTEMS, 'bestiary', 'scenario'],
  match: ['core', 'input', 'systems', 'scenario'],
  tables: [...MATCHES, 'analysis'],
  campaign: [...MATCHES, 'tables'],
  api: [...MATCHES, 'analysis', 'tables', 'campaign'],
  charts: [],
  background: [],
  server: [...MATCHES, 'analysis', 'tables', 'campaign', 'api', 'background'],
  cli: [...MATCHES, 'analysis', 'api', 'charts', 'background', 'server'],
  web: [...MATCHES, 'analysis', 'tables', 'campaign', 'api', 'charts'],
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
      name: 'systems-stand-apart',
      severity: 'error',
      from: { path: '^src/systems/([^/]+)/' },
      to: { path: '^src/systems/', pathNot: '^src/systems/$1/' },
    },
    {
      name: 'rules-need-no-package',
      severity: 'error',
      from: { path: '^src/systems/[^/]+/index\\.ts$' },
      to: { path: 'node_modules', reachable: true },
    },
    {
      name: 'a-match-needs-no-analysis',
      severity: 'error',
      from: { path: '^src/match/index\\.ts$' },
      to: { path: '^src/(solver|systems/[^/]+/analysis)/', reachable: true },
    },
    {
      name: 'library-runs-in-a-browser',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(background|cli|server)/' },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'everything-resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.tsx?$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};

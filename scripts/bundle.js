// Loading some 300 modules would take most of the time of `tiltyard odds`, so its start-up path is joined into two.
import { dirname, resolve } from 'node:path';
import { build } from 'vite';

/** Replaces a compiled module with one that holds all it imports at once. What it imports later stays where it is. */
async function bundle(cli, name) {
  // These two must stay single: one has a class that is told by identity, and the other a flag.
  const shared = [resolve(cli, '../core/errors.js'), resolve(cli, 'output.js')];
  const keepApart = {
    name: 'keep-apart',
    enforce: 'pre',
    resolveId(source, importer, { kind }) {
      const id = source.startsWith('.') && importer ? resolve(dirname(importer), source) : null;
      return id && (kind === 'dynamic-import' || shared.includes(id)) ? { id, external: 'relative' } : null;
    },
  };
  // Importing a built-in loads all that it could lazily offer, such as fs/promises. These are taken as they stand.
  const builtIns = {
    name: 'built-ins',
    transform: (code) =>
      code.replace(
        /^import (\{[\w\s,]*\}) from '(node:\w+)';/gm,
        "const $1 = process.getBuiltinModule('$2');",
      ),
  };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [keepApart, builtIns],
    // Without the condition "node", yaml is taken as ES modules, of which only the parts in use are kept.
    ssr: { noExternal: true, resolve: { conditions: ['module'] } },
    build: {
      ssr: resolve(cli, `${name}.js`),
      outDir: cli,
      emptyOutDir: false,
      minify: true,
      license: { fileName: `${name}.licences.md` },
    },
  });
}

export async function bundleStartUp(dist) {
  for (const name of ['odds', 'side-files', 'main']) await bundle(resolve(dist, 'cli'), name);
  // Each of the search's threads loads this afresh.
  await bundle(resolve(dist, 'cli/tune'), 'worker');
}

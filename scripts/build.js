// Compiles src into dist, and bundles the web app into dist/web.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { bundleStartUp } from './bundle.js';
import { installedFor, noteInstalled } from './installed.js';

// Files left by a renamed module would be packed with the rest.
rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: ['ignore', 2, 2] });
execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'], {
  stdio: ['ignore', 2, 2],
});
await bundleStartUp('dist');
chmodSync('dist/cli/main.js', 0o755);
writeFileSync('dist/.built', '');
// Packages that were installed by hand have now been shown to suit this Node.
if (!installedFor()) noteInstalled();

// Builds if dist is missing or stale. npm runs this twice when it installs from a git URL.
// It keeps to syntax that Node 12 reads, so that the check of Node's version is reached.
import './check-node.js';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installedFor } from './installed.js';
import { changedAt, run } from './set-up.js';

// The web app bundles the examples. A folder's own time shows that a file has gone from it.
const sources = ['src', 'examples', 'scripts'].flatMap((folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
]);
const settings = ['package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.js'];

if (!installedFor() || [...sources, ...settings].some((file) => changedAt(file) > changedAt('dist/.built'))) {
  console.error('Building…');
  run('node scripts/build.js');
}

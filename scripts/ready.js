// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
// It keeps to syntax that Node 12 reads, so that the check of Node's version is reached.
import './check-node.js';
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installedFor, noteInstalled, THIS_NODE } from './installed.js';

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

function run(command) {
  try {
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    console.error(`Set-up stopped: "${command}" failed.`);
    process.exit(1);
  }
}

if (
  installedFor() !== THIS_NODE ||
  changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')
) {
  console.error('Installing dependencies…');
  run('npm ci --include=dev --ignore-scripts --no-audit --prefer-offline');
  noteInstalled();
}

// The web app bundles the examples.
const sources = ['src', 'examples', 'scripts'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
);
if (
  [...sources, 'package-lock.json', 'vite.config.js'].some(
    (file) => changedAt(file) > changedAt('dist/.built'),
  )
) {
  console.error('Building…');
  run('node scripts/build.js');
}

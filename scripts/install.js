// Installs the packages if they are missing or stale.
// It keeps to syntax that Node 12 reads, so that the check of Node's version is reached.
import './check-node.js';
import { installedFor, noteInstalled, THIS_NODE } from './installed.js';
import { changedAt, run } from './set-up.js';

if (
  installedFor() !== THIS_NODE ||
  changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')
) {
  console.error('Installing dependencies…');
  run('npm ci --include=dev --ignore-scripts --no-audit --prefer-offline');
  noteInstalled();
}

// What installing and building share. It keeps to syntax that Node 12 reads.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

export const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

export function run(command) {
  try {
    execSync(command, { stdio: ['ignore', 2, 2] });
  } catch {
    console.error(`Set-up stopped: "${command}" failed.`);
    process.exit(1);
  }
}

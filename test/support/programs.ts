// Finds and installs the programs that the browser tests need.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a program that goes by any of these names, the earliest name first. */
export function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export function install(command: string, ...args: string[]) {
  console.error(`Installing: ${command} ${args.join(' ')}`);
  spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** Does nothing unless it is root on a system with apt. */
export function installWithApt(...packages: string[]) {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return;
  install('apt-get', 'update', '-qq');
  install(
    'apt-get',
    'install',
    '-y',
    '-qq',
    '--no-install-recommends',
    '-o',
    'DPkg::Lock::Timeout=300',
    ...packages,
  );
}

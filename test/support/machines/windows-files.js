// Loaded before the command line, this gives Linux the rule of Windows: a file that is open can't be renamed,
// replaced or deleted. AT_REPLACING names a mishap for the moment when a finished copy is put in place.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';

const refusal = (code, path) => Object.assign(new Error(`${code}: ${path}`), { code });

function requireClosed(path) {
  const links = fs.readdirSync('/proc/self/fd').map((descriptor) => `/proc/self/fd/${descriptor}`);
  if (links.some((link) => fs.existsSync(link) && fs.readlinkSync(link) === resolve(path)))
    throw refusal('EBUSY', path);
}

const MISHAPS = {
  refusal(path) {
    throw refusal('EPERM', path);
  },
  crash: () => process.kill(process.pid, 'SIGKILL'),
  interrupt: () => process.kill(process.pid, 'SIGINT'),
};

const { renameSync, rmSync } = fs;
fs.renameSync = (from, to) => {
  for (const path of [from, to]) requireClosed(path);
  if (from.endsWith('.part')) MISHAPS[process.env.AT_REPLACING]?.(to);
  renameSync(from, to);
};
fs.rmSync = (path, options) => {
  requireClosed(path);
  rmSync(path, options);
};
syncBuiltinESMExports();

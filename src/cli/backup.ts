import { counted } from '../core/words.js';
import { backUp, restore } from '../server/backup.js';
import { defaultDataFolder } from '../server/data.js';
import { print } from './output.js';

interface DataFlags {
  readonly data?: string;
}

/** Ctrl-C waits for the copy to be finished, since ending the process at once would leave part of it behind. */
function finishBeforeStopping(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
}

export function backupCommand(given: string | undefined, { data = defaultDataFolder() }: DataFlags): void {
  finishBeforeStopping();
  const file = given ?? `tiltyard-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.db`;
  print(`Backed up ${counted(backUp(data, file), 'conflict')} to ${file}`);
}

export function restoreCommand(file: string, { data = defaultDataFolder() }: DataFlags): void {
  finishBeforeStopping();
  const { conflicts, setAside } = restore(data, file);
  print(`Restored ${counted(conflicts, 'conflict')} to ${data}`);
  if (setAside) print(`The database that was there is now ${setAside}`);
}

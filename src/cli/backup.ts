import { counted } from '../core/words.js';
import { backUp, type CopyCounts, restore } from '../server/backup.js';
import { defaultDataFolder } from '../server/data.js';
import { print } from './output.js';

interface DataFlags {
  readonly data?: string;
}

/** Ctrl-C waits for the copy to be finished, since ending the process at once would leave part of it behind. */
function finishBeforeStopping(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
}

function describe({ conflicts, campaigns }: CopyCounts): string {
  return counted(conflicts, 'conflict') + (campaigns > 0 ? ` and ${counted(campaigns, 'campaign')}` : '');
}

export function backupCommand(given: string | undefined, { data = defaultDataFolder() }: DataFlags): void {
  finishBeforeStopping();
  const file = given ?? `tiltyard-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.db`;
  print(`Backed up ${describe(backUp(data, file))} to ${file}`);
}

export function restoreCommand(file: string, { data = defaultDataFolder() }: DataFlags): void {
  finishBeforeStopping();
  const { setAside, ...held } = restore(data, file);
  print(`Restored ${describe(held)} to ${data}`);
  if (setAside) print(`The database that was there is now ${setAside}`);
}

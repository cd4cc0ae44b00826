import { counted } from '../core/words.js';
import { backUp, defaultDataFolder, restore } from '../server/data.js';
import { print } from './output.js';

interface DataFlags {
  readonly data?: string;
}

export function backupCommand(given: string | undefined, { data = defaultDataFolder() }: DataFlags): void {
  const file = given ?? `tiltyard-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}.db`;
  print(`Backed up ${counted(backUp(data, file), 'conflict')} to ${file}`);
}

export function restoreCommand(file: string, { data = defaultDataFolder() }: DataFlags): void {
  const { conflicts, setAside } = restore(data, file);
  print(`Restored ${counted(conflicts, 'conflict')} to ${data}`);
  if (setAside) print(`The database that was there is now ${setAside}`);
}

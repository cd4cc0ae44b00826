import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { TiltyardError } from '../core/errors.js';
import { holdsCampaigns } from './campaign-store.js';
import { createPrivately, databaseIn, lockFolder, readDatabase, requireDatabase, writingIn } from './data.js';
import { isCausedBy, Sqlite } from './sqlite.js';

// Windows refuses to rename, replace or delete an open file, so none of that is done to a file that libsql has open.

/** The endings of the files that SQLite keeps beside a database. */
const SIDE_FILES = ['-wal', '-shm', '-journal'];

function flush(file: string): void {
  const handle = openSync(file, 'r+');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

function discard(database: string): void {
  for (const ending of ['', ...SIDE_FILES]) if (existsSync(database + ending)) rmSync(database + ending);
}

/** How many of each a copy holds. */
export interface CopyCounts {
  readonly conflicts: number;
  readonly campaigns: number;
}

function writeCheckedCopy(from: string, to: string): CopyCounts {
  return readDatabase(from, (source) => {
    createPrivately(to);
    try {
      source.run('VACUUM INTO ?', to);
    } catch (error) {
      if (!isCausedBy(error, 'disk is full')) throw error;
      throw new Error(`Cannot write in ${dirname(to)}: its disk is full or failing.`);
    }
    return source.attached(to, () => {
      const [{ integrity_check: verdict }] = source.all<{ integrity_check: string }>(
        'PRAGMA other.integrity_check',
      );
      if (verdict !== 'ok') throw new TiltyardError('bad-input', `${from} is damaged: ${verdict}`);
      const count = (table: keyof CopyCounts): number =>
        source.all<{ count: number }>(`SELECT count(*) AS count FROM other.${table}`)[0].count;
      return { conflicts: count('conflicts'), campaigns: holdsCampaigns(source) ? count('campaigns') : 0 };
    });
  });
}

/** Writes a consistent copy, which appears whole or not at all. */
function copyDatabase(from: string, to: string, putInPlace: (part: string) => void): CopyCounts {
  const part = `${to}.${process.pid}.part`;
  return writingIn(dirname(to), () => {
    try {
      const counts = writeCheckedCopy(from, part);
      flush(part);
      putInPlace(part);
      return counts;
    } finally {
      discard(part);
    }
  });
}

/** Safe while a server runs. */
export function backUp(folder: string, file: string): CopyCounts {
  if (existsSync(file)) throw new TiltyardError('bad-input', `${file} already exists. Pick a new name.`);
  return copyDatabase(databaseIn(folder), file, (part) => renameSync(part, file));
}

/** After a crash the latest moves are in a side file. This brings them into the database itself. */
function checkpoint(database: string): void {
  const db = new Sqlite(database);
  try {
    db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch (error) {
    // A damaged database is the usual reason to restore. It is set aside with its side files.
    if (!isCausedBy(error, 'damaged')) throw error;
  } finally {
    db.close();
  }
}

/** The old database is copied aside and then replaced by one rename, so there is one in place at every moment. */
function replace(database: string, part: string, aside: string): void {
  const moved: string[] = [];
  try {
    if (existsSync(database)) {
      checkpoint(database);
      copyFileSync(database, aside);
      flush(aside);
    }
    // SQLite would apply any that were left to the new database.
    for (const ending of SIDE_FILES.filter((each) => existsSync(database + each))) {
      renameSync(database + ending, aside + ending);
      moved.push(ending);
    }
    renameSync(part, database);
  } catch (error) {
    for (const ending of moved) renameSync(aside + ending, database + ending);
    discard(aside);
    throw error;
  }
}

/** Any database that was there is set aside, not deleted. */
export function restore(folder: string, file: string): CopyCounts & { setAside: string | null } {
  requireDatabase(file);
  const database = databaseIn(folder);
  if (existsSync(database) && realpathSync(database) === realpathSync(file))
    throw new TiltyardError('bad-input', `${file} is the database itself. Name a backup of it.`);
  const unlock = lockFolder(folder);
  try {
    const aside = join(folder, `replaced-${Date.now()}.db`);
    const counts = copyDatabase(file, database, (part) => replace(database, part, aside));
    return { ...counts, setAside: existsSync(aside) ? aside : null };
  } finally {
    unlock();
  }
}

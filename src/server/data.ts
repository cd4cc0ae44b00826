import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { TiltyardError } from '../core/errors.js';
import { ServiceError } from '../table-service/errors.js';
import { migrate, versionOf } from './migrations.js';
import { isCausedBy, Sqlite } from './sqlite.js';

// The data folder: its database and its lock.

const READER_LOCK_WAIT_MS = 10_000;

export function defaultDataFolder(): string {
  return envPaths('tiltyard', { suffix: '' }).data;
}

export function databaseIn(folder: string): string {
  return join(folder, 'tiltyard.db');
}

/** Creates a file that only its owner may read, since a database holds sealed picks. */
export function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

const PATH_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such folder',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'it is a file, not a folder',
  EACCES: 'permission is denied',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
  // Windows gives these two for a file that is open.
  EPERM: 'permission is denied, or another program has the file open',
  EBUSY: 'another program has the file open',
};

/** Runs `work`, and puts any failure of the file system into plain words. */
export function writingIn<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const fault = PATH_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw fault ? new TiltyardError('bad-input', `Cannot write in ${folder}: ${fault}.`) : error;
  }
}

/** Keeps a second server out of the folder. The system lets go of it however the process ends. */
export function lockFolder(folder: string): () => void {
  const file = join(folder, 'tiltyard.lock');
  writingIn(folder, () => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) createPrivately(file);
  });
  const lock = new Sqlite(file);
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isCausedBy(error, 'locked')) throw error;
    throw new TiltyardError('bad-input', `A Tiltyard server is already using ${folder}. Stop it first.`);
  }
  return () => lock.close();
}

export function openDatabase(folder: string): Sqlite {
  const file = databaseIn(folder);
  if (!existsSync(file)) createPrivately(file);
  const db = new Sqlite(file);
  try {
    versionOf(db, file);
    db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
    db.exec('PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON');
    migrate(db, file);
    return db;
  } catch (error) {
    db.close();
    if (!(error instanceof ServiceError)) throw error;
    throw new ServiceError(error.code, `${file}: ${error.message}`);
  }
}

export function requireDatabase(file: string): void {
  if (!existsSync(file) || !statSync(file).isFile())
    throw new TiltyardError('bad-input', `There is no database at ${file}.`);
}

/** Reads a database as it stands, without migrating it. Safe while a server runs. */
export function readDatabase<T>(file: string, read: (db: Sqlite) => T): T {
  requireDatabase(file);
  const db = new Sqlite(file, READER_LOCK_WAIT_MS);
  try {
    if (versionOf(db, file) === 0) throw new TiltyardError('bad-input', `${file} is empty.`);
    return read(db);
  } catch (error) {
    if (!isCausedBy(error, 'damaged')) throw error;
    throw new TiltyardError('bad-input', `${file} is damaged, or is not a Tiltyard database.`);
  } finally {
    db.close();
  }
}

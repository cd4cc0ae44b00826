import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { ServiceError } from '../api/errors.js';
import { TiltyardError } from '../core/errors.js';
import { migrate, versionOf } from './migrations.js';
import { Sqlite } from './sqlite.js';

// The data folder: its database, its lock, and copies of it.

const PATIENT_MS = 10_000;

export function defaultDataFolder(): string {
  return envPaths('tiltyard', { suffix: '' }).data;
}

export function databaseIn(folder: string): string {
  return join(folder, 'tiltyard.db');
}

/** It will hold sealed picks, so only its owner may read it. */
function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

const PATH_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such folder',
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'it is a file, not a folder',
  EACCES: 'permission is denied',
  EROFS: 'its disk is read-only',
};

function writingIn(folder: string, work: () => void): void {
  try {
    work();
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
    if (!(error instanceof ServiceError && error.message.includes('locked'))) throw error;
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

/** Writes a checked, consistent copy, which appears whole or not at all. Gives its number of conflicts. */
function copyDatabase(from: string, to: string, beforeRenaming?: () => void): number {
  if (!existsSync(from) || !statSync(from).isFile())
    throw new TiltyardError('bad-input', `There is no database at ${from}.`);
  const part = `${to}.${process.pid}.part`;
  const source = new Sqlite(from, PATIENT_MS);
  try {
    if (versionOf(source, from) === 0) throw new TiltyardError('bad-input', `${from} is empty.`);
    writingIn(dirname(to), () => createPrivately(part));
    source.run('VACUUM INTO ?', part);
    const copy = new Sqlite(part);
    const [{ verdict, conflicts }] = copy.all<{ verdict: string; conflicts: number }>(
      'SELECT integrity_check AS verdict, (SELECT count(*) FROM conflicts) AS conflicts FROM pragma_integrity_check',
    );
    copy.close();
    if (verdict !== 'ok') throw new TiltyardError('bad-input', `${from} is damaged: ${verdict}`);
    const handle = openSync(part, 'r+');
    fsyncSync(handle);
    closeSync(handle);
    beforeRenaming?.();
    renameSync(part, to);
    return conflicts;
  } catch (error) {
    if (!(error instanceof ServiceError && error.message.includes('damaged'))) throw error;
    throw new TiltyardError('bad-input', `${from} is damaged, or is not a Tiltyard database.`);
  } finally {
    source.close();
    if (existsSync(part)) rmSync(part);
  }
}

/** Safe while a server runs. */
export function backUp(folder: string, file: string): number {
  if (existsSync(file)) throw new TiltyardError('bad-input', `${file} already exists. Pick a new name.`);
  return copyDatabase(databaseIn(folder), file);
}

/** Any database that was there is set aside, not deleted. */
export function restore(folder: string, file: string): { conflicts: number; setAside: string | null } {
  const unlock = lockFolder(folder);
  try {
    const database = databaseIn(folder);
    const setAside = existsSync(database) ? join(folder, `replaced-${Date.now()}.db`) : null;
    const conflicts = copyDatabase(file, database, () => {
      for (const suffix of ['', '-wal', '-shm']) {
        if (setAside && existsSync(database + suffix)) renameSync(database + suffix, setAside + suffix);
        else rmSync(database + suffix, { force: true });
      }
    });
    return { conflicts, setAside };
  } finally {
    unlock();
  }
}

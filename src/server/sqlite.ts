import { createRequire } from 'node:module';
import type Database from 'libsql';
import { ServiceError } from '../table-service/errors.js';

/** libsql aborts the process on a boolean or a buffer, so only these are ever bound. */
type Value = string | number | null;

/** A wait for a lock stops every table, so it is short. */
const LOCK_WAIT_MS = 50;

const CAUSES: Record<string, string> = {
  SQLITE_FULL: 'The server’s disk is full',
  SQLITE_BUSY: 'Another program has locked the server’s database',
  SQLITE_LOCKED: 'Another program has locked the server’s database',
  SQLITE_READONLY: 'The server may not write to its database',
  SQLITE_CANTOPEN: 'The server cannot open its database',
  SQLITE_IOERR: 'The server’s disk is full or failing',
  SQLITE_CORRUPT: 'The server’s database is damaged',
  SQLITE_NOTADB: 'The server’s database is damaged',
};

function storageError(cause: string): ServiceError {
  return new ServiceError('storage', `${cause}, so nothing was changed.`, 5);
}

/** Whether an error is the database's, and for this cause. */
export function isCausedBy(error: unknown, cause: 'disk is full' | 'locked' | 'damaged'): boolean {
  return error instanceof ServiceError && error.message.includes(cause);
}

/** libsql is native code, and is not built for every machine that Node runs on. */
function loadLibsql(): typeof Database {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (cause) {
    const { platform, arch } = process;
    const fault =
      platform === 'win32' && arch === 'arm64'
        ? 'has no build for Windows on ARM. Install the x64 build of Node, which Windows 11 can run, and start again.'
        : `did not load on ${platform} ${arch}: ${(cause as Error).message.split('\n')[0]}. Delete node_modules and install again.`;
    throw new Error(`The server’s database library, libsql, ${fault}`, { cause });
  }
}

/**
 * A connection, whose failures to read or write are ServiceErrors. Once it has run anything but `exec`, libsql
 * holds its file open even after `close`, and Windows won't rename or delete an open file. See `attached`.
 */
export class Sqlite {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #closed = false;

  constructor(file: string, lockWaitMs: number = LOCK_WAIT_MS) {
    this.#db = new (loadLibsql())(file);
    // On macOS a plain fsync leaves a write in the drive's own cache. Other systems ignore fullfsync.
    this.exec(`PRAGMA busy_timeout = ${lockWaitMs}; PRAGMA fullfsync = ON`);
  }

  #explained<T>(work: () => T): T {
    // A long import may outlast the shutdown.
    if (this.#closed) throw storageError('The server is stopping');
    try {
      return work();
    } catch (error) {
      const cause = CAUSES[/^SQLITE_[A-Z]+/.exec((error as { code?: string }).code ?? '')?.[0] ?? ''];
      throw cause ? storageError(cause) : error;
    }
  }

  #use<T>(sql: string, work: (statement: Database.Statement) => T): T {
    return this.#explained(() => {
      const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
      // A statement that fails is left half run, so it is cached again only after it succeeds.
      this.#statements.delete(sql);
      const result = work(statement);
      this.#statements.set(sql, statement);
      return result;
    });
  }

  exec(sql: string): void {
    this.#explained(() => this.#db.exec(sql));
  }

  run(sql: string, ...values: Value[]): void {
    this.#use(sql, (statement) => statement.run(values));
  }

  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#use(sql, (statement) => statement.get(values) as Row | undefined);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#use(sql, (statement) => statement.all(values) as Row[]);
  }

  /** Reads another file as the schema `other`. Unlike closing, detaching lets go of a file at once. */
  attached<T>(file: string, work: () => T): T {
    this.run('ATTACH ? AS other', file);
    try {
      return work();
    } finally {
      this.exec('DETACH other');
    }
  }

  transaction(work: () => void): void {
    this.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.exec('COMMIT');
    } catch (error) {
      // A full disk rolls back by itself.
      if (this.#db.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.#closed = true;
    this.#statements.clear();
    this.#db.close();
  }
}

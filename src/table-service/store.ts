import type { Role } from '../match/seats.js';
import type { Work } from '../match/work.js';
import type { ConflictSummary } from './answers/table.js';
import type { Conflict, TableHost } from './conflict.js';
import type { ConflictAtTable, Credentials, Holder, Table } from './table.js';

/** Who holds a key, and their table. Use it before the next `await`, after which the key may have been reissued. */
export interface TableAccess {
  readonly holder: Holder;
  readonly table: Table;
  summaries(): Promise<ConflictSummary[]>;
  /** Deletes a conflict, which leaves the table as given. The table and its keys go with its last conflict. */
  remove(id: string, table: Table): Promise<void>;
}

/** What is stored all together, or not at all. */
export interface TableChange {
  readonly table: Table;
  /** Those that are new or changed. */
  readonly conflicts: readonly Conflict[];
  /** Given if the GM's key is replaced. */
  readonly gmKey?: string;
}

/** Keys that are replaced at a table, with nothing else changed. `gmKey` is the GM's key afterwards. */
export interface KeyChange {
  readonly before: Table;
  readonly table: Table;
  readonly gmKey: string;
}

/** A key's holder in one conflict. `View` is the form in which the store gives a view: as data, or as JSON. */
export interface ConflictAccess<View> extends ConflictAtTable {
  readonly role: Role;
  /** The host to run its commands with, which plays its computer seats. */
  readonly host: TableHost;
  /** This key's view of what is stored. */
  view(): View;
  /** Stores all of a change or none, and only then tells those who watch. `answer` runs before any other change. */
  save<T>(change: TableChange, answer: () => T): Promise<T>;
}

export interface Keys {
  newId(): string;
  /** It is the same each time for one key that it replaces and one nonce. Without those, it is random. */
  newGmKey(replaced?: string, nonce?: string): string;
  keyOf(table: Table, gmKey: string, holder: Holder): string;
}

/**
 * Where tables are kept. No change overwrites one that its job did not see: a store either lets nothing come between
 * the check of the key and the write, or runs the job again. It also makes the host's rolls and the computer's moves.
 */
export interface TableStore<View> {
  readonly host: TableHost;
  readonly keys: Keys;
  readonly mostConflictsAtTable: number;
  /** Runs long work to its end. */
  finish<T>(work: Work<T>): T | Promise<T>;
  /** Stores a new table, with its first conflict. */
  add(atTable: ConflictAtTable, gmKey: string): Promise<void>;
  /** Runs a job at a key's table, which must have the conflict `id`, if given. No record is opened, so a damaged one is no bar. */
  withTable<T>(key: string, id: string | null, job: (access: TableAccess) => Promise<T>): Promise<T>;
  withConflict<T>(
    credentials: Credentials,
    job: (access: ConflictAccess<View>) => T | Promise<T>,
  ): Promise<T>;
}

import type { DBSchema, IDBPDatabase } from 'idb';
import { LRUCache } from 'lru-cache';
import { itemsOf, lengthOf } from '../../match/chain.js';
import { RECORD_FORMAT } from '../../match/format.js';
import type { Input } from '../../match/inputs.js';
import { type ConflictRecord, openRecord } from '../../match/record.js';
import { type Conflict, type Metadata, metadataOf, metadataShape } from '../../table-service/conflict.js';
import type { TableChange } from '../../table-service/store.js';
import type { Table } from '../../table-service/table.js';
import { summaryOf } from '../../table-service/view.js';
import { Database } from './database.js';
import { type ConflictSummary, ServiceError } from './service.js';

interface StoredConflict {
  readonly id: string;
  readonly table: string;
  readonly standing: Metadata;
  readonly summary: ConflictSummary;
  readonly heading: Omit<ConflictRecord, 'inputs'>;
}

interface Stores extends DBSchema {
  /** `writes` counts every change at the table, by any tab. */
  tables: { key: string; value: { table: Table; writes: number } };
  conflicts: { key: string; value: StoredConflict };
  /** The inputs that one change added, by conflict and the number that came before. */
  inputs: { key: [string, number]; value: readonly Input[] };
}

/** A table as it was read, and one of its conflicts if that exists. */
export interface Reading {
  readonly table: Table;
  readonly writes: number;
  readonly conflict: Conflict | null;
}

export interface Writing extends TableChange {
  readonly removed?: string;
}

const ALL = ['tables', 'conflicts', 'inputs'] as const;

function inputsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/** Every read and write of the tables kept in this browser. Several tabs may use them at once. */
export class Queries {
  readonly #db: Database<Stores>;
  /** The conflicts last read or written, so that each move need not replay the record. */
  readonly #known = new LRUCache<string, Conflict>({ max: 8 });

  constructor(name: string) {
    this.#db = new Database<Stores>(name, (db) => {
      db.createObjectStore('tables');
      db.createObjectStore('conflicts', { keyPath: 'id' });
      db.createObjectStore('inputs');
    });
  }

  read(tableId: string, id?: string): Promise<Reading | null> {
    return this.#db.use((db) => this.#read(db, tableId, id));
  }

  /** False, with nothing written, if the table has changed since `read`. */
  write(read: Reading | null, writing: Writing): Promise<boolean> {
    return this.#db.use((db) => this.#write(db, read, writing));
  }

  async summaries({ conflicts }: Table): Promise<ConflictSummary[]> {
    const stored = await this.#db.use((db) => Promise.all(conflicts.map((id) => db.get('conflicts', id))));
    return stored.flatMap((each) => each?.summary ?? []);
  }

  async #read(db: IDBPDatabase<Stores>, tableId: string, id?: string): Promise<Reading | null> {
    const reading = db.transaction(ALL);
    const found = await reading.objectStore('tables').get(tableId);
    if (!found) return null;
    const stored =
      id && found.table.conflicts.includes(id) && (await reading.objectStore('conflicts').get(id));
    if (!stored) return { ...found, conflict: null };

    const { heading } = stored;
    const metadata = metadataShape.parse(stored.standing);
    let match = this.#known.get(id)?.version === metadata.version ? this.#known.get(id)?.match : undefined;
    if (!match) {
      const batches = await reading.objectStore('inputs').getAll(inputsOf(id));
      try {
        match = openRecord({ ...heading, inputs: batches.flat() });
      } catch (error) {
        throw new ServiceError('damaged', (error as Error).message);
      }
    }
    const conflict = { ...metadata, id, table: tableId, match };
    this.#known.set(id, conflict);
    return { ...found, conflict };
  }

  async #write(
    db: IDBPDatabase<Stores>,
    read: Reading | null,
    { table, conflicts, removed }: Writing,
  ): Promise<boolean> {
    const writing = db.transaction(ALL, 'readwrite', { durability: 'strict' });
    const tables = writing.objectStore('tables');
    if ((await tables.get(table.id))?.writes !== read?.writes) return false;
    const work: Promise<unknown>[] = [
      table.conflicts.length > 0
        ? tables.put({ table, writes: (read?.writes ?? 0) + 1 }, table.id)
        : tables.delete(table.id),
    ];
    if (removed)
      work.push(
        writing.objectStore('conflicts').delete(removed),
        writing.objectStore('inputs').delete(inputsOf(removed)),
      );
    for (const conflict of conflicts) {
      const { id, match } = conflict;
      const heading = { format: RECORD_FORMAT, version: match.begunIn, scenario: match.scenario } as const;
      const stored = {
        id,
        table: table.id,
        standing: metadataOf(conflict),
        summary: summaryOf(conflict),
        heading,
      };
      work.push(writing.objectStore('conflicts').put(stored));
      const before = read?.conflict?.id === id ? lengthOf(read.conflict.match.inputs) : 0;
      const added = itemsOf(match.inputs, before);
      if (added.length > 0) work.push(writing.objectStore('inputs').put(added, [id, before]));
    }
    await Promise.all([...work, writing.done]);
    for (const conflict of conflicts) this.#known.set(conflict.id, conflict);
    return true;
  }
}

import { LRUCache } from 'lru-cache';
import { TiltyardError } from '../core/errors.js';
import { RECORD_FORMAT } from '../match/format.js';
import type { Match } from '../match/match.js';
import { replaying } from '../match/record.js';
import type { ConflictSummary } from '../table-service/answers/table.js';
import { type Conflict, metadataShape } from '../table-service/conflict.js';
import { ServiceError } from '../table-service/errors.js';
import { type Holder, type Table, tableShape } from '../table-service/table.js';
import { SqliteCampaigns } from './campaign-store.js';
import { bytesOf, type ConflictRows, type InputRow, inputsIn } from './conflict-rows.js';
import { baseMemory, historyMemory, MB } from './limits.js';
import { addWaypoint, type StoredConflict } from './live-conflict.js';
import type { Message } from './messages.js';
import { inSlices } from './slices.js';
import type { Sqlite } from './sqlite.js';

function damaged(what: string, error: unknown): ServiceError {
  if (error instanceof ServiceError) return error;

  const failure = new ServiceError('damaged', `What is stored for this ${what} is damaged.`);
  // The cause may quote a sealed pick, so it is for the server's log alone.
  failure.cause = error instanceof TiltyardError ? error.message : error;
  return failure;
}

interface KeyHolder {
  readonly table: string;
  readonly holder: Holder;
}

/** The memory that a byte of stored inputs takes, as text and then parsed. */
const PARSED_BYTES_A_BYTE = 4;

/** Every query about tables, keys and conflicts. Its writes belong inside `transaction`. */
export class Queries {
  readonly campaigns: SqliteCampaigns;
  /** Caches of what every request reads first. A write only ever deletes from them, so a rollback leaves them right. */
  readonly #keys = new LRUCache<string, KeyHolder>({ max: 10_000 });
  readonly #tables = new LRUCache<string, Table>({ maxSize: 4 * MB });

  constructor(private readonly db: Sqlite) {
    this.campaigns = new SqliteCampaigns(db);
  }

  transaction(work: () => void): void {
    this.db.transaction(work);
  }

  holderOf(hash: string): KeyHolder | null {
    const known = this.#keys.get(hash);
    if (known) return known;
    const row = this.db.get<{ table_id: string; holder: string }>(
      'SELECT table_id, holder FROM keys WHERE hash = ?',
      hash,
    );
    if (!row) return null;
    const holder = row.holder === 'gm' || row.holder === 'spectator' ? row.holder : Number(row.holder);
    const found: KeyHolder = { table: row.table_id, holder };
    this.#keys.set(hash, found);
    return found;
  }

  hasConflict(id: string): boolean {
    return this.db.get('SELECT 1 FROM conflicts WHERE id = ?', id) !== undefined;
  }

  table(id: string): Table {
    const known = this.#tables.get(id);
    if (known) return known;
    try {
      const json = this.db.get<{ json: string }>('SELECT json FROM tables WHERE id = ?', id)?.json ?? '';
      const table = tableShape.parse(JSON.parse(json));
      this.#tables.set(id, table, { size: json.length });
      return table;
    } catch (error) {
      throw damaged('table', error);
    }
  }

  /** A conflict whose summary cannot be read is left out. */
  summaries({ id, conflicts }: Table): ConflictSummary[] {
    return this.db
      .all<{ summary: string }>(
        'SELECT summary FROM conflicts WHERE table_id = ? AND json_valid(summary)',
        id,
      )
      .map(({ summary }): ConflictSummary => JSON.parse(summary))
      .sort((one, another) => conflicts.indexOf(one.id) - conflicts.indexOf(another.id));
  }

  /** Replays a conflict. `onMemory` is told roughly the bytes that this has taken so far, and stops it by throwing. */
  async load(id: string, onMemory: (bytes: number) => void): Promise<StoredConflict> {
    try {
      const row = this.db.get<
        Record<'table_id' | 'standing' | 'json', string> & Record<'input_count' | 'record_version', number>
      >(
        `SELECT table_id, standing, input_count, record_version, json
         FROM conflicts JOIN scenarios ON conflict_id = id WHERE id = ?`,
        id,
      );
      if (!row) throw new Error('It has no scenario.');
      const rows = this.db.all<InputRow>(
        'SELECT first, json FROM inputs WHERE conflict_id = ? ORDER BY first',
        id,
      );
      const bytes = bytesOf(rows);
      onMemory(PARSED_BYTES_A_BYTE * bytes);
      const inputs = await inSlices(inputsIn(rows));
      if (inputs.length !== row.input_count)
        throw new Error(`It has ${inputs.length} of ${row.input_count} inputs.`);
      const metadata = metadataShape.parse(JSON.parse(row.standing));
      const scenario = JSON.parse(row.json);
      const waypoints: Match[] = [];
      const match = await inSlices(
        replaying({ format: RECORD_FORMAT, version: row.record_version, scenario, inputs }, (sofar) => {
          onMemory(historyMemory(sofar, bytes));
          addWaypoint(waypoints, sofar);
        }),
      );
      onMemory(baseMemory(match) + historyMemory(match, bytes));
      return { conflict: { ...metadata, id, table: row.table_id, match }, bytes, waypoints };
    } catch (error) {
      throw damaged('conflict', error);
    }
  }

  /** The conflicts with something due, except any whose table has gone on to a later one. */
  waking(now: number): string[] {
    return this.db
      .all<{ id: string }>(
        `SELECT conflicts.id FROM conflicts JOIN tables ON tables.id = table_id
         WHERE wake_at <= ? AND NOT iif(
           json_valid(standing) AND json_valid(json),
           standing ->> 'followed' IS 1 AND json ->> '$.conflicts[#-1]' IS NOT conflicts.id,
           0
         )
         ORDER BY wake_at`,
        now,
      )
      .map(({ id }) => id);
  }

  #forgetTable(id: string): void {
    this.#tables.delete(id);
    for (const { hash } of this.db.all<{ hash: string }>('SELECT hash FROM keys WHERE table_id = ?', id))
      this.#keys.delete(hash);
  }

  saveTable(table: Table, hashes?: ReadonlyMap<string, Holder>): void {
    this.#forgetTable(table.id);
    this.db.run(
      'INSERT INTO tables VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json',
      table.id,
      JSON.stringify(table),
    );
    if (!hashes) return;
    this.db.run('DELETE FROM keys WHERE table_id = ?', table.id);
    for (const [hash, holder] of hashes)
      this.db.run('INSERT INTO keys VALUES (?, ?, ?)', hash, table.id, `${holder}`);
  }

  saveConflict(rows: ConflictRows): void {
    const { id, table, scenario, inputs } = rows;
    const row = [rows.metadata, rows.summary, rows.inputCount, rows.wakeAt];
    if (scenario === null) {
      this.db.run(
        'UPDATE conflicts SET standing = ?, summary = ?, input_count = ?, wake_at = ? WHERE id = ?',
        ...row,
        id,
      );
    } else {
      this.db.run('INSERT INTO conflicts VALUES (?, ?, ?, ?, ?, ?)', id, table, ...row);
      this.db.run('INSERT INTO scenarios VALUES (?, ?, ?)', id, rows.begunIn, scenario);
    }
    for (const { first, json } of inputs) this.db.run('INSERT INTO inputs VALUES (?, ?, ?)', id, first, json);
  }

  enqueue({ id, channel }: Conflict, message: Message): void {
    this.db.run(
      'INSERT INTO outbox (conflict_id, channel, json) VALUES (?, ?, ?)',
      id,
      channel,
      JSON.stringify(message),
    );
  }

  removeConflict(id: string): void {
    this.db.run('DELETE FROM conflicts WHERE id = ?', id);
  }

  removeTable(id: string): void {
    this.#forgetTable(id);
    this.db.run('DELETE FROM tables WHERE id = ?', id);
    this.campaigns.follow({ table: { id, conflicts: [], reissues: {} }, conflicts: [] });
  }
}

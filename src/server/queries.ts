import { TiltyardError } from '../core/errors.js';
import { lengthOf } from '../match/chain.js';
import { RECORD_FORMAT, RECORD_VERSION } from '../match/format.js';
import { replaying } from '../match/record.js';
import type { ConflictSummary } from '../tables/answers/table.js';
import { type Conflict, metadataOf, metadataShape } from '../tables/conflict.js';
import { wakeAt } from '../tables/deadline.js';
import { ServiceError } from '../tables/errors.js';
import { type Holder, type Table, tableShape } from '../tables/table.js';
import { summaryOf } from '../tables/view.js';
import { SqliteCampaigns } from './campaign-store.js';
import { bytesOf, type InputRow, inputsIn } from './input-rows.js';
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

const MOST_REMEMBERED = 10_000;

function remember<T>(known: Map<string, T>, key: string, value: T): T {
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, value);
  return value;
}

/** Every query about tables, keys and conflicts. Its writes belong inside `transaction`. */
export class Queries {
  readonly campaigns: SqliteCampaigns;
  readonly #db: Sqlite;
  /** What every request reads first. A write only ever drops from these, so a rollback cannot leave them wrong. */
  readonly #keys = new Map<string, KeyHolder>();
  readonly #tables = new Map<string, Table>();

  constructor(db: Sqlite) {
    this.#db = db;
    this.campaigns = new SqliteCampaigns(db);
  }

  transaction(work: () => void): void {
    this.#db.transaction(work);
  }

  holderOf(hash: string): KeyHolder | null {
    const known = this.#keys.get(hash);
    if (known) return known;
    const row = this.#db.get<{ table_id: string; holder: string }>(
      'SELECT table_id, holder FROM keys WHERE hash = ?',
      hash,
    );
    if (!row) return null;
    const holder = row.holder === 'gm' || row.holder === 'spectator' ? row.holder : Number(row.holder);
    return remember(this.#keys, hash, { table: row.table_id, holder });
  }

  hasConflict(id: string): boolean {
    return this.#db.get('SELECT 1 FROM conflicts WHERE id = ?', id) !== undefined;
  }

  table(id: string): Table {
    const known = this.#tables.get(id);
    if (known) return known;
    try {
      const row = this.#db.get<{ json: string }>('SELECT json FROM tables WHERE id = ?', id);
      return remember(this.#tables, id, tableShape.parse(JSON.parse(row?.json ?? '')));
    } catch (error) {
      throw damaged('table', error);
    }
  }

  /** A conflict whose summary cannot be read is left out. */
  summaries({ id, conflicts }: Table): ConflictSummary[] {
    return this.#db
      .all<{ summary: string }>(
        'SELECT summary FROM conflicts WHERE table_id = ? AND json_valid(summary)',
        id,
      )
      .map(({ summary }): ConflictSummary => JSON.parse(summary))
      .sort((one, another) => conflicts.indexOf(one.id) - conflicts.indexOf(another.id));
  }

  /** The conflict, and the size of its record. */
  async load(id: string): Promise<{ conflict: Conflict; bytes: number }> {
    try {
      const row = this.#db.get<
        Record<'table_id' | 'standing' | 'json', string> & Record<'input_count' | 'record_version', number>
      >(
        `SELECT table_id, standing, input_count, record_version, json
         FROM conflicts JOIN scenarios ON conflict_id = id WHERE id = ?`,
        id,
      );
      if (!row) throw new Error('It has no scenario.');
      const rows = this.#db.all<InputRow>(
        'SELECT first, json FROM inputs WHERE conflict_id = ? ORDER BY first',
        id,
      );
      const inputs = await inSlices(inputsIn(rows));
      if (inputs.length !== row.input_count)
        throw new Error(`It has ${inputs.length} of ${row.input_count} inputs.`);
      const metadata = metadataShape.parse(JSON.parse(row.standing));
      const scenario = JSON.parse(row.json);
      const match = await inSlices(
        replaying({ format: RECORD_FORMAT, version: row.record_version, scenario, inputs }),
      );
      return { conflict: { ...metadata, id, table: row.table_id, match }, bytes: bytesOf(rows) };
    } catch (error) {
      throw damaged('conflict', error);
    }
  }

  /** The conflicts with something due, but for any that their table has left behind. */
  waking(now: number): string[] {
    return this.#db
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
    for (const { hash } of this.#db.all<{ hash: string }>('SELECT hash FROM keys WHERE table_id = ?', id))
      this.#keys.delete(hash);
  }

  saveTable(table: Table, hashes?: ReadonlyMap<string, Holder>): void {
    this.#forgetTable(table.id);
    this.#db.run(
      'INSERT INTO tables VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json',
      table.id,
      JSON.stringify(table),
    );
    if (!hashes) return;
    this.#db.run('DELETE FROM keys WHERE table_id = ?', table.id);
    for (const [hash, holder] of hashes)
      this.#db.run('INSERT INTO keys VALUES (?, ?, ?)', hash, table.id, `${holder}`);
  }

  saveConflict(conflict: Conflict, added: readonly InputRow[], isStored: boolean): void {
    const { id, match } = conflict;
    const row = [
      JSON.stringify(metadataOf(conflict)),
      JSON.stringify(summaryOf(conflict)),
      lengthOf(match.inputs),
      wakeAt(conflict),
    ];
    if (isStored) {
      this.#db.run(
        'UPDATE conflicts SET standing = ?, summary = ?, input_count = ?, wake_at = ? WHERE id = ?',
        ...row,
        id,
      );
    } else {
      this.#db.run('INSERT INTO conflicts VALUES (?, ?, ?, ?, ?, ?)', id, conflict.table, ...row);
      this.#db.run(
        'INSERT INTO scenarios VALUES (?, ?, ?)',
        id,
        RECORD_VERSION,
        JSON.stringify(match.scenario),
      );
    }
    for (const { first, json } of added) this.#db.run('INSERT INTO inputs VALUES (?, ?, ?)', id, first, json);
  }

  enqueue({ id, channel }: Conflict, message: Message): void {
    this.#db.run(
      'INSERT INTO outbox (conflict_id, channel, json) VALUES (?, ?, ?)',
      id,
      channel,
      JSON.stringify(message),
    );
  }

  removeConflict(id: string): void {
    this.#db.run('DELETE FROM conflicts WHERE id = ?', id);
  }

  removeTable(id: string): void {
    this.#forgetTable(id);
    this.#db.run('DELETE FROM tables WHERE id = ?', id);
    this.campaigns.follow({ table: { id, conflicts: [], reissues: {} }, conflicts: [] });
  }
}

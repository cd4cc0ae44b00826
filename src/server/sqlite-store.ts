import { requireGm } from '../match/permissions.js';
import { replaying } from '../match/record.js';
import type { Role } from '../match/seats.js';
import type { Links, TableSummary } from '../tables/answers/table.js';
import { act, markSeen } from '../tables/commands.js';
import type { Conflict, TableHost } from '../tables/conflict.js';
import { ServiceError } from '../tables/errors.js';
import { newTable, nextAtTable, tableAround } from '../tables/opening.js';
import type { LinkName } from '../tables/requests.js';
import { requireNotLeftBehind } from '../tables/stopped.js';
import type { Credentials } from '../tables/table.js';
import {
  type ConflictAtTable,
  type Holder,
  linksOf,
  reissue,
  roleOf,
  seatEveryone,
  type Table,
  without,
} from '../tables/table.js';
import { tableSummary } from '../tables/view.js';
import { type InputRow, inputRows } from './input-rows.js';
import { hashesOf, hashOf, keyOf, newGmKey, newId } from './keys.js';
import { requireRoomFor, SERVER_LIMITS } from './limits.js';
import type { LiveConflict } from './live-conflict.js';
import type { LiveConflicts } from './live-conflicts.js';
import type { Queries } from './queries.js';
import { inSlices } from './slices.js';

/** A key's holder in a conflict, as things stand. It must be used before the next `await`. */
export interface Visit {
  readonly key: string;
  readonly holder: Holder;
  readonly role: Role;
  readonly table: Table;
  readonly conflict: Conflict;
  readonly live: LiveConflict;
}

function wrongKey(): ServiceError {
  return new ServiceError(
    'wrong-key',
    'This link does not work. It may have been reissued: ask the GM for yours.',
  );
}

function noConflict(): ServiceError {
  return new ServiceError('not-found', 'There is no such conflict. It may have been deleted.');
}

function linksFor(atTable: ConflictAtTable, gmKey: string): Links {
  return linksOf(atTable, (holder) => keyOf(atTable.table, gmKey, holder));
}

/** What the holder of a key can do, with no word of HTTP. */
export class Club {
  readonly #queries: Queries;
  readonly #liveConflicts: LiveConflicts;
  readonly #host: TableHost;

  constructor(queries: Queries, liveConflicts: LiveConflicts, host: TableHost) {
    this.#queries = queries;
    this.#liveConflicts = liveConflicts;
    this.#host = host;
  }

  #admit({ id, key }: Credentials): { table: Table; holder: Holder } {
    const found = this.#queries.holderOf(hashOf(key));
    if (found) this.#liveConflicts.settle(found.table);
    const table = found && this.#queries.table(found.table);
    if (found && table?.conflicts.includes(id)) return { table, holder: found.holder };
    if (!this.#queries.hasConflict(id)) throw noConflict();
    throw found ? new ServiceError('forbidden', 'That key is for another table.') : wrongKey();
  }

  /** Runs `deed` in the same turn as the key is checked, so that nothing can change in between. */
  async visit<T>(credentials: Credentials, deed: (visit: Visit) => T): Promise<Awaited<T>> {
    const { table, holder } = this.#admit(credentials);
    const live = this.#liveConflicts.find(credentials.id);
    if (!live) {
      await this.#liveConflicts.load(credentials.id);
      return await this.visit(credentials, deed);
    }
    const { conflict } = live;
    return await deed({
      key: credentials.key,
      holder,
      role: roleOf(conflict, holder),
      table,
      conflict,
      live,
    });
  }

  #open(atTable: ConflictAtTable, rows?: readonly InputRow[]): Links {
    const { table, conflict } = atTable;
    const gmKey = newGmKey();
    const alsoWrite = (): void => this.#queries.saveTable(table, hashesOf(table, gmKey));
    this.#liveConflicts.commit({ table, updates: [{ live: null, conflict, rows }], alsoWrite });
    return linksFor(atTable, gmKey);
  }

  create(request: unknown): Links {
    return this.#open(newTable(request, this.#host, newId));
  }

  async importRecord(record: unknown): Promise<Links> {
    const match = await inSlices(replaying(record, requireRoomFor));
    const rows = await inSlices(inputRows(match, 0));
    return this.#open(tableAround(match, this.#host, newId), rows);
  }

  table(key: string): TableSummary {
    const found = this.#queries.holderOf(hashOf(key));
    if (!found) throw wrongKey();
    const table = this.#queries.table(found.table);
    return tableSummary(table, found.holder, this.#queries.summaries(table));
  }

  /** Gives the view after it, as JSON. */
  async send(
    { key, holder, role, table, conflict, live }: Visit,
    command: unknown,
    receipt?: string,
  ): Promise<string> {
    const acted = act(conflict, role, command, live.host, receipt);
    if (acted === conflict) return live.viewFor(table, holder);
    requireNotLeftBehind({ table, conflict });
    // Only the GM can add a seat, so the key that its link derives from is at hand.
    const after = role === 'gm' ? seatEveryone({ table, conflict: acted }) : { table, conflict: acted };
    const alsoWrite = (): void => {
      if (after.table !== table) this.#queries.saveTable(after.table, hashesOf(after.table, key));
    };
    const change = { table: after.table, updates: [{ live, conflict: after.conflict }], alsoWrite };
    return this.#liveConflicts.commitSoon(change, () => live.viewFor(table, holder));
  }

  async markSeen({ role, table, conflict, live }: Visit, entry: number): Promise<void> {
    const marked = markSeen(conflict, role, entry);
    if (marked !== conflict)
      await this.#liveConflicts.commitSoon({ table, updates: [{ live, conflict: marked }] }, () => {});
  }

  links(visit: Visit): Links {
    requireGm(visit.role, 'see the links');
    return linksFor(visit, visit.key);
  }

  reissue(visit: Visit, link: LinkName): Links {
    requireGm(visit.role, 'reissue a link');
    const table = reissue(visit, link);
    const gmKey = link === 'gm' ? newGmKey() : visit.key;
    this.#queries.transaction(() => this.#queries.saveTable(table, hashesOf(table, gmKey)));
    for (const live of this.#liveConflicts.at(table))
      live.dismiss(wrongKey(), (holder) => table.reissues[holder] !== visit.table.reissues[holder]);
    return linksFor({ table, conflict: visit.conflict }, gmKey);
  }

  next(visit: Visit, request: unknown): Links {
    requireGm(visit.role, 'start the next conflict');
    if (visit.table.conflicts.length >= SERVER_LIMITS.conflictsAtTable)
      throw new ServiceError(
        'over-limit',
        `This table is at the limit of ${SERVER_LIMITS.conflictsAtTable} conflicts.`,
      );
    const { table, conflict, earlier } = nextAtTable(visit, request, this.#host, newId);
    const updates = [
      { live: null, conflict },
      { live: visit.live, conflict: earlier },
    ];
    const alsoWrite = (): void => this.#queries.saveTable(table, hashesOf(table, visit.key));
    this.#liveConflicts.commit({ table, updates, alsoWrite });
    return linksFor({ table, conflict }, visit.key);
  }

  /** It never opens the record, so a damaged conflict can be deleted too. */
  remove(credentials: Credentials): void {
    const { table: before, holder } = this.#admit(credentials);
    requireGm(holder, 'delete a conflict');
    const table = without(before, credentials.id);
    this.#queries.transaction(() => {
      this.#queries.removeConflict(credentials.id);
      if (table.conflicts.length > 0) this.#queries.saveTable(table);
      else this.#queries.removeTable(table.id);
    });
    this.#liveConflicts.forget(credentials.id, noConflict());
    for (const live of this.#liveConflicts.at(table)) live.announce(table);
  }
}

import { ServiceError } from '../api/errors.js';
import type { LinkName, Links, Pass, TableSummary } from '../api/types.js';
import { requireGm } from '../match/permissions.js';
import { replaying } from '../match/record.js';
import type { Role } from '../match/seats.js';
import { act, markSeen } from '../tables/commands.js';
import type { Conflict, Venue } from '../tables/conflict.js';
import { newTable, nextAtTable, tableAround } from '../tables/opening.js';
import { requireNotLeftBehind } from '../tables/stopped.js';
import {
  type Holder,
  linksOf,
  reissue,
  roleOf,
  type Sitting,
  seatEveryone,
  type Table,
  without,
} from '../tables/table.js';
import { tableSummary } from '../tables/view.js';
import { type InputRow, inputRows } from './input-rows.js';
import { hashesOf, hashOf, keyOf, newGmKey, newId } from './keys.js';
import { requireRoomFor, SERVER_LIMITS } from './limits.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { inSlices } from './slices.js';
import type { Store } from './store.js';

/** A key's holder in a conflict, as things stand. It must be used before the next `await`. */
export interface Visit {
  readonly key: string;
  readonly holder: Holder;
  readonly role: Role;
  readonly table: Table;
  readonly conflict: Conflict;
  readonly room: Room;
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

function linksFor(sitting: Sitting, gmKey: string): Links {
  return linksOf(sitting, (holder) => keyOf(sitting.table, gmKey, holder));
}

/** What the holder of a key can do, with no word of HTTP. */
export class Club {
  readonly #store: Store;
  readonly #rooms: Rooms;
  readonly #venue: Venue;

  constructor(store: Store, rooms: Rooms, venue: Venue) {
    this.#store = store;
    this.#rooms = rooms;
    this.#venue = venue;
  }

  #admit({ id, key }: Pass): { table: Table; holder: Holder } {
    const found = this.#store.holderOf(hashOf(key));
    if (found) this.#rooms.settle(found.table);
    const table = found && this.#store.table(found.table);
    if (found && table?.conflicts.includes(id)) return { table, holder: found.holder };
    if (!this.#store.hasConflict(id)) throw noConflict();
    throw found ? new ServiceError('forbidden', 'That key is for another table.') : wrongKey();
  }

  /** Runs `deed` in the same turn as the key is checked, so that nothing can change in between. */
  async visit<T>(pass: Pass, deed: (visit: Visit) => T): Promise<Awaited<T>> {
    const { table, holder } = this.#admit(pass);
    const room = this.#rooms.find(pass.id);
    if (!room) {
      await this.#rooms.load(pass.id);
      return await this.visit(pass, deed);
    }
    const { conflict } = room;
    return await deed({ key: pass.key, holder, role: roleOf(conflict, holder), table, conflict, room });
  }

  #open(sitting: Sitting, rows?: readonly InputRow[]): Links {
    const { table, conflict } = sitting;
    const gmKey = newGmKey();
    const alsoWrite = (): void => this.#store.saveTable(table, hashesOf(table, gmKey));
    this.#rooms.commit({ table, updates: [{ room: null, conflict, rows }], alsoWrite });
    return linksFor(sitting, gmKey);
  }

  create(request: unknown): Links {
    return this.#open(newTable(request, this.#venue, newId));
  }

  async importRecord(record: unknown): Promise<Links> {
    const match = await inSlices(replaying(record, requireRoomFor));
    const rows = await inSlices(inputRows(match, 0));
    return this.#open(tableAround(match, this.#venue, newId), rows);
  }

  table(key: string): TableSummary {
    const found = this.#store.holderOf(hashOf(key));
    if (!found) throw wrongKey();
    const table = this.#store.table(found.table);
    return tableSummary(table, found.holder, this.#store.summaries(table));
  }

  /** Gives the view after it, as JSON. */
  async send(
    { key, holder, role, table, conflict, room }: Visit,
    command: unknown,
    receipt?: string,
  ): Promise<string> {
    const acted = act(conflict, role, command, room.venue, receipt);
    if (acted === conflict) return room.viewFor(table, holder);
    requireNotLeftBehind({ table, conflict });
    // Only the GM can add a seat, so the key that its link derives from is at hand.
    const after = role === 'gm' ? seatEveryone({ table, conflict: acted }) : { table, conflict: acted };
    const alsoWrite = (): void => {
      if (after.table !== table) this.#store.saveTable(after.table, hashesOf(after.table, key));
    };
    const change = { table: after.table, updates: [{ room, conflict: after.conflict }], alsoWrite };
    return this.#rooms.commitSoon(change, () => room.viewFor(table, holder));
  }

  async markSeen({ role, table, conflict, room }: Visit, entry: number): Promise<void> {
    const marked = markSeen(conflict, role, entry);
    if (marked !== conflict)
      await this.#rooms.commitSoon({ table, updates: [{ room, conflict: marked }] }, () => {});
  }

  links(visit: Visit): Links {
    requireGm(visit.role, 'see the links');
    return linksFor(visit, visit.key);
  }

  reissue(visit: Visit, link: LinkName): Links {
    requireGm(visit.role, 'reissue a link');
    const table = reissue(visit, link);
    const gmKey = link === 'gm' ? newGmKey() : visit.key;
    this.#store.transaction(() => this.#store.saveTable(table, hashesOf(table, gmKey)));
    for (const room of this.#rooms.at(table))
      room.dismiss(wrongKey(), (holder) => table.reissues[holder] !== visit.table.reissues[holder]);
    return linksFor({ table, conflict: visit.conflict }, gmKey);
  }

  next(visit: Visit, request: unknown): Links {
    requireGm(visit.role, 'start the next conflict');
    if (visit.table.conflicts.length >= SERVER_LIMITS.conflictsAtTable)
      throw new ServiceError(
        'over-limit',
        `This table is at the limit of ${SERVER_LIMITS.conflictsAtTable} conflicts.`,
      );
    const { table, conflict, earlier } = nextAtTable(visit, request, this.#venue, newId);
    const updates = [
      { room: null, conflict },
      { room: visit.room, conflict: earlier },
    ];
    const alsoWrite = (): void => this.#store.saveTable(table, hashesOf(table, visit.key));
    this.#rooms.commit({ table, updates, alsoWrite });
    return linksFor({ table, conflict }, visit.key);
  }

  /** It never opens the record, so a damaged conflict can be deleted too. */
  remove(pass: Pass): void {
    const { table: before, holder } = this.#admit(pass);
    requireGm(holder, 'delete a conflict');
    const table = without(before, pass.id);
    this.#store.transaction(() => {
      this.#store.removeConflict(pass.id);
      if (table.conflicts.length > 0) this.#store.saveTable(table);
      else this.#store.removeTable(table.id);
    });
    this.#rooms.forget(pass.id, noConflict());
    for (const room of this.#rooms.at(table)) room.announce(table);
  }
}

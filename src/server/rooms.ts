import { setImmediate as breathe } from 'node:timers/promises';
import { ServiceError } from '../api/errors.js';
import { lengthOf } from '../match/chain.js';
import { resultOf } from '../match/match.js';
import { atOnce } from '../match/work.js';
import { ComputerSeats } from '../tables/computer.js';
import type { Conflict, Venue } from '../tables/conflict.js';
import type { Thinker } from '../tables/counsel.js';
import { isOverdue, missDeadline, reminderAt, settled } from '../tables/deadline.js';
import { runsByItself } from '../tables/stage.js';
import { isLeftBehind } from '../tables/stopped.js';
import type { Table } from '../tables/table.js';
import { Batch } from './batch.js';
import { bytesOf, type InputRow, inputRows } from './input-rows.js';
import { isFull, requireMayGrow, requireRoomFor, SERVER_LIMITS } from './limits.js';
import { type Message, reminder, withNews } from './messages.js';
import { Room } from './room.js';
import type { Store } from './store.js';

export interface RoomsOptions {
  readonly store: Store;
  readonly venue: Venue;
  readonly thinker: Thinker;
  readonly onMessage: () => void;
  /** Why a conflict's messages are not getting through. */
  readonly faultOf: (conflict: Conflict) => string | null;
  readonly warn: (text: string) => void;
}

/** A conflict's new state. `room` is null for one that is new. */
export interface Update {
  readonly room: Room | null;
  readonly conflict: Conflict;
  readonly message?: Message;
  /** Its new inputs, if there are so many that they were written out beforehand. */
  readonly rows?: readonly InputRow[];
}

interface Prepared {
  readonly table: Table;
  readonly room: Room | null;
  readonly before: Conflict | null;
  readonly after: Conflict;
  readonly rows: readonly InputRow[];
  readonly bytes: number;
  readonly news: Message | null;
}

/** What is stored as one at a table. */
export interface Change {
  readonly table: Table;
  readonly updates: readonly Update[];
  readonly alsoWrite?: () => void;
}

const IDLE_MS = 600_000;
const FINISHED_IDLE_MS = 5_000;
const MOST_IDLE_ROOMS = 2_000;
const RETRY_MS = 5_000;
const DAMAGED_RETRY_MS = 600_000;

/** The conflicts in memory. Every change passes through `commit`: to disk first, and only then to anyone. */
export class Rooms {
  readonly #options: RoomsOptions;
  readonly #open = new Map<string, Room>();
  readonly #loading = new Map<string, Promise<Room>>();
  /** Conflicts whose own work has failed, and when to try it again. */
  readonly #resting = new Map<string, number>();
  /** Conflicts with work of their own to do, in the order of their turns at it. */
  readonly #queued = new Set<string>();
  #working = false;
  readonly #batch = new Batch<Change>((changes) => this.#commitAll(changes));
  #closed = false;

  constructor(options: RoomsOptions) {
    this.#options = options;
  }

  /** The room, if the conflict is in memory. */
  find(id: string): Room | undefined {
    const room = this.#open.get(id);
    if (room) room.usedAt = this.#options.venue.now();
    return room;
  }

  /** Reads from disk a conflict that is not in memory. */
  load(id: string): Promise<Room> {
    const loading =
      this.#loading.get(id) ??
      this.#options.store
        .load(id)
        .then(({ conflict, bytes }) => this.#admit(conflict, bytes))
        .finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  #admit(conflict: Conflict, bytes: number): Room {
    const { venue, thinker } = this.#options;
    const { id } = conflict;
    const computer = new ComputerSeats(
      (turn) => thinker.choose(id, turn),
      () => this.wakeSoon(id),
    );
    const room = new Room(conflict, bytes, { ...venue, computer: computer.choose }, computer);
    this.#open.set(id, room);
    return room;
  }

  /** Stores a change, and then tells everyone. If it throws, nothing has changed. */
  commit(change: Change): void {
    this.#commitAll([change]);
  }

  /** The same, in one write with any other tables' changes that arrive at the same time. */
  commitSoon<T>(change: Change, answer: () => T): Promise<T> {
    return this.#batch.add(change.table.id, change, answer);
  }

  /** Commits any change that is waiting at this table. */
  settle(table: string): void {
    this.#batch.settle(table);
  }

  /** Works out what an update is to store and send. It throws if the conflict may not grow so far. */
  #prepare(table: Table, { room, conflict, message, rows: ready }: Update): Prepared {
    const { match } = conflict;
    const before = room?.conflict ?? null;
    const rows = ready ?? atOnce(inputRows(match, lengthOf(before?.match.inputs ?? null)));
    const bytes = bytesOf(rows);
    if (!room) requireRoomFor(match, bytes);
    else if (bytes > 0) requireMayGrow(room.conflict.match, room.bytes, match, bytes);
    const full = isFull(match, (room?.bytes ?? 0) + bytes);
    const isNew = conflict.version !== before?.version;
    const marked = isNew
      ? {
          ...conflict,
          full,
          clock: full ? null : conflict.clock,
          channelFault: this.#options.faultOf(conflict),
        }
      : conflict;
    const [after, news = null] =
      message || isLeftBehind({ table, conflict }) ? [marked, message] : withNews(before, marked);
    return { table, room, before, after, rows, bytes, news };
  }

  #commitAll(changes: readonly Change[]): void {
    const { store, onMessage } = this.#options;
    const told = changes.flatMap(({ table, updates }) =>
      updates.map((update) => this.#prepare(table, update)),
    );
    store.transaction(() => {
      for (const { alsoWrite } of changes) alsoWrite?.();
      for (const { room, after, rows, news } of told) {
        store.saveConflict(after, rows, room !== null);
        if (news) store.enqueue(after, news);
      }
    });
    for (const { room, after, bytes } of told) {
      if (room) room.replace(after, bytes);
      else this.#admit(after, bytes);
    }
    for (const { table, room, before, after, news } of told) {
      if (after.version !== before?.version) room?.announce(table);
      if (runsByItself(after)) this.wakeSoon(after.id);
      if (news) onMessage();
    }
  }

  at(table: Table): Room[] {
    return table.conflicts.flatMap((id) => this.#open.get(id) ?? []);
  }

  forget(id: string, reason: ServiceError): void {
    this.#open.get(id)?.dismiss(reason);
    this.#open.delete(id);
  }

  /** Fires deadlines, sends reminders, resumes computers, and lets go of idle conflicts. */
  async tick(): Promise<void> {
    const { store, venue } = this.#options;
    for (const id of store.waking(venue.now())) {
      if ((this.#resting.get(id) ?? 0) > venue.now()) continue;
      await this.#wake(id);
      await breathe();
    }
    const idle = [...this.#open.values()].filter(({ listeners }) => listeners.size === 0);
    idle.sort((one, another) => another.usedAt - one.usedAt);
    let weight = 0;
    idle.forEach(({ usedAt, conflict }, place) => {
      const isCrowded = place >= MOST_IDLE_ROOMS || weight > SERVER_LIMITS.conflictWeight;
      weight += conflict.match.weight;
      const keptMs = resultOf(conflict.match) ? FINISHED_IDLE_MS : IDLE_MS;
      if (!isCrowded && venue.now() - usedAt <= keptMs) return;
      this.settle(conflict.table);
      this.#open.delete(conflict.id);
    });
  }

  close(): void {
    this.#closed = true;
    for (const room of this.#open.values()) room.dismiss();
  }

  /** Does a conflict's own work in its turn. However many computers are playing, people's moves wait for only one slice. */
  async wakeSoon(id: string): Promise<void> {
    this.#queued.add(id);
    if (this.#working) return;
    this.#working = true;
    for (const next of this.#queued) {
      await breathe();
      this.#queued.delete(next);
      await this.#wake(next);
    }
    this.#working = false;
  }

  async #wake(id: string): Promise<void> {
    const { store, venue, warn, faultOf } = this.#options;
    const isGone = (): boolean => this.#closed || !store.hasConflict(id);
    try {
      if (isGone()) return;
      const room = this.find(id) ?? (await this.load(id));
      if (isGone()) return;
      this.settle(room.conflict.table);
      const table = store.table(room.conflict.table);
      const { conflict } = room;
      let update = isLeftBehind({ table, conflict }) ? { room, conflict } : dueIn(room);
      if (update.conflict === conflict && faultOf(conflict) !== conflict.channelFault)
        update = { room, conflict: settled(conflict, venue.now()) };
      if (update.conflict !== room.conflict) await this.commitSoon({ table, updates: [update] }, () => {});
      this.#resting.delete(id);
    } catch (error) {
      if (this.#closed) return;
      const passing = error instanceof ServiceError && error.code === 'storage';
      if (!this.#resting.has(id)) warn(`Conflict ${id} is held up. ${(error as Error).message}`);
      this.#resting.set(id, venue.now() + (passing ? RETRY_MS : DAMAGED_RETRY_MS));
    }
  }
}

function dueIn(room: Room): Update {
  const { conflict, venue, computer } = room;
  if (isOverdue(conflict, venue.now())) return { room, conflict: missDeadline(conflict, venue) };
  if (conflict.clock && (reminderAt(conflict) ?? Number.POSITIVE_INFINITY) <= venue.now()) {
    const clock = { ...conflict.clock, reminded: true };
    return { room, conflict: { ...conflict, clock }, message: reminder(conflict) };
  }
  return { room, conflict: runsByItself(conflict) ? computer.carryOn(conflict, venue) : conflict };
}

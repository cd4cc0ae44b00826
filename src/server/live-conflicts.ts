import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { lengthOf } from '../match/chain.js';
import { resultOf } from '../match/match.js';
import { atOnce } from '../match/work.js';
import type { Analyst } from '../tables/analyst.js';
import { ComputerSeats } from '../tables/computer.js';
import type { Conflict, TableHost } from '../tables/conflict.js';
import { isOverdue, missDeadline, reminderAt, settled } from '../tables/deadline.js';
import { ServiceError } from '../tables/errors.js';
import { runsByItself } from '../tables/stage.js';
import { isLeftBehind } from '../tables/stopped.js';
import type { Holder, Table } from '../tables/table.js';
import { Batch } from './batch.js';
import { bytesOf, type InputRow, inputRows } from './input-rows.js';
import { isFull, requireMayGrow, requireRoomFor, SERVER_LIMITS } from './limits.js';
import { LiveConflict } from './live-conflict.js';
import { type Message, reminder, withNews } from './messages.js';
import type { Queries } from './queries.js';

export interface LiveConflictsOptions {
  readonly queries: Queries;
  readonly host: TableHost;
  readonly analyst: Analyst;
  readonly onMessage: () => void;
  /** Why a conflict's messages are not getting through. */
  readonly faultOf: (conflict: Conflict) => string | null;
  readonly warn: (text: string) => void;
}

/** A conflict's new state. `live` is null for one that is new. */
export interface Update {
  readonly live: LiveConflict | null;
  readonly conflict: Conflict;
  readonly message?: Message;
  /** Its new inputs, if there are so many that they were written out beforehand. */
  readonly rows?: readonly InputRow[];
}

/** What is stored as one at a table. */
export interface Change {
  readonly table: Table;
  readonly updates: readonly Update[];
  /** Given if the table itself has changed: the hashes of all its keys. */
  readonly hashes?: ReadonlyMap<string, Holder>;
}

const IDLE_MS = 600_000;
const FINISHED_IDLE_MS = 5_000;
const MOST_IDLE = 2_000;
const RETRY_MS = 5_000;
const DAMAGED_RETRY_MS = 600_000;

/** The conflicts in memory. Every change passes through `commit`: to disk first, and only then to anyone. */
export class LiveConflicts {
  readonly #options: LiveConflictsOptions;
  readonly #open = new Map<string, LiveConflict>();
  readonly #loading = new Map<string, Promise<LiveConflict>>();
  /** Conflicts whose own work has failed, and when to try it again. */
  readonly #retryAt = new Map<string, number>();
  /** Conflicts with work of their own to do, in the order of their turns at it. */
  readonly #queued = new Set<string>();
  #working = false;
  readonly #batch = new Batch<Change>((changes) => this.commit(changes));
  #closed = false;

  constructor(options: LiveConflictsOptions) {
    this.#options = options;
  }

  /** The conflict, if it is in memory. */
  find(id: string): LiveConflict | undefined {
    const live = this.#open.get(id);
    if (live) live.usedAt = this.#options.host.now();
    return live;
  }

  /** Reads from disk a conflict that is not in memory. */
  load(id: string): Promise<LiveConflict> {
    const loading =
      this.#loading.get(id) ??
      this.#options.queries
        .load(id)
        .then(({ conflict, bytes }) => this.#admit(conflict, bytes))
        .finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  #admit(conflict: Conflict, bytes: number): LiveConflict {
    const { host, analyst } = this.#options;
    const { id } = conflict;
    const computer = new ComputerSeats(
      (turn) => analyst.choose(id, turn),
      () => this.wakeSoon(id),
    );
    const live = new LiveConflict(conflict, bytes, { ...host, computer: computer.choose }, computer);
    this.#open.set(id, live);
    return live;
  }

  /** Commits a change in one write with any other tables' changes that arrive at the same time. */
  commitSoon<T>(change: Change, answer: () => T): Promise<T> {
    return this.#batch.add(change.table.id, change, answer);
  }

  /** Commits any change that is waiting at this table. */
  settle(table: string): void {
    this.#batch.settle(table);
  }

  /** Works out what an update is to store and send. It throws if the conflict may not grow so far. */
  #prepare(table: Table, { live, conflict, message, rows: ready }: Update) {
    const { match } = conflict;
    const before = live?.conflict ?? null;
    const rows = ready ?? atOnce(inputRows(match, lengthOf(before?.match.inputs ?? null)));
    const bytes = bytesOf(rows);
    if (!live) requireRoomFor(match, bytes);
    else if (bytes > 0) requireMayGrow(live.conflict.match, live.bytes, match, bytes);
    const full = isFull(match, (live?.bytes ?? 0) + bytes);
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
    return { table, live, before, after, rows, bytes, news };
  }

  /** Stores changes, and then tells everyone. If it throws, nothing has changed. */
  commit(changes: readonly Change[]): void {
    const { queries, onMessage } = this.#options;
    const told = changes.flatMap(({ table, updates }) =>
      updates.map((update) => this.#prepare(table, update)),
    );
    queries.transaction(() => {
      for (const { table, hashes } of changes) if (hashes) queries.saveTable(table, hashes);
      for (const { live, after, rows, news } of told) {
        queries.saveConflict(after, rows, live !== null);
        if (news) queries.enqueue(after, news);
      }
      for (const { table, updates } of changes)
        queries.campaigns.follow({ table, conflicts: updates.map(({ conflict }) => conflict) });
    });
    for (const { live, after, bytes } of told) {
      if (live) live.replace(after, bytes);
      else this.#admit(after, bytes);
    }
    for (const { table, live, before, after, news } of told) {
      if (after.version !== before?.version) live?.announce(table);
      if (runsByItself(after)) this.wakeSoon(after.id);
      if (news) onMessage();
    }
  }

  at(table: Table): LiveConflict[] {
    return table.conflicts.flatMap((id) => this.#open.get(id) ?? []);
  }

  forget(id: string, reason: ServiceError): void {
    this.#open.get(id)?.dismiss(reason);
    this.#open.delete(id);
  }

  /** Fires deadlines, sends reminders, resumes computers, and lets go of idle conflicts. */
  async tick(): Promise<void> {
    const { queries, host } = this.#options;
    for (const id of queries.waking(host.now())) {
      if ((this.#retryAt.get(id) ?? 0) > host.now()) continue;
      await this.#wake(id);
      await yieldToOthers();
    }
    const idle = [...this.#open.values()].filter(({ listeners }) => listeners.size === 0);
    idle.sort((one, another) => another.usedAt - one.usedAt);
    let weight = 0;
    idle.forEach(({ usedAt, conflict }, place) => {
      const isCrowded = place >= MOST_IDLE || weight > SERVER_LIMITS.conflictWeight;
      weight += conflict.match.weight;
      const keptMs = resultOf(conflict.match) ? FINISHED_IDLE_MS : IDLE_MS;
      if (!isCrowded && host.now() - usedAt <= keptMs) return;
      this.settle(conflict.table);
      this.#open.delete(conflict.id);
    });
  }

  close(): void {
    this.#closed = true;
    for (const live of this.#open.values()) live.dismiss();
  }

  /** Does a conflict's own work in its turn. However many computers are playing, people's moves wait for only one slice. */
  async wakeSoon(id: string): Promise<void> {
    this.#queued.add(id);
    if (this.#working) return;
    this.#working = true;
    for (const next of this.#queued) {
      await yieldToOthers();
      this.#queued.delete(next);
      await this.#wake(next);
    }
    this.#working = false;
  }

  async #wake(id: string): Promise<void> {
    const { queries, host, warn, faultOf } = this.#options;
    const isGone = (): boolean => this.#closed || !queries.hasConflict(id);
    try {
      if (isGone()) return;
      const live = this.find(id) ?? (await this.load(id));
      if (isGone()) return;
      this.settle(live.conflict.table);
      const table = queries.table(live.conflict.table);
      const { conflict } = live;
      let update = isLeftBehind({ table, conflict }) ? { live, conflict } : dueIn(live);
      if (update.conflict === conflict && faultOf(conflict) !== conflict.channelFault)
        update = { live, conflict: settled(conflict, host.now()) };
      if (update.conflict !== live.conflict) await this.commitSoon({ table, updates: [update] }, () => {});
      this.#retryAt.delete(id);
    } catch (error) {
      if (this.#closed) return;
      const passing = error instanceof ServiceError && error.code === 'storage';
      if (!this.#retryAt.has(id)) warn(`Conflict ${id} is held up. ${(error as Error).message}`);
      this.#retryAt.set(id, host.now() + (passing ? RETRY_MS : DAMAGED_RETRY_MS));
    }
  }
}

function dueIn(live: LiveConflict): Update {
  const { conflict, host, computer } = live;
  if (isOverdue(conflict, host.now())) return { live, conflict: missDeadline(conflict, host) };
  if (conflict.clock && (reminderAt(conflict) ?? Number.POSITIVE_INFINITY) <= host.now()) {
    const clock = { ...conflict.clock, reminded: true };
    return { live, conflict: { ...conflict, clock }, message: reminder(conflict) };
  }
  return { live, conflict: runsByItself(conflict) ? computer.carryOn(conflict, host) : conflict };
}

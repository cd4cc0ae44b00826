import { lengthOf } from '../match/chain.js';
import type { Match } from '../match/match.js';
import type { Role } from '../match/seats.js';
import type { Work } from '../match/work.js';
import type { ComputerSeats } from '../table-service/computer.js';
import type { Conflict, TableHost } from '../table-service/conflict.js';
import type { ServiceError } from '../table-service/errors.js';
import { type Holder, roleOf, type Table } from '../table-service/table.js';
import { viewTexts } from '../table-service/view.js';
import { baseMemory, historyMemory } from './limits.js';
import { inSlices } from './slices.js';

/** An open stream. */
export interface Listener {
  readonly holder: Holder;
  /** Whether its client has yet to read the last view. It must then call `catchUp` once it has. */
  isBlocked(): boolean;
  /** Takes a view, as a server-sent event. */
  send(event: Buffer): void;
  /** With no error, the client is to reconnect. */
  end(error?: ServiceError): void;
}

const INPUTS_BETWEEN_WAYPOINTS = 500;
/** A table with no more roles watching than this is sent its views all at once. */
const VIEWS_AT_ONCE = 8;

/**
 * A history is a few very long linked lists. V8 can't mark those in small steps, and stops the thread for hundreds of
 * milliseconds to collect garbage. Keeping a match from every so often gives it short stretches, and short pauses.
 */
export function addWaypoint(waypoints: Match[], match: Match): void {
  if (lengthOf(match.inputs) >= (waypoints.length + 1) * INPUTS_BETWEEN_WAYPOINTS) waypoints.push(match);
}

export interface StoredConflict {
  readonly conflict: Conflict;
  /** The size of its stored inputs. */
  readonly bytes: number;
  /** See `addWaypoint`. */
  readonly waypoints: Match[];
}

/** A conflict in memory, the same as it is on disk, with its open streams. */
export class LiveConflict {
  readonly listeners = new Set<Listener>();
  /** How many requests are under way for it. */
  requests = 0;
  usedAt: number;
  #stored: StoredConflict;
  readonly #baseMemory: number;
  /** The streams that have not been sent the latest view. */
  readonly #behind = new Set<Listener>();
  /** The table as the streams were last told of it. */
  #table: Table | null = null;
  /** The latest views, kept only while they are being sent. */
  #views: { readonly textOf: (role: Role) => string; readonly events: Map<Role, Buffer> } | null = null;
  #sending = false;

  constructor(
    stored: StoredConflict,
    readonly host: TableHost,
    readonly computer: ComputerSeats,
  ) {
    this.#stored = stored;
    this.#baseMemory = baseMemory(stored.conflict.match);
    this.usedAt = host.now();
  }

  get conflict(): Conflict {
    return this.#stored.conflict;
  }

  /** The size of its stored inputs. */
  get bytes(): number {
    return this.#stored.bytes;
  }

  /** Roughly the bytes of memory that it takes. */
  get memory(): number {
    return this.#baseMemory + historyMemory(this.conflict.match, this.bytes);
  }

  /** Takes the conflict's new state, once that is on disk. */
  replace(conflict: Conflict, addedBytes: number): void {
    const { bytes, waypoints } = this.#stored;
    addWaypoint(waypoints, conflict.match);
    this.#stored = { conflict, bytes: bytes + addedBytes, waypoints };
    this.#views = null;
  }

  /** A holder's view as JSON. */
  viewFor(table: Table, holder: Holder): string {
    const { conflict } = this;
    const shared = table === this.#table ? this.#views?.textOf : undefined;
    return (shared ?? viewTexts({ table, conflict }))(roleOf(conflict, holder));
  }

  /** Sends the present view to these streams, or to all. */
  announce(table: Table, listeners: Iterable<Listener> = this.listeners): void {
    if (table !== this.#table) this.#views = null;
    this.#table = table;
    for (const listener of listeners) this.#behind.add(listener);
    void this.catchUp();
  }

  /** Sends the latest view to each stream that lacks it and can take it. A view is whole, so those between are skipped. */
  async catchUp(): Promise<void> {
    if (!this.#sending) await inSlices(this.#sendingViews());
    // Not before now, since the answer to the request that made the change is one of these views too.
    if (!this.#sending) this.#views = null;
  }

  *#sendingViews(): Work<void> {
    this.#sending = true;
    try {
      for (const listener of this.#behind) {
        if (listener.isBlocked()) continue;
        this.#behind.delete(listener);
        const { conflict } = this;
        this.#views ??= { textOf: viewTexts({ table: this.#table as Table, conflict }), events: new Map() };
        const { textOf, events } = this.#views;
        const role = roleOf(conflict, listener.holder);
        const event = events.get(role) ?? Buffer.from(`data: ${textOf(role)}\n\n`);
        // Hundreds of seats' views would take more memory than all the conflicts do, and few streams share a seat.
        if (events.size <= VIEWS_AT_ONCE || role === 'spectator') events.set(role, event);
        listener.send(event);
        if (events.size > VIEWS_AT_ONCE) yield;
      }
    } finally {
      this.#sending = false;
    }
  }

  remove(listener: Listener): void {
    this.listeners.delete(listener);
    this.#behind.delete(listener);
  }

  /** Ends the streams of these holders, or of all. */
  dismiss(error?: ServiceError, whom: (holder: Holder) => boolean = () => true): void {
    for (const listener of this.listeners) {
      if (!whom(listener.holder)) continue;
      this.remove(listener);
      listener.end(error);
    }
  }
}

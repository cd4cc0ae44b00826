import type { Role } from '../match/seats.js';
import type { ComputerSeats } from '../tables/computer.js';
import type { Conflict, TableHost } from '../tables/conflict.js';
import type { ServiceError } from '../tables/errors.js';
import { type Holder, roleOf, type Table } from '../tables/table.js';
import { viewTexts } from '../tables/view.js';

/** An open stream. */
export interface Listener {
  readonly holder: Holder;
  send(view: string): void;
  /** With no error, the client is to reconnect. */
  end(error?: ServiceError): void;
}

/** A conflict in memory, as it is on disk, and those who are watching it. */
export class LiveConflict {
  readonly listeners = new Set<Listener>();

  usedAt: number;
  #conflict: Conflict;
  /** The views just announced. */
  #views: ((role: Role) => string) | null = null;

  /** `bytes` is the size of its stored inputs. */
  constructor(
    conflict: Conflict,
    public bytes: number,
    readonly host: TableHost,
    readonly computer: ComputerSeats,
  ) {
    this.#conflict = conflict;
    this.usedAt = host.now();
  }

  get conflict(): Conflict {
    return this.#conflict;
  }

  /** Only for a conflict that is already stored. */
  replace(conflict: Conflict, addedBytes: number): void {
    this.#conflict = conflict;
    this.bytes += addedBytes;
    this.#views = null;
  }

  /** A holder's view as JSON. */
  viewFor(table: Table, holder: Holder): string {
    const conflict = this.#conflict;
    return (this.#views ?? viewTexts({ table, conflict }))(roleOf(conflict, holder));
  }

  announce(table: Table): void {
    this.#views = viewTexts({ table, conflict: this.#conflict });
    for (const listener of this.listeners) listener.send(this.viewFor(table, listener.holder));
    // Kept just long enough to answer the request that made the change.
    queueMicrotask(() => {
      this.#views = null;
    });
  }

  dismiss(error?: ServiceError, whom: (holder: Holder) => boolean = () => true): void {
    for (const listener of this.listeners) {
      if (!whom(listener.holder)) continue;
      this.listeners.delete(listener);
      listener.end(error);
    }
  }
}

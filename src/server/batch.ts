import { hasCode } from '../table-service/errors.js';
import { StorageFull } from './storage-limit.js';

interface Waiting<Change> {
  readonly change: Change;
  readonly done: () => void;
  readonly fail: (error: unknown) => void;
}

/** Gathers the changes that arrive together, one for each table, so that they share one wait for the disk. */
export class Batch<Change> {
  #waiting = new Map<string, Waiting<Change>>();

  /** `commit` makes all of its changes, or throws and makes none. */
  constructor(private readonly commit: (changes: readonly Change[]) => void) {}

  /** `answer` is called as soon as the change is made, before any other. Call `settle` for the table first. */
  add<T>(table: string, change: Change, answer: () => T): Promise<T> {
    if (this.#waiting.size === 0) setImmediate(() => this.flush());
    return new Promise((resolve, fail) => {
      this.#waiting.set(table, { change, done: () => resolve(answer()), fail });
    });
  }

  /** Commits any change that is waiting at a table. Call it before reading the table, so that nothing overtakes that change. */
  settle(table: string): void {
    if (this.#waiting.has(table)) this.flush();
  }

  flush(): void {
    const waiting = [...this.#waiting.values()];
    this.#waiting = new Map();
    if (waiting.length > 0) this.#attempt(waiting);
  }

  #attempt(waiting: readonly Waiting<Change>[]): void {
    try {
      this.commit(waiting.map(({ change }) => change));
      for (const { done } of waiting) done();
    } catch (error) {
      // One table's change that is past a limit must not fail the others.
      const isPastLimit = error instanceof StorageFull || hasCode(error, 'over-limit');
      for (const each of waiting)
        isPastLimit && waiting.length > 1 ? this.#attempt([each]) : each.fail(error);
    }
  }
}

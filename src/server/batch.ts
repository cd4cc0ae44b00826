import { ServiceError } from '../tables/errors.js';

interface Waiting<Change> {
  readonly change: Change;
  readonly done: () => void;
  readonly fail: (error: unknown) => void;
}

/** Gathers the changes that arrive together, one for each table, so that they share one wait for the disk. */
export class Batch<Change> {
  readonly #commit: (changes: readonly Change[]) => void;
  #waiting = new Map<string, Waiting<Change>>();

  /** `commit` makes all of its changes, or throws and makes none. */
  constructor(commit: (changes: readonly Change[]) => void) {
    this.#commit = commit;
  }

  /** Gives what `answer` says in the same turn as the change is made. The table must be settled. */
  add<T>(table: string, change: Change, answer: () => T): Promise<T> {
    if (this.#waiting.size === 0) setImmediate(() => this.#flush());
    return new Promise((resolve, fail) => {
      this.#waiting.set(table, { change, done: () => resolve(answer()), fail });
    });
  }

  /** Comes before anything reads or changes a table, so that nothing overtakes a change that is waiting. */
  settle(table: string): void {
    if (this.#waiting.has(table)) this.#flush();
  }

  #flush(): void {
    const waiting = [...this.#waiting.values()];
    this.#waiting = new Map();
    if (waiting.length > 0) this.#attempt(waiting);
  }

  #attempt(waiting: readonly Waiting<Change>[]): void {
    try {
      this.#commit(waiting.map(({ change }) => change));
      for (const { done } of waiting) done();
    } catch (error) {
      // One table's change that is past a limit must not fail the others.
      const isOneTables = waiting.length > 1 && error instanceof ServiceError && error.code === 'over-limit';
      for (const each of waiting) isOneTables ? this.#attempt([each]) : each.fail(error);
    }
  }
}

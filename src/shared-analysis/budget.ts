import { TiltyardError } from '../core/errors.js';

/** What the work gives, or null if it is past its budget. */
export function ifItFits<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof TiltyardError && error.code === 'too-large') return null;
    throw error;
  }
}

/** A conflict under way, as far as its size goes. */
export interface Extent {
  /** The same while nobody changes who is in it. */
  readonly key: string;
  /** Roughly in proportion to the states that it has left. */
  readonly size: number;
}

/** How many times smaller a conflict must become before another try: after one failure, two, and any more. */
const SHRINKAGE = [3, 10, 30];
const MOST_REMEMBERED = 32;

/** Remembers what has proved too large, so that a game doesn't try it again after every move. */
export class FailedAttempts {
  private readonly failed = new Map<string, { readonly times: number; readonly retryBelow: number }>();

  /** What the work gives, or null if it fails now or has failed at about this size. It gives null to fail. */
  attempt<T>({ key, size }: Extent, work: () => T | null): T | null {
    const failed = this.failed.get(key);
    if (failed && size >= failed.retryBelow) return null;
    const done = work();
    if (done !== null) return done;
    const times = failed?.times ?? 0;
    const retryBelow = size / SHRINKAGE[Math.min(times, SHRINKAGE.length - 1)];
    this.failed.set(key, { times: times + 1, retryBelow });
    if (this.failed.size > MOST_REMEMBERED) this.failed.delete(this.failed.keys().next().value as string);
    return null;
  }
}

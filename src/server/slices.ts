import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Work } from '../match/work.js';

const SLICE_MS = 4;

/** Runs long work to its end, a few milliseconds at a time, so that other requests are served in between. */
export async function inSlices<T>(work: Work<T>): Promise<T> {
  for (let since = performance.now(); ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - since < SLICE_MS) continue;
    await yieldToOthers();
    since = performance.now();
  }
}

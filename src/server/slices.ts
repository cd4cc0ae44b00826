import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Work } from '../match/work.js';

const SLICE_MS = 4;

/** Runs long work to its end, giving way to other tables as it goes. */
export async function inSlices<T>(work: Work<T>): Promise<T> {
  for (let since = performance.now(); ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() - since < SLICE_MS) continue;
    await yieldToOthers();
    since = performance.now();
  }
}

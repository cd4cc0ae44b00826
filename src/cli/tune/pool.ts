import type { TuneJob, Verdict } from '../../analysis/tune/job.js';
import { Pool } from '../../background/pool.js';

const WORKER = new URL('./worker.js', import.meta.url);

export function tunePool(threads: number): Pool<TuneJob, Verdict[]> {
  return new Pool({ script: WORKER, threads, idleMs: 60_000, youngMb: 96 });
}

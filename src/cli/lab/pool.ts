import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Attempt, attemptOdds } from '../../analysis/sweep.js';
import type { OddsOptions } from '../../figures/report.js';
import type { Scenario } from '../../scenario/scenario.js';
import { progressLine } from '../output.js';

export interface PoolFlags extends Pick<OddsOptions, 'maxStates' | 'games' | 'seed' | 'maxRounds'> {
  readonly workers?: number;
}

/** Work that is over by then isn't worth starting threads for. */
const ALONE_MS = 200;
/** Each may need most of a gigabyte. */
const USUAL_WORKERS = 8;

/** The odds of each scenario, in order. The figures are the same however many threads there are. */
export async function oddsOfAll(
  scenarios: readonly Scenario[],
  { workers, maxStates, games, seed, maxRounds }: PoolFlags,
): Promise<Attempt[]> {
  const options: OddsOptions = { maxStates, games, seed, maxRounds };
  const attempts: Attempt[] = [];
  const onProgress = progressLine();
  let [next, done] = [0, 0];
  const report = (): void => onProgress({ stage: 'Computing', done, total: scenarios.length });
  const threads = workers ?? Math.min(USUAL_WORKERS, availableParallelism());
  const until = performance.now() + (workers === undefined ? ALONE_MS : 0);
  while (next < scenarios.length && (threads === 1 || performance.now() < until)) {
    attempts[next] = attemptOdds(scenarios[next++], { ...options, onProgress: report });
    done++;
    report();
  }

  const pool = Array.from(
    { length: Math.min(threads, scenarios.length - next) },
    () => new Worker(new URL('./worker.js', import.meta.url), { workerData: options }),
  );
  const ticking = setInterval(report, 200);
  try {
    await Promise.all(
      pool.map(async (worker): Promise<void> => {
        while (next < scenarios.length) {
          const index = next++;
          worker.postMessage(scenarios[index]);
          [attempts[index]] = await once(worker, 'message');
          done++;
        }
      }),
    );
  } finally {
    clearInterval(ticking);
    await Promise.all(pool.map((worker) => worker.terminate()));
  }
  return attempts;
}

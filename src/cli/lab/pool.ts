import { availableParallelism } from 'node:os';
import { type Attempt, attemptOdds } from '../../analysis/sweep.js';
import { Pool } from '../../background/pool.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { OddsOptions } from '../../shared-analysis/report.js';
import { progressLine } from '../output.js';

export interface PoolFlags extends Pick<OddsOptions, 'maxStates' | 'games' | 'seed' | 'maxRounds'> {
  readonly workers?: number;
}

const WORKER = new URL('./worker.js', import.meta.url);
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

  const length = Math.min(threads, scenarios.length - next);
  if (length === 0) return attempts;
  const pool = new Pool<[Scenario, OddsOptions], Attempt>({ script: WORKER, threads: length });
  async function takeTasks(): Promise<void> {
    while (next < scenarios.length) {
      const index = next++;
      attempts[index] = await pool.run([scenarios[index], options], { onProgress: report });
      done++;
      report();
    }
  }
  await Promise.all(Array.from({ length }, takeTasks)).finally(() => pool.close());
  return attempts;
}

import { expose } from 'comlink';
import { runTuneJob, type TuneJob, type Verdict } from '../../analysis/tune/job.js';
import { searchSize } from '../../analysis/tune/size.js';
import { type TuneOptions, type TuneResult, tune } from '../../analysis/tune/tune.js';
import type { Goals } from '../../scenario/goals/goals.js';
import type { OnProgress } from '../../shared-analysis/report.js';
import { analysisWorker } from '../../table-service/analysis-worker.js';
import { fairRandom } from '../service/random.js';
import { ESTIMATES } from './estimates.js';
import { JOBS, type JobName } from './jobs.js';

// The script of every worker in the web app. No page imports it, so no page loads the solver.

const REPORT_EVERY_MS = 100;
const searching = new AbortController();

function throttled(onProgress: OnProgress): OnProgress {
  let due = 0;
  return (progress) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_EVERY_MS;
    onProgress(progress);
  };
}

const api = {
  run: (name: JobName, input: unknown, onProgress: OnProgress): unknown =>
    JOBS[name](input as never, { onProgress: throttled(onProgress) }),
  runEstimate: (name: JobName, input: unknown): unknown => ESTIMATES[name]?.(input as never),
  /** For a table with no server: the computer's moves, the odds and advice. */
  analyse: analysisWorker(fairRandom),

  searchSize,
  /** Searches for changes that meet the goals. `runOn` passes a share of the work to another worker's `runTuneJob`. */
  search: (
    goals: Goals,
    { changes, threads }: { changes: number; threads: number },
    runOn: (thread: number, job: TuneJob) => Promise<Verdict[]>,
    onProgress: OnProgress,
    onAnswers: Required<TuneOptions>['onAnswers'],
  ): Promise<TuneResult> =>
    tune(goals, {
      changes,
      workers: Array.from({ length: threads }, (_, thread) => (job: TuneJob) => runOn(thread, job)),
      signal: searching.signal,
      onAnswers: (answers) => void onAnswers(answers),
      onProgress: throttled(onProgress),
    }),
  runTuneJob,
  stopSearch: (): void => searching.abort(),

  /** Resolves once the lock is held. The browser frees it when this worker ends, for whatever reason. */
  holdLock: (name: string): Promise<void> =>
    new Promise((held, refused) => {
      navigator.locks.request(name, () => new Promise(() => held())).catch(refused);
    }),
};

export type WorkerApi = typeof api;

expose(api);

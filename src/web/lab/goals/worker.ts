import { expose } from 'comlink';
import type { Answer } from '../../../analysis/tune/answer.js';
import { checkGoal } from '../../../analysis/tune/check.js';
import { runTuneJob, type TuneJob, type Verdict } from '../../../analysis/tune/job.js';
import { searchSize } from '../../../analysis/tune/size.js';
import { type TuneResult, tune } from '../../../analysis/tune/tune.js';
import type { OnProgress } from '../../../figures/report.js';
import type { Goals } from '../../../scenario/goals/goals.js';

// One of these checks the pinned goals. In a search, one shares out the work, and others do it.

const REPORT_EVERY_MS = 100;
const interrupt = new AbortController();

function search(
  goals: Goals,
  changes: number,
  threads: number,
  runOn: (thread: number, job: TuneJob) => Promise<Verdict[]>,
  report: OnProgress,
  onAnswers: (answers: readonly Answer[]) => void,
): Promise<TuneResult> {
  let due = 0;
  return tune(goals, {
    changes,
    workers: Array.from({ length: threads }, (_, thread) => (job: TuneJob) => runOn(thread, job)),
    signal: interrupt.signal,
    onAnswers: (answers) => void onAnswers(answers),
    onProgress(progress) {
      if (performance.now() < due) return;
      due = performance.now() + REPORT_EVERY_MS;
      report(progress);
    },
  });
}

const work = { checkGoal, runTuneJob, searchSize, search, stop: (): void => interrupt.abort() };

export type GoalWork = typeof work;

expose(work);

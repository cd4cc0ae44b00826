import { expose } from 'comlink';
import type { OnProgress } from '../../figures/report.js';
import type { OnEstimate } from './estimate.js';
import { JOBS, type JobName } from './jobs.js';

const REPORT_EVERY_MS = 100;

function work(name: JobName, input: unknown, onProgress: OnProgress, onEstimate: OnEstimate): unknown {
  let due = 0;
  return JOBS[name](
    input as never,
    (progress) => {
      if (performance.now() < due) return;
      due = performance.now() + REPORT_EVERY_MS;
      onProgress(progress);
    },
    onEstimate,
  );
}

export type Work = typeof work;

expose(work);

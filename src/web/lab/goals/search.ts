import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../../analysis/tune/answer.js';
import type { TuneJob } from '../../../analysis/tune/job.js';
import type { TuneResult } from '../../../analysis/tune/tune.js';
import type { Goals } from '../../../scenario/goals/goals.js';
import type { OnProgress } from '../../../shared-analysis/report.js';
import { BackgroundWorker } from '../../jobs/background-worker.js';
import { messageOf } from '../../ui/hooks.js';

/** A search's result, and the goals as they stood when it began. */
export interface FinishedSearch {
  readonly goals: Goals;
  readonly result: TuneResult;
}

export interface RunningSearch {
  readonly goals: Goals;
  readonly startedAt: number;
  readonly size?: number;
  readonly progress?: Parameters<OnProgress>[0];
  readonly answers: readonly Answer[];
}

export interface Search {
  readonly running: RunningSearch | null;
  readonly found: FinishedSearch | null;
  readonly problem: string | null;
  start(goals: () => Goals, changes: number): Promise<void>;
  /** It keeps the answers found so far. */
  stop(): void;
}

const MOST_THREADS = 8;

/** Runs `tune` in workers, so that the page stays free. The last result is replaced only when the next search ends. */
export function useSearch(found: FinishedSearch | null, setFound: (found: FinishedSearch) => void): Search {
  const [running, setRunning] = useState<RunningSearch | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const workers = useRef<BackgroundWorker[]>([]);
  const end = (): void => {
    for (const worker of workers.current.splice(0)) worker.stop();
  };
  useEffect(() => end, []);

  async function start(goalsNow: () => Goals, changes: number): Promise<void> {
    end();
    setProblem(null);
    const update = (part: Partial<RunningSearch>): void => setRunning((now) => now && { ...now, ...part });
    try {
      const goals = goalsNow();
      setRunning({ goals, startedAt: Date.now(), answers: [] });
      const threads = Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2);
      workers.current = Array.from({ length: threads + 1 }, () => new BackgroundWorker());
      const leader = workers.current[0];
      update({ size: await leader.call((api) => api.searchSize(goals, changes)) });
      // Once the search has ended there are no workers left, so a late request starts none.
      const runOn = (thread: number, job: TuneJob) =>
        workers.current[thread + 1].call((api) => api.runTuneJob(job));
      const result = await leader.call((api) =>
        api.search(
          goals,
          { changes, threads },
          proxy(runOn),
          proxy<OnProgress>((progress) => update({ progress })),
          proxy((answers: readonly Answer[]) => update({ answers })),
        ),
      );
      setFound({ goals, result });
    } catch (error) {
      setProblem(messageOf(error));
    }
    end();
    setRunning(null);
  }
  const stop = (): void => void workers.current[0]?.call((api) => api.stopSearch()).catch(() => {});
  return { running, found: running ? null : found, problem, start, stop };
}

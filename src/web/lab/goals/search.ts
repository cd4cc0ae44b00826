import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer } from '../../../analysis/tune/answer.js';
import type { TuneJob } from '../../../analysis/tune/job.js';
import type { TuneResult } from '../../../analysis/tune/tune.js';
import type { OnProgress } from '../../../figures/report.js';
import type { Goals } from '../../../scenario/goals/goals.js';
import { messageOf } from '../../ui/hooks.js';
import { useStored } from '../../ui/stored.js';
import { goalCalculator } from './calculator.js';

/** A search, and the goals as they stood when it began. */
export interface Found {
  readonly goals: Goals;
  readonly result: TuneResult;
}

export interface Running {
  readonly goals: Goals;
  readonly startedAt: number;
  readonly size?: number;
  readonly progress?: Parameters<OnProgress>[0];
  readonly answers: readonly Answer[];
}

export interface Search {
  readonly running: Running | null;
  readonly found: Found | null;
  readonly problem: string | null;
  start(goals: () => Goals, changes: number): Promise<void>;
  /** It keeps the answers found so far. */
  stop(): void;
}

const MOST_THREADS = 8;

/** Runs `tune` in workers, so that the page stays free. What it found outlasts a reload, and Back. */
export function useSearch(): Search {
  const [running, setRunning] = useState<Running | null>(null);
  const [found, setFound] = useStored<Found | null>('found', null, 'history');
  const [problem, setProblem] = useState<string | null>(null);
  const calculators = useRef<ReturnType<typeof goalCalculator>[]>([]);
  const end = (): void => {
    for (const calculator of calculators.current.splice(0)) calculator.end();
  };
  useEffect(() => end, []);

  async function start(goalsNow: () => Goals, changes: number): Promise<void> {
    end();
    setProblem(null);
    const update = (part: Partial<Running>): void => setRunning((now) => now && { ...now, ...part });
    try {
      const goals = goalsNow();
      setFound(null);
      setRunning({ goals, startedAt: Date.now(), answers: [] });
      const threads = Math.min(MOST_THREADS, navigator.hardwareConcurrency || 2);
      calculators.current = Array.from({ length: threads + 1 }, goalCalculator);
      const [leader, ...others] = calculators.current;
      update({ size: await leader.ask((work) => work.searchSize(goals, changes)) });
      const runOn = (thread: number, job: TuneJob) => others[thread].ask((work) => work.runTuneJob(job));
      const result = await leader.ask((work) =>
        work.search(
          goals,
          changes,
          threads,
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
  const stop = (): void => void calculators.current[0]?.ask((work) => work.stop()).catch(() => {});
  return { running, found, problem, start, stop };
}

import { proxy } from 'comlink';
import { LRUCache } from 'lru-cache';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OnProgress } from '../../shared-analysis/report.js';
import { messageOf } from '../ui/hooks.js';
import { BackgroundWorker } from './background-worker.js';
import type { InputOf, JobName, JobResult, OutputOf } from './jobs.js';

export interface JobState<J extends JobName> {
  /** The full answer has not come, and nothing has gone wrong. */
  readonly working: boolean;
  readonly result?: JobResult<J>;
  /** The result is a short simulation, and the full answer is on its way. */
  readonly estimated?: boolean;
  readonly progress?: Parameters<OnProgress>[0];
  readonly problem?: string;
  /** It is there if another try may mend the problem, as when a worker did not load. */
  readonly retry?: () => void;
}

interface JobOptions {
  /** Starts the workers before there is any input, so that the first answer does not wait for them to load. */
  readonly preload?: boolean;
}

/** Full answers, by job and input. Their size is the length of that key, which may hold a whole imported file. */
const answers = new LRUCache<string, object>({
  max: 200,
  maxSize: 10_000_000,
  sizeCalculation: (_, key) => key.length,
});

/**
 * Works out a job for each input, whenever they change. One worker goes through the full answers in order, and a
 * second one through their estimates, each of which stands in until its full answer comes.
 */
export function useJobs<J extends JobName>(
  name: J,
  inputs: readonly InputOf<J>[],
  { preload = false }: JobOptions = {},
): JobState<J>[] {
  const [[full, quick]] = useState(() => [new BackgroundWorker(), new BackgroundWorker()]);
  const [attempt, setAttempt] = useState(0);
  const keys = useMemo(
    () => inputs.map((input) => name + JSON.stringify(input)),
    [name, inputs.length, ...inputs],
  );
  const states = useMemo(
    () =>
      inputs.map((input, index): JobState<J> => {
        const output = answers.get(keys[index]) as OutputOf<J> | undefined;
        return output ? { working: false, result: { input, output } } : { working: true };
      }),
    [attempt, keys.length, ...keys],
  );
  const [, redraw] = useState({});

  useLayoutEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    function update(index: number, state: Partial<JobState<J>>): void {
      if (signal.aborted || !states[index].working) return;
      states[index] = { ...states[index], ...state };
      redraw({});
    }
    async function answer(input: InputOf<J>, index: number): Promise<void> {
      const done = { working: false, estimated: false };
      try {
        const onProgress = proxy<OnProgress>((progress) => update(index, { progress }));
        // The work that was waited for may have been this very job.
        const output = (answers.get(keys[index]) ??
          (await full.call((api) => api.run(name, input, onProgress)))) as OutputOf<J>;
        answers.set(keys[index], output);
        update(index, { ...done, result: { input, output } });
      } catch (error) {
        const refused = error instanceof Error && error.name === 'TiltyardError';
        const retry = refused ? undefined : (): void => setAttempt(attempt + 1);
        update(index, { ...done, result: undefined, problem: messageOf(error), retry });
      }
    }
    async function estimate(input: InputOf<J>, index: number): Promise<void> {
      // Whatever stops an estimate, the full answer will say.
      const result = await quick.call((api) => api.runEstimate(name, input)).catch(() => null);
      if (result) update(index, { result: result as JobResult<J>, estimated: true });
    }
    async function goThrough(worker: BackgroundWorker, work: typeof answer): Promise<void> {
      if (inputs.length === 0 && !preload) return worker.stop();
      await worker.makeWay(signal);
      if (preload && !signal.aborted) worker.start();
      for (const [index, input] of inputs.entries())
        if (!signal.aborted && states[index].working) await work(input, index);
    }
    void goThrough(full, answer);
    void goThrough(quick, estimate);
    return () => outdated.abort();
  }, [states]);
  useLayoutEffect(
    () => () => {
      for (const worker of [full, quick]) worker.stop();
    },
    [],
  );
  return states;
}

/** One job, or none. Until the present input has a result, it gives the one before, as `stale`. */
export function useJob<J extends JobName>(
  name: J,
  input: InputOf<J> | null,
  options?: JobOptions,
): JobState<J> & { readonly stale: boolean } {
  const [state = { working: false }] = useJobs(name, input === null ? [] : [input], options);
  const latest = useRef<JobResult<J>>(undefined);
  const stale = state.working && !state.result;
  if (!stale) latest.current = state.result;
  return { ...state, result: latest.current, stale };
}

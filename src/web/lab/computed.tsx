import { createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { grouped } from '../../core/words.js';
import type { OnProgress } from '../../figures/report.js';
import { Button } from '../ui/button.js';
import { messageOf } from '../ui/hooks.js';
import { Problem } from '../ui/notice.js';
import { type JobRunner, SETTLE_MS } from './job-runner.js';
import type { InputOf, JobName, OutputOf } from './jobs.js';

export const JobRunnerContext = createContext<JobRunner | null>(null);

type Status =
  | { readonly kind: 'working'; readonly progress?: Parameters<OnProgress>[0] }
  | { readonly kind: 'done' | 'cancelled' }
  /** What is refused would be refused again. What failed may yet work. */
  | { readonly kind: 'refused' | 'failed'; readonly problem: string };

const ANNOUNCED: Partial<Record<Status['kind'], string>> = {
  working: 'Computing.',
  done: 'The figures are ready.',
  cancelled: 'Cancelled.',
};

export interface Answer<J extends JobName> {
  readonly input: InputOf<J>;
  readonly output: OutputOf<J>;
}

interface ComputedProps<J extends JobName> {
  readonly job: J;
  readonly input: InputOf<J>;
  /** Draws an answer. While the next is computed, the last stays on show, greyed, with its own input. */
  readonly Figures: (answer: Answer<J>) => VNode;
}

/** Runs a job in the worker whenever its input changes, with progress and a way to cancel. */
export function Computed<J extends JobName>({ job, input, Figures }: ComputedProps<J>): VNode {
  const runner = useContext(JobRunnerContext) as JobRunner;
  const key = JSON.stringify([job, input]);
  const [status, setStatus] = useState<Status>({ kind: 'working' });
  const [shown, show] = useState<Answer<J> | null>(null);
  const [estimate, setEstimate] = useState<Answer<J> | null>(null);
  const [cancelled, setCancelled] = useState<string | null>(null);
  const [tries, setTries] = useState(0);
  const halted = cancelled === key;

  useLayoutEffect(() => {
    let wanted = true;
    setEstimate(null);
    const finish = (next: Status, output?: unknown): void => {
      if (!wanted) return;
      wanted = false;
      setEstimate(null);
      show(output ? { output: output as OutputOf<J>, input } : null);
      setStatus(next);
    };
    if (halted) return finish({ kind: 'cancelled' });
    setCancelled(null);
    if (runner.answers.has(key)) return finish({ kind: 'done' }, runner.answers.get(key));
    setStatus({ kind: 'working' });
    const timer = setTimeout(() => {
      runner
        .run(
          key,
          job,
          input,
          (progress) => wanted && setStatus({ kind: 'working', progress }),
          (early) => wanted && setEstimate(early as Answer<J>),
        )
        .then(
          (output) => finish({ kind: 'done' }, output),
          (error: Error) =>
            finish({
              kind: error.name === 'TiltyardError' ? 'refused' : 'failed',
              problem: messageOf(error),
            }),
        );
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      runner.cancel();
    };
  }, [key, halted, tries]);

  function again(): void {
    setCancelled(null);
    setTries(tries + 1);
  }
  const working = status.kind === 'working';
  const { stage = 'Computing', done = 0, total = null } = (working && status.progress) || {};
  return (
    <div class="stack computed">
      <span class="unseen" role="status">
        {estimate ? 'A quick estimate is ready. Still computing.' : ANNOUNCED[status.kind]}
      </span>
      {'problem' in status && <Problem>{status.problem}</Problem>}
      {status.kind !== 'done' && status.kind !== 'refused' && (
        <div class={`job  ${working && shown && !estimate ? 'over' : ''}`}>
          {working && (
            <p>
              {stage}
              {total ? `: ${grouped(done)} of ${grouped(total)}` : '…'}
              {total ? (
                <progress key="known" aria-label={stage} max={total} value={done} />
              ) : (
                <progress key="unknown" aria-label={stage} />
              )}
            </p>
          )}
          {status.kind === 'cancelled' && <span>Stopped before it was done.</span>}
          <Button class="small" onClick={working ? () => setCancelled(key) : again}>
            {working ? 'Cancel' : 'Compute again'}
          </Button>
        </div>
      )}
      {estimate && (
        <div class="stack answer">
          <p class="notice">
            <b>A quick estimate.</b> The full answer is on its way.
          </p>
          <Figures {...estimate} />
        </div>
      )}
      {shown && !estimate && (
        <div class="stack answer" inert={working}>
          <Figures {...shown} />
        </div>
      )}
    </div>
  );
}

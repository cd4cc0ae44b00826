import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../core/words.js';
import type { InputOf, JobName, JobResult } from '../jobs/jobs.js';
import { useJob } from '../jobs/use-job.js';
import { Button } from '../ui/button.js';
import { Problem } from '../ui/notice.js';

interface ComputedProps<J extends JobName> {
  readonly job: J;
  readonly input: InputOf<J>;
  /** Draws a result. While the next is computed, the last stays on show, greyed, with its own input. */
  readonly Figures: (result: JobResult<J>) => VNode;
}

/** Runs a job whenever its input changes, with progress and a way to cancel. */
export function Computed<J extends JobName>({ job, input, Figures }: ComputedProps<J>): VNode {
  const key = JSON.stringify(input);
  const [cancelledAt, cancelAt] = useState<string | null>(null);
  const cancelled = cancelledAt === key;
  if (!cancelled && cancelledAt !== null) cancelAt(null);
  const state = useJob(job, cancelled ? null : input);
  const { working, result, estimated, stale, problem, retry } = state;
  const { stage = 'Computing', done = 0, total = null } = state.progress ?? {};
  function status(): string | undefined {
    if (working) return estimated ? 'A quick estimate is ready. Still computing.' : 'Computing.';
    return cancelled ? 'Cancelled.' : result && 'The figures are ready.';
  }
  return (
    <div class="stack computed">
      <span class="unseen" role="status">
        {status()}
      </span>
      <Problem>{problem}</Problem>
      {(working || cancelled || retry) && (
        <div class={`job ${stale && result ? 'over' : ''}`}>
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
          {cancelled && <span>Stopped before it was done.</span>}
          <Button class="small" onClick={retry ?? (() => cancelAt(working ? key : null))}>
            {working ? 'Cancel' : 'Compute again'}
          </Button>
        </div>
      )}
      {result && (
        <div class="stack answer" inert={stale}>
          {estimated && (
            <p class="notice">
              <b>A quick estimate.</b> The full answer is on its way.
            </p>
          )}
          <Figures {...result} />
        </div>
      )}
    </div>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Fault, Faults, focusFault } from './faults.js';
import { useTask } from './hooks.js';
import { Problem } from './notice.js';

interface FormProps {
  /** The label of the submit button. */
  readonly verb: string;
  /** What it throws is shown beside the field at fault, or else under them all. The fields keep their values. */
  readonly onSubmit: () => unknown;
  /** More buttons, beside the first. */
  readonly also?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Form({ verb, onSubmit, also, children }: FormProps): VNode {
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const [faults, setFaults] = useState<readonly Fault[]>([]);
  const [unplaced, setUnplaced] = useState(false);
  // The fields are redrawn after the form is, so a layout effect would come too soon.
  useEffect(() => setUnplaced(faults.length > 0 && !focusFault(form.current)), [faults]);
  async function attempt(): Promise<void> {
    setFaults([]);
    try {
      await onSubmit();
    } catch (error) {
      setFaults((error as { faults?: readonly Fault[] }).faults ?? []);
      throw error;
    }
  }
  function submit(event: Event): void {
    event.preventDefault();
    void task.run(attempt);
  }
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <Faults value={faults}>{children}</Faults>
      <Problem>{(faults.length === 0 || unplaced) && task.problem}</Problem>
      <div class="row">
        <button type="submit" class="primary" aria-disabled={task.busy}>
          {verb}
        </button>
        {also}
      </div>
    </form>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useTask } from './hooks.js';
import { Problem } from './notice.js';

interface FormProps {
  /** The label of the submit button. */
  readonly verb: string;
  /** What it throws is shown in the form, and the fields keep their values. */
  readonly onSubmit: () => unknown;
  /** More buttons, beside the first. */
  readonly also?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Form({ verb, onSubmit, also, children }: FormProps): VNode {
  const task = useTask();
  function submit(event: Event): void {
    event.preventDefault();
    void task.run(onSubmit);
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <Problem>{task.problem}</Problem>
      <div class="row">
        <button type="submit" class="primary" aria-disabled={task.busy}>
          {verb}
        </button>
        {also}
      </div>
    </form>
  );
}

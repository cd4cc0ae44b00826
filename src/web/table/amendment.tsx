import type { ComponentChildren, VNode } from 'preact';
import type { ConflictCommand } from '../service/service.js';
import { Button } from '../ui/button.js';
import { useCloseDialog } from '../ui/dialog.js';
import { Form } from '../ui/form.js';
import { isLive, useTable } from './context.js';
import type { Edits } from './unsent.js';

export type Changes = Extract<ConflictCommand, { type: 'changes' }>['changes'];

interface AmendmentProps {
  readonly verb: string;
  readonly edits: Pick<Edits<object>, 'leftOver' | 'clear'>;
  /** All that the form would change. They are made together, and undone together. */
  readonly changes: Changes;
  /** The round on the screen, if the changes make sense only in that one. */
  readonly round?: number;
  readonly also?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The form in each of the GM's dialogs that amend the game. */
export function Amendment({ verb, edits, changes, round, also, children }: AmendmentProps): VNode {
  const { view, send } = useTable();
  const close = useCloseDialog();
  async function make(): Promise<void> {
    if (changes.length > 0) await send({ type: 'changes', changes, round });
    edits.clear();
    close();
  }
  return (
    <>
      {edits.leftOver && (
        <div class="notice row apart">
          <p>This holds changes that you began and did not make.</p>
          <Button class="small" onClick={edits.clear}>
            Discard them
          </Button>
        </div>
      )}
      {view.canAmend ? (
        <Form verb={verb} onSubmit={make} also={also}>
          {children}
        </Form>
      ) : (
        <p class="notice" role="status">
          Nothing can be amended {isLive(view) ? 'until the dice on the table are settled' : 'any more'}. What
          you typed is kept.
        </p>
      )}
    </>
  );
}

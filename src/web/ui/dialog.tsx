import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from './button.js';
import { useTask } from './hooks.js';
import { Problem } from './notice.js';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Hides the page behind it. */
  readonly opaque?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, wide, opaque, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, hands the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`${wide ? 'wide' : ''} ${opaque ? 'opaque' : ''}`}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The label of the button that does it. */
  readonly verb: string;
  readonly onConfirm: () => unknown;
}

/** Asks before something that is hard to take back. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): VNode {
  const task = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Problem>{task.problem}</Problem>
      <div class="row">
        <Button class="danger" onClick={async () => (await task.run(onConfirm)) && onClose()}>
          {verb}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

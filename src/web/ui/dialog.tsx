import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps, IconButton } from './button.js';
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

const CloseContext = createContext((): void => {});

/** Closes the dialog that this component is in. */
export function useCloseDialog(): () => void {
  return useContext(CloseContext);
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
      <div class="dialog-body stack">
        <CloseContext value={onClose}>{children}</CloseContext>
      </div>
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

type DialogButtonProps = ButtonProps & { readonly dialog: (onClose: () => void) => VNode };

export function DialogButton({ dialog, ...button }: DialogButtonProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

interface ConfirmButtonProps extends Omit<ConfirmProps, 'onClose'>, Pick<ButtonProps, 'class' | 'icon'> {
  /** The words on the button that asks, if they are not the verb. */
  readonly label?: string;
}

export function ConfirmButton({ class: look, icon, label, ...confirm }: ConfirmButtonProps): VNode {
  return (
    <DialogButton class={look} icon={icon} dialog={(onClose) => <Confirm {...confirm} onClose={onClose} />}>
      {label ?? confirm.verb}
    </DialogButton>
  );
}

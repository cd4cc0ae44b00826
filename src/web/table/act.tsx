import type { VNode } from 'preact';
import type { Choice } from '../../match/index.js';
import type { ConflictCommand } from '../service/service.js';
import { Button, type ButtonProps } from '../ui/button.js';
import { useTable } from './context.js';

interface ActProps extends Pick<ButtonProps, 'icon' | 'aria-label' | 'aria-pressed' | 'children'> {
  /** Null while there is nothing to send. Several are sent in order, until one is refused. */
  readonly command: ConflictCommand | readonly ConflictCommand[] | null;
  readonly class?: string;
  readonly onTaken?: () => void;
}

/** A button that sends a command. It is never truly disabled, which would cost it the focus. */
export function Act({ command, class: kind = '', onTaken, ...button }: ActProps): VNode {
  const { tap, busy } = useTable();
  return (
    <Button
      {...button}
      class={command ? `${kind} ready` : kind}
      aria-disabled={busy || !command}
      onClick={async (event) => command && (await tap(event, [command].flat())) && onTaken?.()}
    />
  );
}

export function moveOf({ id }: { readonly id: string }, choice: Choice): ConflictCommand {
  return { type: 'move', prompt: id, choice };
}

import type { ComponentChildren, VNode } from 'preact';
import type { ConflictCommand } from '../service/service.js';
import { useTable } from './context.js';

interface ActProps {
  /** Null while there is nothing to send. Several are sent in order, until one is refused. */
  readonly command: ConflictCommand | readonly ConflictCommand[] | null;
  readonly class?: string;
  /** For a screen reader, when the words on it say too little. */
  readonly label?: string;
  readonly onTaken?: () => void;
  readonly children: ComponentChildren;
}

/** A button that sends a command. It is never truly disabled, which would cost it the focus. */
export function Act({ command, class: kind = '', label, onTaken, children }: ActProps): VNode {
  const { tap, busy } = useTable();
  return (
    <button
      type="button"
      class={command ? `${kind} ready` : kind}
      aria-label={label}
      aria-disabled={busy || !command}
      onClick={async (event) => command && (await tap(event, [command].flat())) && onTaken?.()}
    >
      {children}
    </button>
  );
}

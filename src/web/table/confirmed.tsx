import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ConflictCommand } from '../service/service.js';
import { Confirm } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { useTable } from './context.js';

interface ConfirmedProps {
  readonly command: ConflictCommand;
  /** The words on the button, and on the one that confirms it. */
  readonly verb: string;
  readonly question: string;
  readonly class?: string;
  readonly onTaken?: () => void;
  /** What will come of it. */
  readonly children: ComponentChildren;
}

/** A button for giving up, which asks before it sends its command. */
export function Confirmed({
  command,
  verb,
  question,
  class: look,
  onTaken,
  children,
}: ConfirmedProps): VNode {
  const { send } = useTable();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={look} onClick={() => setAsking(true)}>
        <Icon name="flag" />
        {verb}
      </button>
      {asking && (
        <Confirm
          title={question}
          verb={verb}
          onConfirm={() => send(command).then(onTaken)}
          onClose={() => setAsking(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}

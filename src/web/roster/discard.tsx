import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../ui/button.js';
import { Confirm } from '../ui/dialog.js';

export function Discard({ what, onDiscard }: { what: string; onDiscard: () => unknown }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="trash" label={`Delete ${what}`} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={`Delete ${what}?`}
          verb="Delete"
          onConfirm={onDiscard}
          onClose={() => setAsking(false)}
        >
          This can’t be undone.
        </Confirm>
      )}
    </>
  );
}

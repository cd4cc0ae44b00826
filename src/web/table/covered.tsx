import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SeatPrompt } from '../../match/view.js';
import { Button } from '../ui/button.js';
import { TableContext, useTable } from './context.js';

interface CoverButtonProps {
  /** What lies under the cover: "the odds". */
  readonly what: string;
  readonly uncovered: boolean;
  readonly onChange: (uncovered: boolean) => void;
}

export function CoverButton({ what, uncovered, onChange }: CoverButtonProps): VNode {
  return (
    <Button class="small uncover" onClick={() => onChange(!uncovered)}>
      {uncovered ? 'Cover' : 'Uncover'} {what}
    </Button>
  );
}

interface CoveredProps {
  /** Whether players who look on must not see it. */
  readonly secret: boolean;
  readonly what: string;
  readonly children: ComponentChildren;
}

/** If `secret`, a button in place of the children. Once it is pressed, they are drawn from the GM's full view. */
export function Covered({ secret, what, children }: CoveredProps): VNode {
  const table = useTable();
  const [uncovered, setUncovered] = useState(false);
  return (
    <>
      {secret && <CoverButton what={what} uncovered={uncovered} onChange={setUncovered} />}
      {(!secret || uncovered) && (
        <TableContext.Provider value={secret ? { ...table, view: table.whole } : table}>
          {children}
        </TableContext.Provider>
      )}
    </>
  );
}

/** For use inside `Covered`: the GM's own version of a prompt, once that is uncovered. */
export function useUncovered<P extends SeatPrompt>(prompt: P): P {
  return (useTable().view.seatPrompts.find(({ id }) => id === prompt.id) as P | undefined) ?? prompt;
}

import type { VNode } from 'preact';
import { capitalised, spaced } from '../../core/words.js';
import { describeUsesHeld, type Uses } from '../../systems/skirmish/spent.js';
import { IconButton } from '../ui/button.js';

interface UsesProps {
  readonly held: readonly Uses[];
  /** `by` is 1 for a use that is spent, and −1 for one that is given back. */
  onSpend(name: string, by: number): void;
}

export function UsesLeft({ held, onSpend }: UsesProps): VNode | null {
  if (held.length === 0) return null;
  return (
    <ul class="plain">
      {held.map(({ name, uses, spent }) => (
        <li key={name} class="with-buttons">
          <span>{capitalised(describeUsesHeld({ name, uses, spent }))}</span>
          <IconButton
            icon="minus"
            label={`Spend a use of ${spaced(name)}`}
            disabled={spent >= (uses ?? 0)}
            onClick={() => onSpend(name, 1)}
          />
          <IconButton
            icon="plus"
            label={`Give back a use of ${spaced(name)}`}
            disabled={spent === 0}
            onClick={() => onSpend(name, -1)}
          />
        </li>
      ))}
    </ul>
  );
}

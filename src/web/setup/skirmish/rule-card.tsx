import type { ComponentChildren, VNode } from 'preact';
import { capitalised, spaced } from '../../../core/words.js';
import './rule-builder.css';

export const titled = (name: string): string => capitalised(spaced(name));

interface CardProps {
  readonly name: string;
  readonly sentence: string;
  readonly open: boolean;
  readonly onToggle: (open: boolean) => void;
  /** What is in sight even while it is closed: a button for its corner, and any notes. */
  readonly beside: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A modifier, a status or an ability, as a sentence that unfolds into its fields. */
export function RuleCard({ name, sentence, open, onToggle, beside, children }: CardProps): VNode {
  return (
    <fieldset class="inset rule-card" aria-label={titled(name)}>
      <details open={open} onToggle={({ currentTarget }) => onToggle(currentTarget.open)}>
        <summary>
          {titled(name)}
          <span class="rule-sentence" aria-live={open ? 'polite' : undefined}>
            {sentence}
          </span>
        </summary>
        <div class="stack tight">{children}</div>
      </details>
      {beside}
    </fieldset>
  );
}

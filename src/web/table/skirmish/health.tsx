import type { VNode } from 'preact';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { type SkirmishView, useTable } from '../context.js';
import { condition } from './words.js';

/** A lozenge for each injury that it takes to put a fighter out, and the name of the step that it is on. */
export function Health({ fighter }: { fighter: FighterView }): VNode {
  const { view } = useTable<SkirmishView>();
  const { numbers } = fighter;
  const steps = view.rules.health.length - 1;
  return (
    <span class="health">
      {numbers && (
        <span class="track" aria-hidden="true">
          {Array.from({ length: steps }, (_, step) => (
            <i key={step} class={step < steps - numbers.injuries ? 'whole' : undefined} />
          ))}
        </span>
      )}
      <span>{condition(view, fighter)}</span>
    </span>
  );
}

/** How many of a crowd are in each condition, where there is no room to draw them all. */
export function Tally({ fighters }: { fighters: readonly FighterView[] }): VNode {
  const { view } = useTable<SkirmishView>();
  const counts = new Map<string, number>();
  for (const word of fighters.map((fighter) => condition(view, fighter)))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return <p class="fighter">{[...counts].map(([word, count]) => `${count} ${word}`).join(' · ')}</p>;
}

import type { VNode } from 'preact';
import { spaced } from '../../../core/words.js';
import { describeCondition } from '../../../systems/skirmish/health.js';
import type { FighterView } from '../../../systems/skirmish/view.js';
import { type SkirmishView, useTable } from '../context.js';
import { statusesShown } from './powers.js';

const MOST_LOZENGES = 12;

/** A lozenge for each injury that it takes to put a fighter out, or a bar for many, and the step that it is on. */
export function Health({ fighter }: { fighter: FighterView }): VNode {
  const { view } = useTable<SkirmishView>();
  const { endurance = 0, injuries = 0 } = fighter.numbers ?? {};
  const left = Math.max(0, endurance - injuries);
  return (
    <span class="health">
      {endurance > MOST_LOZENGES && (
        <svg class="gauge" viewBox={`0 0 ${endurance} 1`} preserveAspectRatio="none" aria-hidden="true">
          <rect width={left} height="1" />
        </svg>
      )}
      {endurance > 0 && endurance <= MOST_LOZENGES && (
        <span class="track" aria-hidden="true">
          {Array.from({ length: endurance }, (_, step) => (
            <i key={step} class={step < left ? 'whole' : undefined} />
          ))}
        </span>
      )}
      <span>{describeCondition(view.rules, fighter)}</span>
    </span>
  );
}

/** How many of a crowd are in each condition and have each status, where there is no room to draw them all. */
export function ConditionCounts({ fighters }: { fighters: readonly FighterView[] }): VNode {
  const { view } = useTable<SkirmishView>();
  const counts = new Map<string, number>();
  const conditions = fighters.map((fighter) => describeCondition(view.rules, fighter));
  for (const word of [...conditions, ...fighters.flatMap(statusesShown).map(spaced)])
    counts.set(word, (counts.get(word) ?? 0) + 1);
  return <>{[...counts].map(([word, count]) => `${count} ${word}`).join(' · ')}</>;
}

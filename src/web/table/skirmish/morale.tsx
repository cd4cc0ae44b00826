import type { VNode } from 'preact';
import type { Side } from '../../../core/step.js';
import { type SkirmishView, useTable } from '../context.js';

/** A side's morale, if it has one that this reader may know, and what has come of it. */
export function Morale({ side }: { side: Side }): VNode | null {
  const { sides, testing } = useTable<SkirmishView>().view;
  const { morale, fled } = sides[side];
  const news = fled ? 'Fled' : testing === side ? 'Testing morale' : null;
  if (morale === null && !news) return null;
  return (
    <p class="row morale">
      {morale !== null && <span class="badge">Morale {morale}</span>}
      {news && <span class="badge gold">{news}</span>}
    </p>
  );
}

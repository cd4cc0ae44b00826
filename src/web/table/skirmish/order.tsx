import type { VNode } from 'preact';
import { number } from '../../../core/words.js';
import { type SkirmishView, useTable } from '../context.js';

type Turn = SkirmishView['turns'][number];

/** The turns left this round. Alike fighters that follow one another share a pennant. */
export function Order(): VNode {
  const { turns, fighters, seats } = useTable<SkirmishView>().view;
  const runs: Turn[][] = [];
  for (const turn of turns) {
    const last = runs.length > 1 ? runs[runs.length - 1] : null;
    const alike =
      last &&
      fighters[last[0].fighter].seat === fighters[turn.fighter].seat &&
      last[0].initiative === turn.initiative;
    if (alike) last.push(turn);
    else runs.push([turn]);
  }
  return (
    <ol class="plain order" aria-label="Initiative order">
      {runs.map((run, index) => {
        const [{ fighter, initiative, waited }] = run;
        const { name, side, seat } = fighters[fighter];
        return (
          <li key={fighter} class={`side-${side}`} aria-current={index === 0 ? 'step' : undefined}>
            <b>{initiative === null ? '?' : number(initiative)}</b>
            <span>
              {run.length > 1 ? `${seats[seat].name} × ${run.length}` : name}
              {waited && ', waited'}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

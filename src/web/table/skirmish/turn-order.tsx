import type { VNode } from 'preact';
import { number } from '../../../core/words.js';
import { type SkirmishView, useTable } from '../context.js';
import { runsOf } from './runs.js';

type Turn = SkirmishView['turns'][number];

/** The turns left this round. Alike fighters that follow one another share a pennant. */
export function TurnOrder(): VNode {
  const { turns, fighters, seats } = useTable<SkirmishView>().view;
  const alike = (one: Turn, next: Turn): boolean =>
    one !== turns[0] &&
    fighters[one.fighter].seat === fighters[next.fighter].seat &&
    one.initiative === next.initiative;
  return (
    <ol class="plain order" aria-label="Initiative order">
      {runsOf(turns, alike).map((run, index) => {
        const [{ fighter, initiative, waited }] = run;
        const { name, side, seat } = fighters[fighter];
        return (
          <li key={fighter} class={`side-${side}`} aria-current={index === 0 ? 'step' : undefined}>
            <b>{initiative === null ? '?' : number(initiative)}</b>
            <span>
              {run.length > 1 ? `${seats[seat].name} × ${run.length}` : name}
              {waited && ', waited'}
              {initiative === null && index > 0 && ', at some point'}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

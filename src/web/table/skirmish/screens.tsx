import type { VNode } from 'preact';
import { otherSide } from '../../../core/step.js';
import { capitalised } from '../../../core/words.js';
import { hrefOf } from '../../shell/route.js';
import { type SkirmishView, useTable } from '../context.js';
import type { SystemScreens } from '../system-screens.js';
import { SkirmishBoard } from './board.js';
import { holdsHidden, withHiddenCovered } from './cover.js';
import { StandingOrders } from './orders.js';
import { condition, describeSkirmishChoice } from './words.js';

function SeatOrders({ seat }: { seat: number }): VNode {
  return (
    <details>
      <summary>Orders</summary>
      <StandingOrders seat={seat} />
    </details>
  );
}

function CarryInjuries(): VNode {
  const { credentials } = useTable();
  return (
    <a class="button" href={hrefOf('roster', { key: credentials.key, id: credentials.id })}>
      Carry injuries to the roster
    </a>
  );
}

export const SKIRMISH_SCREENS: SystemScreens<SkirmishView> = {
  Board: SkirmishBoard,
  SeatSettings: SeatOrders,
  EndingLinks: CarryInjuries,

  useShownView: (live) => live,
  promptPlayedOn: () => undefined,
  lastRound: () => null,
  canPlayOn: (view) => view.canPlayOn,
  describeVictory(view, winner) {
    const own = view.fighters.filter(({ side }) => side === winner);
    const loser = view.sides[otherSide(winner)];
    const rout = loser.fled ? ` ${loser.name} fled.` : '';
    if (own.length === 1) return `. ${own[0].name}: ${condition(view, own[0])}.${rout}`;
    return `, with ${own.filter(({ status }) => status === 'standing').length} of ${own.length} still standing.${rout}`;
  },
  describeChoice: describeSkirmishChoice,

  hidden: { heldIn: holdsHidden, cover: withHiddenCovered },
  deadline: {
    period: 'turn',
    hint: 'Everyone is told beforehand.',
    fallbacks: () => ['focus', 'spread', 'pass'].map((value) => ({ value, label: capitalised(value) })),
    defaultFallback: () => 'focus',
  },
};

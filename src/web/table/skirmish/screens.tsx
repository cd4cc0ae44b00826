import type { VNode } from 'preact';
import { otherSide } from '../../../core/step.js';
import { describeCondition } from '../../../systems/skirmish/health.js';
import { hrefOf } from '../../shell/route.js';
import { type SkirmishView, useTable } from '../context.js';
import type { SystemScreens } from '../system-screens.js';
import { SkirmishBoard } from './board.js';
import { holdsHidden, withHiddenCovered } from './cover.js';
import { StandingOrders } from './orders.js';

function SeatOrders({ seat }: { seat: number }): VNode {
  return (
    <details>
      <summary>Orders</summary>
      <StandingOrders seat={seat} />
    </details>
  );
}

function AddToRoster(): VNode {
  const { credentials } = useTable();
  return (
    <a class="button" href={hrefOf('roster', { key: credentials.key, id: credentials.id })}>
      Add fighters to the roster
    </a>
  );
}

export const SKIRMISH_SCREENS: SystemScreens<SkirmishView> = {
  Board: SkirmishBoard,
  SeatSettings: SeatOrders,
  EndingLinks: AddToRoster,

  useShownView: (live) => live,
  promptPlayedOn: () => undefined,
  lastRound: () => null,
  canPlayOn: (view) => view.canPlayOn,
  describeVictory(view, winner) {
    const own = view.fighters.filter(({ side }) => side === winner);
    const loser = view.sides[otherSide(winner)];
    const rout = loser.fled ? ` ${loser.name} fled.` : '';
    if (own.length === 1) return `. ${own[0].name}: ${describeCondition(view.rules, own[0])}.${rout}`;
    return `, with ${own.filter(({ status }) => status === 'standing').length} of ${own.length} still standing.${rout}`;
  },

  hidden: { heldIn: holdsHidden, cover: withHiddenCovered },
  deadline: { period: 'turn', hint: 'Everyone is told beforehand.' },
};

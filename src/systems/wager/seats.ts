import { SIDES, type Side } from '../../core/step.js';
import type { Seat } from '../../core/system.js';
import type { WagerChange, WagerState } from './state.js';

/** One for each side, or for each member of a party. */
export function seatsOf({ scenario }: WagerState): Seat[] {
  return SIDES.flatMap((side) => {
    const party = scenario.sides[side];
    return (party.members.length > 0 ? party.members : [party]).map(({ name }) => ({ name, side }));
  });
}

/** The seat of whoever speaks for the side this round. */
export function seatDue({ scenario, voices }: WagerState, side: Side): number {
  const earlier = side === 0 ? 0 : Math.max(1, scenario.sides[0].members.length);
  return earlier + (voices[side].member ?? 0);
}

export function whyForbidden(state: WagerState, seat: number, change: WagerChange): string | null {
  if (change.type !== 'stat' && change.type !== 'speaker' && change.type !== 'concede')
    return 'Only the GM can make that change.';
  if (seatDue(state, change.side) !== seat) return 'That is for whoever speaks for the side this round.';
  const isOffSheet = change.type === 'stat' && change.stat !== undefined;
  return isOffSheet ? 'Only the GM can enter a stat that is not on the sheet.' : null;
}

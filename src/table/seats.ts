import { TiltyardError } from '../core/errors.js';
import { SIDES, type Side } from '../core/step.js';
import { actorOf } from '../skirmish/turns.js';
import type { GameState } from './game.js';

/** A wager's side or party member, or a skirmish's entry under `fighters`. Its number is its place in the list. */
export interface Seat {
  readonly name: string;
  readonly side: Side;
}

/** Who is looking or acting: the GM, a spectator, or a seat by its number. */
export type Role = 'gm' | 'spectator' | number;

export function seatsOf(state: GameState): readonly Seat[] {
  if (state.system === 'skirmish') return state.position.field.troops;
  return SIDES.flatMap((side) => {
    const party = state.scenario.sides[side];
    return (party.members.length > 0 ? party.members : [party]).map(({ name }) => ({ name, side }));
  });
}

export function requireSeat(state: GameState, seat: number): Seat {
  const seats = seatsOf(state);
  if (seats[seat]) return seats[seat];
  throw new TiltyardError('bad-input', `There is no seat ${seat}. They run from 0 to ${seats.length - 1}.`);
}

/** The seat that answers this side's menu. */
export function seatDue(state: GameState, side: Side): number {
  if (state.system === 'skirmish') return actorOf(state.position).troop;
  const earlier = side === 0 ? 0 : Math.max(1, state.scenario.sides[0].members.length);
  return earlier + (state.voices[side].member ?? 0);
}

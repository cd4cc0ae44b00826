import { TiltyardError } from '../core/errors.js';
import { SIDES, type Side } from '../core/step.js';
import type { Field } from '../skirmish/field.js';
import { actorOf } from '../skirmish/turns.js';
import type { GameState } from './game.js';

/** A wager's side or party member, or a skirmish's entry under `fighters`. Its number is its place in the list. */
export interface Seat {
  readonly name: string;
  readonly side: Side;
}

/** Who is looking or acting: the GM, a spectator, or a seat by its number. */
export type Role = 'gm' | 'spectator' | number;

/** A view asks many times over, and a field seldom changes. */
const SEATS = new WeakMap<Field['troops'], readonly Seat[]>();

/** A seat whose name is taken goes by its fighters' numbers, as "Wolf 3–4". */
function skirmishSeats({ troops, fighters }: Field): readonly Seat[] {
  const known = SEATS.get(troops);
  if (known) return known;
  const taken = new Set<string>();
  const seats = troops.map(({ name, side }, seat) => {
    const own = fighters.filter(({ troop }) => troop === seat);
    const last = own.length > 1 ? `–${own[own.length - 1].name.slice(name.length + 1)}` : '';
    const distinct = taken.has(name.toLowerCase()) ? `${own[0].name}${last}` : name;
    taken.add(distinct.toLowerCase());
    return { name: distinct, side };
  });
  SEATS.set(troops, seats);
  return seats;
}

export function seatsOf(state: GameState): readonly Seat[] {
  if (state.system === 'skirmish') return skirmishSeats(state.position.field);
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

import { TiltyardError } from '../core/errors.js';
import type { Side } from '../core/step.js';
import type { Seat } from '../core/system.js';
import { type GameState, systemOf } from './game.js';

export type { Role } from '../core/system.js';

export function seatsOf(state: GameState): readonly Seat[] {
  return systemOf(state).seats(state);
}

export function requireSeat(state: GameState, seat: number): Seat {
  const seats = seatsOf(state);
  if (seats[seat]) return seats[seat];
  throw new TiltyardError('bad-input', `There is no seat ${seat}. They run from 0 to ${seats.length - 1}.`);
}

/** The seat that answers this side's menu. */
export function seatDue(state: GameState, side: Side): number {
  return systemOf(state).seatDue(state, side);
}

import { TiltyardError } from '../core/errors.js';
import type { GameState } from '../match/game.js';
import type { SeatPlayer } from '../match/inputs.js';
import { playerOf } from '../match/match.js';
import { requireSeat, seatsOf } from '../match/seats.js';
import { carriedPlayers } from './carried-players.js';
import type { Conflict, Metadata } from './conflict.js';
import type { NextConflict } from './requests.js';
import type { ConflictAtTable } from './table.js';

// What a table's links take with them to its next conflict.

type Seating = Metadata['seating'];

/** By link, its seat in the conflict that starts at `state`. */
export function reseat(
  { table, conflict }: ConflictAtTable,
  state: GameState,
  { seats, links }: NextConflict,
): Seating {
  if (seats && links) throw new TiltyardError('bad-input', 'Give "seats" or "links", not both.');
  for (const seat of links ?? seats ?? []) if (seat !== null) requireSeat(state, seat);
  if (links) {
    const last = table.links.length - 1;
    if (links.length - 1 > last)
      throw new TiltyardError('bad-input', `There is no link ${last + 1}. They run from 0 to ${last}.`);
    return table.links.map((_, link) => links[link] ?? null);
  }
  const before = conflict.match.frame.state;
  if (seats?.length) requireSeat(before, seats.length - 1);
  const names = seatsOf(state).map(({ name }) => name.toLowerCase());
  const taken = new Set(seats);
  const namesake = (name: string): number | null => {
    const seat = names.findIndex((each, index) => each === name.toLowerCase() && !taken.has(index));
    taken.add(seat);
    return seat < 0 ? null : seat;
  };
  const moves = seats ?? seatsOf(before).map(({ name }) => namesake(name));
  return table.links.map((name, link) => {
    const seat = conflict.seating[link] ?? null;
    // Whoever sat the last conflict out comes back by name.
    return seat === null ? namesake(name) : (moves[seat] ?? null);
  });
}

/** By seat, who plays the conflict that starts at `state`, if the GM does not say. */
export function playersAfter(
  last: Conflict,
  state: GameState,
  seating: Seating,
  { links }: NextConflict,
): SeatPlayer[] {
  const { match } = last;
  const before = seatsOf(match.frame.state).map(({ side }, seat) => ({
    side,
    player: playerOf(match, seat),
  }));
  const moves = seating.map((to, link) => ({ from: last.seating[link] ?? null, to }));
  // A link that only watched the last conflict may once have been the computer's, so it is no sign that a person plays.
  return carriedPlayers(before, seatsOf(state), links ? moves : moves.filter(({ from }) => from !== null));
}

import type { NextConflict, PlayerLink } from '../api/types.js';
import { TiltyardError } from '../core/errors.js';
import { bySide, type Side } from '../core/step.js';
import type { GameState } from '../table/game.js';
import type { SeatPlayer } from '../table/inputs.js';
import { playerOf } from '../table/match.js';
import { requireSeat, seatsOf } from '../table/seats.js';
import type { Conflict, Standing } from './conflict.js';
import type { Sitting } from './table.js';

// What a table's links take with them to its next conflict.

type Seating = Standing['seating'];

export function playerLinks({ table, conflict }: Sitting, keyOf: (link: number) => string): PlayerLink[] {
  return table.links.map((name, link) => ({ name, seat: conflict.seating[link] ?? null, key: keyOf(link) }));
}

/** By link, its seat in the conflict that starts at `state`. */
export function reseat(
  { table, conflict }: Sitting,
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

/** Who plays for a group: a person if it has one, and otherwise its computer. Undefined if it is empty. */
function playerAmong(players: readonly (SeatPlayer | undefined)[]): SeatPlayer | undefined {
  return players.includes('person') ? 'person' : players.find(Boolean);
}

/**
 * By new seat, who plays it: whoever played the seats whose links it takes, or else the rest of its side.
 * A side that is all new is the computer's, if the computer had that side or the one that people have moved to.
 */
export function carriedPlayers(
  last: Conflict,
  state: GameState,
  seating: Seating,
  { links }: NextConflict,
): SeatPlayer[] {
  const carried = (link: number): SeatPlayer | undefined => {
    const old = last.seating[link] ?? null;
    // A link that sat out is a person's if the GM seats it. By name, it may be last week's wolves.
    return old === null ? links && 'person' : playerOf(last.match, old);
  };
  const own = seatsOf(state).map((_, seat) =>
    playerAmong(seating.map((taken, link) => (taken === seat ? carried(link) : undefined))),
  );
  const sidesOf = (of: GameState, player: (seat: number) => SeatPlayer | undefined) =>
    bySide((wanted) =>
      playerAmong(seatsOf(of).map(({ side }, seat) => (side === wanted ? player(seat) : undefined))),
    );
  const before = sidesOf(last.match.frame.state, (seat) => playerOf(last.match, seat));
  const now = sidesOf(state, (seat) => own[seat]);
  const formerly = (side: Side): SeatPlayer | undefined =>
    before[side] === 'person' && now[1 - side] === 'person' ? before[1 - side] : before[side];
  return seatsOf(state).map(({ side }, seat) => own[seat] ?? now[side] ?? formerly(side) ?? 'person');
}

/** A Discord id follows its link, and waits with one that has no seat. */
export function carriedDiscordIds(
  last: Conflict,
  seating: Seating,
): Pick<Standing, 'discordIds' | 'unseatedDiscordIds'> {
  const discordIds: Record<string, string> = last.discordIds.gm ? { gm: last.discordIds.gm } : {};
  const unseatedDiscordIds: Record<string, string> = {};
  seating.forEach((seat, link) => {
    const id = last.discordIds[`${last.seating[link]}`] ?? last.unseatedDiscordIds[link];
    if (!id) return;
    if (seat === null) unseatedDiscordIds[link] = id;
    else discordIds[seat] ??= id;
  });
  return { discordIds, unseatedDiscordIds };
}

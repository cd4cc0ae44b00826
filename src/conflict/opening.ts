import { newConflictShape, nextConflictShape, readRequest } from '../api/schemas.js';
import type { NewConflict, PostChanges } from '../api/types.js';
import { TiltyardError } from '../core/errors.js';
import { parseScenario, resolveScenario } from '../scenario/resolve.js';
import { startMatch } from '../table/host.js';
import type { Settings } from '../table/inputs.js';
import type { Match } from '../table/match.js';
import { requireSeat, seatsOf } from '../table/seats.js';
import { withPost } from './commands.js';
import { type Conflict, conflictOf, type Venue } from './conflict.js';
import { settled } from './deadline.js';
import { type Sitting, seatEveryone, type Table } from './table.js';

function begin({ scenario, settings, players }: NewConflict, venue: Venue, earlier?: Settings): Match {
  const resolved = typeof scenario === 'string' ? parseScenario(scenario) : resolveScenario(scenario);
  // Nothing runs by itself until it has been stored.
  const match = startMatch(
    resolved,
    { ...venue, maxSteps: 0 },
    { settings: { ...earlier, ...settings }, players },
  );
  if (players?.length) requireSeat(match.frame.state, players.length - 1);
  return match;
}

function sitDown(table: Table, conflict: Conflict, post: PostChanges, venue: Venue): Sitting {
  return seatEveryone({
    table: { ...table, version: table.version + 1, conflicts: [...table.conflicts, conflict.id] },
    conflict: settled(withPost(conflict, post, venue), venue.now()),
  });
}

export function tableAround(
  match: Match,
  venue: Venue,
  newId: () => string,
  post: PostChanges = {},
): Sitting {
  const table: Table = { id: newId(), version: 0, conflicts: [], links: [], reissues: {} };
  return sitDown(table, conflictOf(newId(), table.id, match), post, venue);
}

export function newTable(data: unknown, venue: Venue, newId: () => string): Sitting {
  const request = readRequest(newConflictShape, data);
  return tableAround(begin(request, venue), venue, newId, request.post);
}

/** By link, its seat in the new match. */
function reseat(
  { table, conflict }: Sitting,
  match: Match,
  wanted?: readonly (number | null)[],
): (number | null)[] {
  const { state } = match.frame;
  if (wanted?.length) requireSeat(conflict.match.frame.state, wanted.length - 1);
  for (const seat of wanted ?? []) if (seat !== null) requireSeat(state, seat);
  const names = seatsOf(state).map(({ name }) => name.toLowerCase());
  const taken = new Set(wanted);
  const namesake = (name: string): number | null => {
    const seat = names.findIndex((each, index) => each === name.toLowerCase() && !taken.has(index));
    taken.add(seat);
    return seat < 0 ? null : seat;
  };
  const moves = wanted ?? seatsOf(conflict.match.frame.state).map(({ name }) => namesake(name));
  return table.links.map((name, link) => {
    const seat = conflict.seating[link] ?? null;
    // Whoever sat the last conflict out comes back by name.
    return seat === null ? namesake(name) : (moves[seat] ?? null);
  });
}

/** The conflict that follows, and the earlier one with its deadline stopped. */
export function nextAtTable(
  sitting: Sitting,
  data: unknown,
  venue: Venue,
  newId: () => string,
): Sitting & { readonly earlier: Conflict } {
  const { table, conflict: last } = sitting;
  const request = readRequest(nextConflictShape, data);
  if (table.conflicts.at(-1) !== last.id)
    throw new TiltyardError('stale-prompt', 'Another conflict already follows this one.');
  const match = begin(request, venue, last.match.settings);
  const seating = reseat(sitting, match, request.seats);

  const discordIds: Record<string, string> = last.discordIds.gm ? { gm: last.discordIds.gm } : {};
  seating.forEach((seat, link) => {
    const id = last.discordIds[`${last.seating[link]}`];
    if (seat !== null && id) discordIds[seat] ??= id;
  });
  const { deadline, bonusFirst } = last.post;
  const { fallback: _fallback, ...timing } = deadline ?? { hours: 0 };
  const conflict = { ...conflictOf(newId(), table.id, match), seating, channel: last.channel, discordIds };
  const seats = seatsOf(match.frame.state);
  const links = table.links.map((name, link) => seats[seating[link] ?? -1]?.name ?? name);
  return {
    ...sitDown(
      { ...table, links },
      conflict,
      { deadline: deadline && timing, bonusFirst, ...request.post },
      venue,
    ),
    earlier: settled(
      { ...last, post: { ...last.post, paused: last.post.paused || last.clock !== null } },
      venue.now(),
    ),
  };
}

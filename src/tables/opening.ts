import { newConflictShape, nextConflictShape, readRequest } from '../api/schemas.js';
import type { NewConflict, PostChanges } from '../api/types.js';
import { startGame } from '../match/game.js';
import { startMatch, type TableOptions } from '../match/host.js';
import type { Match } from '../match/match.js';
import { requireSeat, seatsOf } from '../match/seats.js';
import { parseScenario, resolveScenario } from '../scenario/resolve.js';
import type { Scenario } from '../scenario/scenario.js';
import { withPost } from './commands.js';
import { type Conflict, conflictOf, type Venue } from './conflict.js';
import { settled } from './deadline.js';
import { carriedDiscordIds, playersAfter, reseat } from './reseating.js';
import { requireLatest } from './stopped.js';
import { type Sitting, seatEveryone, type Table } from './table.js';

function scenarioOf({ scenario }: NewConflict): Scenario {
  return typeof scenario === 'string' ? parseScenario(scenario) : resolveScenario(scenario);
}

function begin(scenario: Scenario, venue: Venue, { settings, players }: TableOptions): Match {
  // Nothing runs by itself until it has been stored.
  const match = startMatch(scenario, { ...venue, maxSteps: 0 }, { settings: { ...settings }, players });
  if (players?.length) requireSeat(match.frame.state, players.length - 1);
  return match;
}

function sitDown(table: Table, conflict: Conflict, post: PostChanges, venue: Venue): Sitting {
  const sitting = {
    table: { ...table, version: table.version + 1, conflicts: [...table.conflicts, conflict.id] },
    conflict: settled(withPost(conflict, post, venue), venue.now()),
  };
  // Who only watches has just been decided.
  return seatEveryone(sitting, { byName: false });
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
  return tableAround(begin(scenarioOf(request), venue, request), venue, newId, request.post);
}

/** The conflict that follows, and the earlier one with its clock paused, as it will be found if it is ever the latest again. */
export function nextAtTable(
  sitting: Sitting,
  data: unknown,
  venue: Venue,
  newId: () => string,
): Sitting & { readonly earlier: Conflict } {
  const { table, conflict: last } = sitting;
  const request = readRequest(nextConflictShape, data);
  requireLatest(sitting);
  const scenario = scenarioOf(request);
  const { state } = startGame(scenario);
  const seating = reseat(sitting, state, request);
  const match = begin(scenario, venue, {
    settings: { ...last.match.settings, ...request.settings },
    players: request.players ?? playersAfter(last, state, seating, request),
  });

  const { deadline, bonusFirst } = last.post;
  const { fallback: _fallback, ...timing } = deadline ?? { hours: 0 };
  const conflict = {
    ...conflictOf(newId(), table.id, match),
    ...carriedDiscordIds(last, seating),
    seating,
    channel: last.channel,
  };
  const seats = seatsOf(state);
  const links = table.links.map((name, link) => seats[seating[link] ?? -1]?.name ?? name);
  return {
    ...sitDown(
      { ...table, links },
      conflict,
      { deadline: deadline && timing, bonusFirst, ...request.post },
      venue,
    ),
    earlier: settled(
      { ...last, followed: true, post: { ...last.post, paused: last.post.paused || last.clock !== null } },
      venue.now(),
    ),
  };
}

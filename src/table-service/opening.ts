import { startGame } from '../match/game.js';
import { startMatch, type TableOptions } from '../match/host.js';
import type { Match } from '../match/match.js';
import { requireSeat, seatsOf } from '../match/seats.js';
import { parseScenario, resolveScenario } from '../scenario/resolve.js';
import type { Scenario } from '../scenario/scenario.js';
import { withPost } from './commands.js';
import { type Conflict, conflictOf, type TableHost } from './conflict.js';
import { settled } from './deadline.js';
import type { NewConflict, PostChanges } from './requests.js';
import { newConflictShape, nextConflictShape, readRequest } from './requests.js';
import { playersAfter, reseat } from './reseating.js';
import { alreadyFollowed, isLatest } from './stopped.js';
import { type ConflictAtTable, movedDiscordIds, seatEveryone, type Table } from './table.js';

function scenarioOf({ scenario }: NewConflict): Scenario {
  return typeof scenario === 'string' ? parseScenario(scenario) : resolveScenario(scenario);
}

function begin(scenario: Scenario, host: TableHost, { settings, players }: TableOptions): Match {
  // Nothing runs by itself until it has been stored.
  const match = startMatch(scenario, { ...host, maxSteps: 0 }, { settings: { ...settings }, players });
  if (players?.length) requireSeat(match.frame.state, players.length - 1);
  return match;
}

function addToTable(table: Table, conflict: Conflict, post: PostChanges, host: TableHost): ConflictAtTable {
  const longer = { ...table, version: table.version + 1, conflicts: [...table.conflicts, conflict.id] };
  // The links have just been seated, so one that watches must not take a seat by its name.
  const seated = seatEveryone({ table: longer, conflict }, { byName: false });
  return { ...seated, conflict: settled(withPost(seated.conflict, post, host), host.now()) };
}

/** A new table, with this match as its first conflict. */
export function tableAround(
  match: Match,
  host: TableHost,
  newId: () => string,
  post: PostChanges = {},
): ConflictAtTable {
  const table: Table = { id: newId(), version: 0, conflicts: [], links: [], reissues: {} };
  return addToTable(table, conflictOf(newId(), table.id, match), post, host);
}

export function newTable(data: unknown, host: TableHost, newId: () => string): ConflictAtTable {
  const request = readRequest(newConflictShape, data);
  return tableAround(begin(scenarioOf(request), host, request), host, newId, request.post);
}

/** The table's next conflict, and the `earlier` one. That has its clock paused, in case it is ever the latest again. */
export function nextAtTable(
  atTable: ConflictAtTable,
  data: unknown,
  host: TableHost,
  newId: () => string,
): ConflictAtTable & { readonly earlier: Conflict } {
  const { table, conflict: last } = atTable;
  const request = readRequest(nextConflictShape, data);
  if (!isLatest(atTable)) throw alreadyFollowed();
  const scenario = scenarioOf(request);
  const { state } = startGame(scenario);
  const seating = reseat(atTable, state, request);
  const match = begin(scenario, host, {
    settings: { ...last.match.settings, ...request.settings },
    players: request.players ?? playersAfter(last, state, seating, request),
  });

  const { deadline, bonusFirst } = last.post;
  const { fallback: _fallback, ...timing } = deadline ?? { hours: 0 };
  const conflict = {
    ...conflictOf(newId(), table.id, match),
    ...movedDiscordIds(last, seating),
    seating,
    channel: last.channel,
  };
  const seats = seatsOf(state);
  const links = table.links.map((name, link) => seats[seating[link] ?? -1]?.name ?? name);
  return {
    ...addToTable(
      { ...table, links },
      conflict,
      { deadline: deadline && timing, bonusFirst, ...request.post },
      host,
    ),
    earlier: settled(
      { ...last, followed: true, post: { ...last.post, paused: last.post.paused || last.clock !== null } },
      host.now(),
    ),
  };
}

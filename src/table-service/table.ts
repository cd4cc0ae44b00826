import * as z from 'zod';
import { type Role, requireSeat, seatsOf } from '../match/seats.js';
import { index } from '../match/shapes.js';
import type { Links } from './answers/table.js';
import type { Conflict } from './conflict.js';
import type { LinkName } from './requests.js';

export const tableShape = z.object({
  id: z.string(),
  version: index,
  /** Oldest first. */
  conflicts: z.array(z.string()),
  /** The players' links, each with the name of the seat that it last played. */
  links: z.array(z.string()),
  /** By holder, how often its key has been replaced. */
  reissues: z.record(z.string(), index),
});

/** A group's run of conflicts. Keys belong to it, so the same links open them all. */
export type Table = Readonly<z.infer<typeof tableShape>>;

/** Whose key it is: a player's link goes by its number. */
export type Holder = 'gm' | 'spectator' | number;

/** A conflict, and a key to its table. One key opens every conflict at that table. */
export interface Credentials {
  readonly id: string;
  readonly key: string;
}

export interface ConflictAtTable {
  readonly table: Table;
  readonly conflict: Conflict;
}

export function holdersOf(table: Table): Holder[] {
  return ['gm', 'spectator', ...table.links.keys()];
}

export function roleOf({ seating }: Conflict, holder: Holder): Role {
  return typeof holder === 'number' ? (seating[holder] ?? 'spectator') : holder;
}

/**
 * Unseats any link whose seat was undone, and gives a link to each seat that has none. With `byName`, one that is
 * watching under the seat's name takes it up again, so that a latecomer who is undone and brought back needs no new link.
 */
export function seatEveryone({ table, conflict }: ConflictAtTable, { byName = true } = {}): ConflictAtTable {
  const seats = seatsOf(conflict.match.frame.state);
  const links = [...table.links];
  const seating = links.map((_, link) => {
    const seat = conflict.seating[link] ?? null;
    return seat !== null && seat < seats.length ? seat : null;
  });
  const taken = new Set(seating);
  for (const [seat, { name }] of seats.entries()) {
    if (taken.has(seat)) continue;
    const watching = links.findIndex(
      (each, link) => byName && seating[link] === null && each.toLowerCase() === name.toLowerCase(),
    );
    seating[watching < 0 ? links.push(name) - 1 : watching] = seat;
  }
  return {
    table: links.length > table.links.length ? { ...table, links } : table,
    conflict: { ...conflict, ...movedDiscordIds(conflict, seating), seating },
  };
}

/**
 * Each Discord id goes with its player's link, or whoever next gets that seat's number would be called by it.
 * That of a link with no seat is kept for later.
 */
export function movedDiscordIds(
  before: Conflict,
  seating: Conflict['seating'],
): Pick<Conflict, 'discordIds' | 'unseatedDiscordIds'> {
  const discordIds: Record<string, string> = before.discordIds.gm ? { gm: before.discordIds.gm } : {};
  const unseatedDiscordIds: Record<string, string> = {};
  seating.forEach((seat, link) => {
    const id = before.discordIds[`${before.seating[link]}`] ?? before.unseatedDiscordIds[link];
    if (!id) return;
    if (seat === null) unseatedDiscordIds[link] = id;
    else discordIds[seat] ??= id;
  });
  return { discordIds, unseatedDiscordIds };
}

export function withKeysReplaced(table: Table, holders: readonly Holder[]): Table {
  const replaced = holders.map((holder) => [holder, (table.reissues[holder] ?? 0) + 1]);
  return { ...table, reissues: { ...table.reissues, ...Object.fromEntries(replaced) } };
}

/** Replaces a seat's keys, the spectators', or all. A link with no seat counts as a spectator's, since it shows the same. */
export function reissue({ table, conflict }: ConflictAtTable, link: LinkName): Table {
  if (typeof link === 'number') requireSeat(conflict.match.frame.state, link);
  const holders = holdersOf(table).filter((holder) => link === 'gm' || roleOf(conflict, holder) === link);
  return withKeysReplaced(table, holders);
}

export function linksOf({ table, conflict }: ConflictAtTable, keyOf: (holder: Holder) => string): Links {
  return {
    id: conflict.id,
    table: table.id,
    gmKey: keyOf('gm'),
    spectatorKey: keyOf('spectator'),
    seats: seatsOf(conflict.match.frame.state).map(({ name }, seat) => ({
      name,
      key: keyOf(conflict.seating.indexOf(seat)),
    })),
    links: table.links.map((name, link) => ({
      name,
      seat: conflict.seating[link] ?? null,
      key: keyOf(link),
    })),
  };
}

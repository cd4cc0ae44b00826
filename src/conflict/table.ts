import * as z from 'zod';
import type { LinkName, Links } from '../api/types.js';
import { type Role, requireSeat, seatsOf } from '../table/seats.js';
import { index } from '../table/shapes.js';
import type { Conflict } from './conflict.js';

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

export interface Sitting {
  readonly table: Table;
  readonly conflict: Conflict;
}

export function holdersOf(table: Table): Holder[] {
  return ['gm', 'spectator', ...table.links.keys()];
}

export function roleOf({ seating }: Conflict, holder: Holder): Role {
  return typeof holder === 'number' ? (seating[holder] ?? 'spectator') : holder;
}

/** Gives a new link to each seat that has none, and unseats any whose seat was undone. */
export function seatEveryone({ table, conflict }: Sitting): Sitting {
  const seats = seatsOf(conflict.match.frame.state);
  const seating = table.links.map((_, link) => {
    const seat = conflict.seating[link] ?? null;
    return seat !== null && seat < seats.length ? seat : null;
  });
  const taken = new Set(seating);
  const empty = [...seats.keys()].filter((seat) => !taken.has(seat));
  const links = [...table.links, ...empty.map((seat) => seats[seat].name)];
  return {
    table: empty.length > 0 ? { ...table, links } : table,
    conflict: { ...conflict, seating: [...seating, ...empty] },
  };
}

/** A link with no seat shows what the spectators' does, so the two are replaced together. */
export function reissue({ table, conflict }: Sitting, link: LinkName): Table {
  if (typeof link === 'number') requireSeat(conflict.match.frame.state, link);
  const reissues = { ...table.reissues };
  for (const holder of holdersOf(table))
    if (link === 'gm' || roleOf(conflict, holder) === link) reissues[holder] = (reissues[holder] ?? 0) + 1;
  return { ...table, reissues };
}

export function without(table: Table, id: string): Table {
  return { ...table, version: table.version + 1, conflicts: table.conflicts.filter((each) => each !== id) };
}

export function linksOf({ table, conflict }: Sitting, keyOf: (holder: Holder) => string): Links {
  return {
    id: conflict.id,
    table: table.id,
    gmKey: keyOf('gm'),
    spectatorKey: keyOf('spectator'),
    seats: seatsOf(conflict.match.frame.state).map(({ name }, seat) => ({
      name,
      key: keyOf(conflict.seating.indexOf(seat)),
    })),
  };
}

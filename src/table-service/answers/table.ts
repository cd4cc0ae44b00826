import * as z from 'zod';
import type { DataOf } from '../data-of.js';
import { int, pair, result, text, time } from './fields.js';

/** Every key to a conflict. Only the GM is given these. */
export const linksShape = z.object({
  id: text,
  table: text,
  gmKey: text,
  spectatorKey: text,
  /** By seat. Reinforcements add to it, so ask again when a view's seats change. */
  seats: z.array(z.object({ name: text, key: text })),
  /** A link's number is its place in the list, and never changes. */
  links: z
    .array(z.object({ name: text, seat: int.nullable(), key: text }))
    .describe('Every player’s link, with the name that it last played and its seat here, if it has one.'),
});

export const tableSummaryShape = z.object({
  table: text,
  holder: z.enum(['gm', 'spectator', 'player']),
  current: text.describe('The id of the latest conflict.'),
  /** Oldest first. */
  conflicts: z.array(
    z.object({
      id: text,
      title: text,
      system: z.enum(['wager', 'skirmish']),
      sides: pair(text),
      round: int,
      result: result.nullable(),
      updatedAt: time,
    }),
  ),
});

export type Links = DataOf<typeof linksShape>;
export type TableSummary = DataOf<typeof tableSummaryShape>;
export type ConflictSummary = TableSummary['conflicts'][number];

import * as z from 'zod';
import { list } from '../input/shapes.js';
import { index } from '../match/shapes.js';
import { flag, int, result, text, time } from '../tables/answers/fields.js';
import type { DataOf } from '../tables/data-of.js';
import { KINDS } from './entries.js';
import { idShape } from './ids.js';
import { CAMPAIGN_LIMITS } from './limits.js';

// What a campaign's requests and answers hold.

export const CAMPAIGN_FORMAT = 'tiltyard-campaign';
export const CAMPAIGN_VERSION = 1;

const MOST_ENTRIES = Object.values<number>(CAMPAIGN_LIMITS.entries).reduce((sum, most) => sum + most);

function entriesOf<T>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return list(entry, 0, MOST_ENTRIES, 'entries');
}

const data = z
  .record(z.string(), z.unknown())
  .describe('Its fields depend on its kind: see docs/formats.md.');
const entryShape = z.strictObject({ kind: z.enum(KINDS), id: idShape, data });

const editShape = entryShape.extend({
  base: data.nullable().optional().describe('Its data as you last read it. Leave it out for a new entry.'),
  data: data.nullable().describe('What it should be. Null deletes it.'),
});

export const newCampaignShape = z.strictObject({ name: text, entries: entriesOf(entryShape).optional() });
export const campaignFileShape = z.strictObject({
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.literal(CAMPAIGN_VERSION),
  entries: entriesOf(entryShape),
});
export const editsShape = z.strictObject({
  edits: entriesOf(editShape).describe('All are made, or none.'),
  since: index
    .optional()
    .describe('The answer has what changed after this revision. Left out, it has everything.'),
});
export const sinceQueryShape = z.object({
  since: z
    .string()
    .regex(/^\d{0,15}$/, 'give a revision')
    .optional(),
});
export const startShape = z.strictObject({ encounter: idShape });
export const followShape = z.strictObject({ key: text.max(200).describe('The GM’s key to the table.') });
export const campaignReissueShape = z.strictObject({
  character: idShape
    .nullable()
    .describe('Whose player’s key to replace. Null replaces the GM’s, and so every key.'),
});

const fightFields = {
  table: text,
  title: text,
  result: result.nullable(),
  playing: flag.describe('It has neither ended nor been deleted.'),
  key: text.nullable().describe('This holder’s key to its table. Null if that has been reissued there.'),
};

export const contentsShape = z.object({
  id: text,
  revision: int,
  entries: z.array(entryShape).describe('Those that are new or changed.'),
  kept: z.array(text).nullable().describe('The id of every entry, if any may have been deleted.'),
  fights: z
    .array(z.object({ ...fightFields, startedAt: time, encounter: text.nullable(), party: z.array(text) }))
    .describe('Newest first.'),
});

export const campaignLinksShape = z.object({
  id: text,
  gmKey: text,
  players: z.array(z.object({ character: text, name: text, key: text })),
});

export const playerViewShape = z.object({
  campaign: text.describe('Its name.'),
  character: data,
  summary: z.object({ name: text, sheet: text, stats: text, health: text, injuries: int, endurance: int }),
  fights: z
    .array(z.object(fightFields))
    .describe('Their latest, and then any others that are still being played.'),
});

export type Edit = DataOf<typeof editShape>;
export type NewEntry = DataOf<typeof entryShape>;
export type Contents = DataOf<typeof contentsShape>;
export type CampaignLinks = DataOf<typeof campaignLinksShape>;
export type PlayerView = DataOf<typeof playerViewShape>;

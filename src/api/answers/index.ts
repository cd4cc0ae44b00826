import * as z from 'zod';
import { RECORD_FORMAT } from '../../match/format.js';
import { type ConflictRecord, inputShape } from '../../match/record.js';
import type { ConflictSummary, Facts, Links, PlayerLink, TableSummary } from '../types.js';
import { flag, int, objectOf, pair, result, text, time } from './fields.js';
import { adviceShape, oddsShape } from './figures.js';
import { skirmishRules, skirmishScenario } from './skirmish.js';
import { choice, logEntry, seatPrompt, viewShape } from './view.js';
import { wagerRules, wagerScenario } from './wager.js';

// What the routes answer, for the OpenAPI description. Answers may gain fields.

export { adviceShape, oddsShape, viewShape };

export const errorShape = z.object({ error: z.object({ code: text, message: text }) });
export const okShape = z.object({ ok: z.literal(true) });
export const logShape = z.object({ log: z.array(logEntry).describe('Oldest first. Empty before entry 1.') });

export const factsShape = objectOf<Facts>({
  kind: z.literal('server'),
  hostKeyNeeded: flag,
  address: text.nullable(),
  shared: flag,
  addresses: z.array(objectOf<Facts['addresses'][number]>({ address: text, network: text })),
  channels: z.array(text),
});

export const linksShape = objectOf<Links>({
  id: text,
  table: text,
  gmKey: text,
  spectatorKey: text,
  seats: z.array(objectOf<Links['seats'][number]>({ name: text, key: text })),
  links: z
    .array(objectOf<PlayerLink>({ name: text, seat: int.nullable(), key: text }))
    .describe('Every player’s link, with the name that it last played and its seat here, if it has one.'),
});

export const tableSummaryShape = objectOf<TableSummary>({
  table: text,
  holder: z.enum(['gm', 'spectator', 'player']),
  current: text.describe('The id of the latest conflict.'),
  conflicts: z.array(
    objectOf<ConflictSummary>({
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

export const recordShape = objectOf<ConflictRecord>({
  format: z.literal(RECORD_FORMAT),
  version: int,
  scenario: z.union([wagerScenario, skirmishScenario]),
  inputs: z.array(inputShape),
});

/** The shapes that the description gives once, by name. */
export const NAMED_SHAPES: Readonly<Record<string, z.ZodType>> = {
  View: viewShape,
  Links: linksShape,
  Error: errorShape,
  Facts: factsShape,
  Table: tableSummaryShape,
  Record: recordShape,
  Odds: oddsShape,
  Advice: adviceShape,
  Log: logShape,
  LogEntry: logEntry,
  SeatPrompt: seatPrompt,
  Choice: choice,
  WagerRules: wagerRules,
  SkirmishRules: skirmishRules,
};

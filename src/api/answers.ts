import * as z from 'zod';
import { campaignFileShape, campaignLinksShape, contentsShape } from '../campaign/shapes.js';
import { RECORD_FORMAT } from '../match/format.js';
import { type ConflictRecord, inputShape } from '../match/record.js';
import { flag, int, objectOf, text } from '../table-service/answers/fields.js';
import { adviceShape, oddsShape } from '../table-service/answers/figures.js';
import { skirmishRules, skirmishScenario } from '../table-service/answers/skirmish.js';
import { linksShape, tableSummaryShape } from '../table-service/answers/table.js';
import { choice, logEntry, seatPrompt, viewShape } from '../table-service/answers/view.js';
import { wagerRules, wagerScenario } from '../table-service/answers/wager.js';
import type { DataOf } from '../table-service/data-of.js';

// What the routes answer, for the OpenAPI description. Answers may gain fields.

export const errorShape = z.object({ error: z.object({ code: text, message: text }) });
export const okShape = z.object({ ok: z.literal(true) });
export const logShape = z.object({ log: z.array(logEntry).describe('Oldest first. Empty before entry 1.') });

export const factsShape = z.object({
  kind: z.literal('server'),
  hostKeyNeeded: flag,
  /** What invitations should start with, such as `http://192.168.1.20:8374/`. Null: the page's own address. */
  address: text.nullable(),
  /** Whether other devices can reach it. False without `--lan` or `--url`. */
  shared: flag,
  /** With `--lan` and no `--url`, every address that invitations could start with, likeliest first. */
  addresses: z.array(z.object({ address: text, network: text })),
  /** The Discord channels that a GM may pick from. */
  channels: z.array(text),
});

/** `local`: there is no server, games live only in this browser, and links open nowhere else. */
export type Facts = Omit<DataOf<typeof factsShape>, 'kind'> & { readonly kind: 'server' | 'local' };

export const recordShape = objectOf<ConflictRecord>({
  format: z.literal(RECORD_FORMAT),
  version: int,
  begunIn: int.optional().describe('The format that the game was begun in, if that is an earlier one.'),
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
  Campaign: contentsShape,
  CampaignLinks: campaignLinksShape,
  CampaignFile: campaignFileShape,
};

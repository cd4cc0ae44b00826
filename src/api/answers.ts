import * as z from 'zod';
import * as shapes from '../table/shapes.js';
import { discordIdsShape, postSettingsShape } from './schemas.js';

// What the routes answer, for the OpenAPI description. Answers may gain fields.

const time = z.number().describe('Milliseconds since 1970.');
const result = z.enum(['first', 'second', 'draw', 'stalemate']).nullable();
const system = z.enum(['wager', 'skirmish']);
const choice = z.looseObject(shapes.choice.shape);

export const errorShape = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
export const okShape = z.object({ ok: z.literal(true) });

export const factsShape = z.looseObject({
  hostKeyNeeded: z.boolean(),
  address: z.string().nullable(),
  shared: z.boolean(),
  addresses: z.array(z.object({ address: z.string(), network: z.string() })),
  channels: z.array(z.string()),
});

export const linksShape = z.looseObject({
  id: z.string(),
  table: z.string(),
  gmKey: z.string(),
  spectatorKey: z.string(),
  seats: z.array(z.looseObject({ name: z.string(), key: z.string() })),
});

export const tableSummaryShape = z.looseObject({
  table: z.string(),
  holder: z.enum(['gm', 'spectator', 'player']),
  current: z.string().describe('The id of the latest conflict.'),
  conflicts: z.array(
    z.looseObject({ id: z.string(), title: z.string(), system, round: z.int(), result, updatedAt: time }),
  ),
});

const entry = z.looseObject({
  id: z.int(),
  round: z.int(),
  at: time.nullable(),
  event: z.looseObject({ type: z.string() }),
  lines: z.array(z.object({ text: z.string(), detail: z.array(z.string()) })),
  undone: z.boolean(),
});

export const logShape = z.looseObject({
  log: z.array(entry).describe('Oldest first. Empty before entry 1.'),
});

const prompt = z.looseObject({
  id: z.string(),
  kind: z.enum(['bet', 'turn', 'benefit', 'dice']),
  seat: z.int().optional(),
  choices: z.array(choice).optional().describe('Every legal choice. A dice prompt has none.'),
});

export const viewShape = z.looseObject({
  id: z.string(),
  table: z.string(),
  version: z.int().describe('Grows with every change.'),
  revision: z.int().describe('Grows with every input to the record.'),
  previous: z.string().nullable(),
  next: z.string().nullable().describe('The conflict that follows, which the same key opens.'),
  role: z.union([z.enum(['gm', 'spectator']), z.int()]),
  system,
  rules: z.looseObject({}),
  round: z.int(),
  label: z.string().nullable(),
  result,
  sides: z.array(
    z.looseObject({ name: z.string(), stakes: z.string().nullable(), tokens: z.int().optional() }),
  ),
  fighters: z
    .array(z.looseObject({ id: z.int(), name: z.string(), side: z.int(), seat: z.int(), status: z.string() }))
    .optional(),
  seats: z.array(
    z.looseObject({ name: z.string(), side: z.int(), status: z.enum(['due', 'sealed', 'idle']) }),
  ),
  prompt: prompt.nullable().describe('What this key has to answer.'),
  seatPrompts: z.array(prompt).describe('For the GM: each seat’s prompt.'),
  sealed: z.array(z.looseObject({ seat: z.int(), prompt: z.string(), choice: choice.nullable() })),
  post: postSettingsShape,
  deadline: z
    .looseObject({ at: time.nullable(), left: z.number().nullable(), fallback: z.string() })
    .nullable(),
  latestEnd: time.nullable(),
  gate: z.looseObject({ narrated: z.array(z.boolean()) }).nullable(),
  seen: z.int().nullable(),
  oddsOffered: z.boolean(),
  notices: z.looseObject({ channel: z.string().nullable(), discordIds: discordIdsShape }).nullable(),
  log: z.array(entry),
});

export const recordShape = z.looseObject({
  format: z.literal('tiltyard-record'),
  version: z.int(),
  scenario: z.looseObject({}),
  inputs: z.array(z.looseObject({ type: z.string() })),
});

export const oddsShape = z.looseObject({
  revision: z.int(),
  odds: z.looseObject({
    method: z.enum(['exact', 'solved', 'simulated']),
    score: z.number(),
    first: z.number(),
    second: z.number(),
    draw: z.number(),
    stalemate: z.number(),
    rounds: z.number().nullable(),
  }),
});

export const adviceShape = z.looseObject({
  revision: z.int(),
  choices: z.array(
    z.looseObject({
      side: z.int(),
      mix: z.array(z.looseObject({ choice, probability: z.number(), cost: z.number() })),
    }),
  ),
});

import * as z from 'zod';
import type { Line } from '../../core/words.js';
import { NOTICES, type Notice, type Settings } from '../../match/inputs.js';
import type { LogEntry } from '../../match/log.js';
import type { TableEvent } from '../../match/match.js';
import * as shapes from '../../match/shapes.js';
import type { DicePrompt, SealedView, SeatView, TableView, UndoView } from '../../match/view.js';
import { discordIdsShape, postSettingsShape } from '../schemas.js';
import type { ConflictFrame, ConflictView, DeadlineView, Notices, Stopped } from '../types.js';
import {
  type Fields,
  flag,
  int,
  ints,
  objectOf,
  pair,
  result,
  side,
  text,
  time,
  variantsOf,
} from './fields.js';
import { benefitPrompt, skirmishBoard, skirmishChoice, skirmishEvent, turnPrompt } from './skirmish.js';
import { betPrompt, wagerBoard, wagerChoice, wagerEvent } from './wager.js';

export const choice = z.union([wagerChoice, skirmishChoice]);

const tableEvent = variantsOf<TableEvent>({
  say: { seat: int.nullable(), text },
  notice: {
    notice: z.enum(Object.keys(NOTICES) as Notice[]),
    seats: ints.optional().describe('Whom it is about. Empty for the GM alone.'),
  },
  'typed-dice': {},
  player: { seat: int, player: shapes.player },
  orders: { seat: int, orders: shapes.orders, standing: flag.optional() },
  settings: { settings: shapes.settings },
  undo: { since: int, what: text },
  redo: { what: text },
  'cut-off': { rounds: int },
  diverged: { round: int },
});

export const logEntry = objectOf<LogEntry>({
  id: int,
  round: int,
  at: time.nullable(),
  event: z.union([wagerEvent, skirmishEvent, tableEvent]),
  lines: z.array(objectOf<Line>({ text, detail: z.array(text) })),
  undone: flag,
});

const dicePrompt = objectOf<DicePrompt>({
  kind: z.literal('dice'),
  id: text,
  count: int,
  sides: int,
  rollers: z.array(text),
  target: text.nullable(),
  run: z.array(objectOf<DicePrompt['run'][number]>({ name: text, count: int })),
});

export const seatPrompt = z.union([betPrompt, turnPrompt, benefitPrompt]);
const undo = objectOf<UndoView>({ text }).nullable();

const table: Fields<TableView> = {
  title: text.nullable(),
  role: z.union([z.enum(['gm', 'spectator']), int]),
  revision: int.describe('Grows with every input to the record.'),
  round: int,
  result: result.nullable(),
  settings: objectOf<Settings>(shapes.settings.required().shape),
  seats: z.array(
    objectOf<SeatView>({
      name: text,
      side,
      player: shapes.player,
      orders: shapes.orders,
      status: z.enum(['due', 'sealed', 'idle']),
      again: z.enum(['undo', 'redo', 'change']).nullable().describe('Why it must choose again.'),
    }),
  ),
  diceDue: flag,
  prompt: z.union([seatPrompt, dicePrompt]).nullable().describe('What this key has to answer.'),
  seatPrompts: z.array(seatPrompt).describe('For the GM: each seat’s prompt.'),
  sealed: z.array(
    objectOf<SealedView>({ seat: int, prompt: text, choice: choice.nullable(), canWithdraw: flag }),
  ),
  canUndo: flag,
  undo: undo.describe('For the GM: what an undo would do.'),
  redo: undo.describe('For the GM: what a redo would do.'),
  oddsWithheld: text.nullable().describe('Why this key has no odds. For the GM, why the players have none.'),
  computerSeesHidden: flag,
  log: z.array(logEntry),
};

const frame: Fields<ConflictFrame> = {
  id: text,
  table: text,
  version: int.describe('Grows with every change.'),
  previous: text.nullable(),
  next: text.nullable().describe('The conflict that follows, which the same key opens.'),
  stopped: objectOf<Stopped>({ cause: z.enum(['abandoned', 'full']), text })
    .nullable()
    .describe('Why it waits for nobody, although it has no result.'),
  post: postSettingsShape,
  label: text.nullable(),
  deadline: objectOf<DeadlineView>({
    at: time.nullable(),
    left: z.number().nullable(),
    fallback: text,
  }).nullable(),
  latestEnd: time.nullable(),
  gate: objectOf<NonNullable<ConflictFrame['gate']>>({ narrated: pair(flag) }).nullable(),
  seen: int.nullable(),
  oddsOffered: flag,
  notices: objectOf<Notices>({
    channel: text.nullable(),
    discordIds: discordIdsShape,
    fault: text.nullable().describe('Why the channel is not getting its messages.'),
  }).nullable(),
};

export const viewShape: z.ZodType<ConflictView> = z.union([
  z.object({ ...frame, ...table, ...wagerBoard }),
  z.object({ ...frame, ...table, ...skirmishBoard }),
]);

import * as z from 'zod';
import type { Fallback } from '../../core/system.js';
import type { Line } from '../../core/words.js';
import { NOTICES, type Notice, type Settings } from '../../match/inputs.js';
import type { LogEntry } from '../../match/log.js';
import type { TableEvent } from '../../match/match.js';
import * as shapes from '../../match/shapes.js';
import type { DicePrompt, SealedView, SeatView, TableView, UndoView, View } from '../../match/view.js';
import type { DataOf } from '../data-of.js';
import { discordIdsShape, postSettingsShape } from '../requests.js';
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
  ability: text.optional().describe('What the attack is made with, if not the weapon.'),
  status: text.optional().describe('The status that this roll may end, if it is such a roll.'),
  run: z.array(
    objectOf<DicePrompt['run'][number]>({
      name: text,
      count: int,
      target: text.optional(),
      status: text.optional(),
    }),
  ),
  undoneFaces: ints.describe(
    'The faces that were typed in for these rolls, if an undo has just taken them back.',
  ),
});

export const seatPrompt = z.union([betPrompt, turnPrompt, benefitPrompt]);
const undo = objectOf<UndoView>({ text }).nullable();

const inMatch: Fields<TableView> = {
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
      subdue: flag,
      arrived: int.describe('The id of the log entry that tells of its arrival, or 0.'),
      status: z.enum(['due', 'sealed', 'idle']),
      again: z.enum(['undo', 'redo', 'change']).nullable().describe('Why it must choose again.'),
    }),
  ),
  diceDue: flag,
  prompt: z.union([seatPrompt, dicePrompt]).nullable().describe('What this key has to answer.'),
  seatPrompts: z.array(seatPrompt).describe('For the GM: each seat’s prompt.'),
  coveredPrompts: z
    .array(seatPrompt)
    .nullable()
    .describe('For the GM, while anyone is hidden: `seatPrompts` with only what a spectator may know.'),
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

const stopped = z.object({
  /** `abandoned`: the table has gone on to its next conflict. `full`: its record is at the server's limit. */
  cause: z.enum(['abandoned', 'full']),
  text,
});

const deadline = z.object({
  /** Null while paused. */
  at: time.nullable(),
  /** The milliseconds that will be left on resuming. Null unless paused. */
  left: z.number().nullable(),
  /** What will happen then, as a sentence. */
  fallback: text,
});

/** What a table adds to a match's view. */
const atTable = z.object({
  id: text,
  table: text,
  version: int.describe('Grows with every change.'),
  previous: text.nullable(),
  next: text.nullable().describe('The conflict that follows, which the same key opens.'),
  stopped: stopped.nullable().describe('Why it waits for nobody, although it has no result.'),
  post: postSettingsShape,
  fallbacks: z
    .array(objectOf<Fallback>({ name: text, label: text }))
    .describe('What a deadline can play for whoever misses it. The default is first.'),
  /** This round's story label. The log's round headings carry theirs already. */
  label: text.nullable(),
  /** Null unless there is a deadline and a person is being waited for. */
  deadline: deadline.nullable(),
  /** For a wager with `maxRounds` and a running deadline: when it ends if every wait takes its full time. */
  latestEnd: time.nullable(),
  /** While bets wait for the GM's bonus, whether each side has said what it does. No seat has a prompt then. */
  gate: z.object({ narrated: pair(flag) }).nullable(),
  /** The id of the last log entry that this role marked as read: 0 if none, null for a spectator. */
  seen: int.nullable(),
  /** Whether this role may ask for odds now, and a seat or the GM for advice. */
  oddsOffered: flag,
  /** For the GM only. */
  notices: z
    .object({
      channel: text.nullable(),
      discordIds: discordIdsShape,
      fault: text.nullable().describe('Why the channel is not getting its messages.'),
    })
    .nullable(),
});

export type Stopped = DataOf<typeof stopped>;
export type DeadlineView = DataOf<typeof deadline>;
/** All that one key may see of a conflict. */
export type ConflictView = View & DataOf<typeof atTable>;

export const viewShape: z.ZodType<ConflictView> = z.union([
  atTable.extend({ ...inMatch, ...wagerBoard }),
  atTable.extend({ ...inMatch, ...skirmishBoard }),
]);

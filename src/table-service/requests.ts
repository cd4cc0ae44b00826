import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { type Command, commandShape } from '../match/command-schema.js';
import * as shapes from '../match/shapes.js';
import type { DataOf } from './data-of.js';
import { hasCode, ServiceError } from './errors.js';
import { DISCORD_ID, POST_LIMITS } from './post-limits.js';

// What a request may hold.

const { labels: MOST_LABELS, labelLength: LONGEST_LABEL } = POST_LIMITS;

const label = shapes.name.max(LONGEST_LABEL, `it is past the limit of ${LONGEST_LABEL} characters`);
const seatNumber = shapes.index.max(LIMITS.fighters - 1);

const deadlineRuleShape = z.strictObject({
  /** The time allowed for each wait: a wager's round, or a skirmish's turn. */
  hours: z
    .number()
    .min(1 / 3_600, 'it must be at least a second')
    .max(POST_LIMITS.hours, 'it is past the limit of a year'),
  /** How long before it the one reminder goes. Left out, a quarter of `hours`; 0 for none. */
  reminderHours: z.number().min(0).optional(),
  /** What is played for whoever misses it: one of the system's `fallbacks`, and the first if left out. */
  fallback: shapes.name.optional(),
});

/** How a conflict is played by post. Everyone may see these. */
export const postSettingsShape = z.strictObject({
  deadline: deadlineRuleShape.nullable(),
  /** Stops the deadline's clock and the reminder. Moves are still taken. Never true without a `deadline`. */
  paused: z.boolean(),
  /** Bets wait each round until the GM has given any bonus and sent `open-bets`. */
  bonusFirst: z.boolean(),
  /** `{word: 'week', from: 3}` labels round 1 "week 3", round 2 "week 4", and so on. */
  calendar: z.strictObject({ word: label, from: z.int().min(-1e6).max(1e6) }).nullable(),
  /** Labels of single rounds, by round. They outrank `calendar`. */
  labels: z
    .record(z.string().regex(/^[1-9]\d{0,6}$/), label)
    .refine((labels) => Object.keys(labels).length <= MOST_LABELS, `it is past the limit of ${MOST_LABELS}`),
});

/** Discord user ids, by seat number or `gm`. */
export const discordIdsShape = z.record(
  z.string().regex(/^(gm|0|[1-9]\d{0,2})$/),
  z.string().trim().regex(DISCORD_ID, 'a Discord id is 17 to 20 digits, not a user name'),
);

/** A field that is left out stays as it is. `labels` and `discordIds` are replaced whole. */
const postChangesShape = postSettingsShape
  .extend({
    /** Whoever runs the server names its channels, and tells the GM the code. */
    channel: z.strictObject({ name: shapes.name, code: z.string().trim().max(200) }).nullable(),
    discordIds: discordIdsShape,
  })
  .partial();

export const newConflictShape = z.strictObject({
  scenario: z
    .union(
      [z.looseObject({}), z.string()],
      'send {"scenario": …}, with an object or with YAML text in a string',
    )
    .describe('As in a scenario file: its data, or its YAML text.'),
  settings: shapes.settings.optional(),
  /** By seat. A person plays any left out. */
  players: z.array(shapes.player).max(LIMITS.fighters).optional(),
  post: postChangesShape.optional(),
});

/**
 * `settings` and `post` carry over, but for labels and a fallback, which belong to one conflict. With no `players`,
 * the computer keeps the seats and sides that it had. Links may share a seat, and a seat that nobody takes gets a new link.
 */
export const nextConflictShape = newConflictShape.extend({
  seats: z
    .array(seatNumber.nullable())
    .max(LIMITS.fighters)
    .optional()
    .describe('By old seat, the new seat for its link, or null to watch. Left out, names are matched.'),
  links: z
    .array(seatNumber.nullable())
    .optional()
    .describe('In place of `seats`: by link, its new seat, or null to watch.'),
});

const postCommandShapes = [
  z.strictObject({ type: z.literal('post'), post: postChangesShape }),
  // Under `bonusFirst`: the bonuses for this round are given, and bets may be sealed.
  z.strictObject({ type: z.literal('open-bets'), round: shapes.index }),
] as const;

export const conflictCommandShape = z.discriminatedUnion('type', [
  ...commandShape.options,
  ...postCommandShapes,
]);

/** Whoever has the old key must not be able to guess it, or they could ask for the new one too. */
export const nonceShape = z
  .string()
  .min(20, 'give at least 20 random characters')
  .max(200)
  .optional()
  .describe('A random secret. If the GM’s new key is lost on the way, the same request gives it again.');

/** Seat keys derive from the GM's, so reissuing `gm` replaces every link. */
export const reissueShape = z.strictObject({
  link: z.union([seatNumber, z.enum(['spectator', 'gm'])]),
  nonce: nonceShape,
});
export const seenShape = z.strictObject({ entry: shapes.index });

export const oddsQueryShape = z.object({
  estimate: z
    .enum(['true', 'false'])
    .optional()
    .describe('Give a quick, simulated estimate instead, if it is a skirmish.'),
});

const entryId = z
  .string()
  .regex(/^\d{0,15}$/, 'give an entry’s id')
  .optional();

export const logQueryShape = z.object({ before: entryId, after: entryId });

/** A scenario has a reader of its own, which takes anything. */
type WithScenario<Request> = Omit<Request, 'scenario'> & { readonly scenario: unknown };

export type DeadlineRule = DataOf<typeof deadlineRuleShape>;
export type PostSettings = DataOf<typeof postSettingsShape>;
export type PostChanges = DataOf<typeof postChangesShape>;
export type NewConflict = WithScenario<DataOf<typeof newConflictShape>>;
export type NextConflict = WithScenario<DataOf<typeof nextConflictShape>>;
export type ConflictCommand = Command | DataOf<(typeof postCommandShapes)[number]>;
export type LinkName = DataOf<typeof reissueShape>['link'];

export function readRequest<T>(shape: z.ZodType<T>, data: unknown): T {
  return shapes.readShape(shape, data, 'The request', 'bad-input');
}

/** The sender's own id for a command, if it gave one. */
export function readReceipt(receipt: string | undefined): string | undefined {
  if (receipt === undefined || (receipt.length > 0 && receipt.length <= 64)) return receipt;
  throw new ServiceError('bad-input', 'An Idempotency-Key is 1 to 64 characters.');
}

/** The nonce of a reissue that was refused for its key. That key may have been replaced by this very request, sent before. */
export function nonceOfRefused(request: unknown, error: unknown): string | undefined {
  if (!hasCode(error, 'wrong-key')) return undefined;
  return z.object({ nonce: nonceShape }).safeParse(request).data?.nonce;
}

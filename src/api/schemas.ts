import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { commandShape, moveShape } from '../match/command-schema.js';
import * as shapes from '../match/shapes.js';
import { DISCORD_ID, POST_LIMITS } from './post-limits.js';

// What a request may hold.

const { labels: MOST_LABELS, labelLength: LONGEST_LABEL } = POST_LIMITS;

const label = shapes.name.max(LONGEST_LABEL, `it is past the limit of ${LONGEST_LABEL} characters`);
const seatNumber = shapes.index.max(LIMITS.fighters - 1);

export const postSettingsShape = z.strictObject({
  deadline: z
    .strictObject({
      hours: z
        .number()
        .min(1 / 3_600, 'it must be at least a second')
        .max(POST_LIMITS.hours, 'it is past the limit of a year'),
      reminderHours: z.number().min(0).optional(),
      fallback: shapes.name.optional(),
    })
    .nullable(),
  paused: z.boolean(),
  bonusFirst: z.boolean(),
  calendar: z.strictObject({ word: label, from: z.int().min(-1e6).max(1e6) }).nullable(),
  labels: z
    .record(z.string().regex(/^[1-9]\d{0,6}$/), label)
    .refine((labels) => Object.keys(labels).length <= MOST_LABELS, `it is past the limit of ${MOST_LABELS}`),
});

export const discordIdsShape = z.record(
  z.string().regex(/^(gm|0|[1-9]\d{0,2})$/),
  z.string().trim().regex(DISCORD_ID, 'a Discord id is 17 to 20 digits, not a user name'),
);

const postChangesShape = postSettingsShape
  .extend({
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
  players: z.array(shapes.player).max(LIMITS.fighters).optional(),
  post: postChangesShape.optional(),
});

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

export const conflictCommandShape = z.discriminatedUnion('type', [
  ...commandShape.options,
  z.strictObject({ type: z.literal('post'), post: postChangesShape }),
  z.strictObject({ type: z.literal('open-bets'), round: shapes.index }),
]);

export const reissueShape = z.strictObject({ link: z.union([seatNumber, z.enum(['spectator', 'gm'])]) });
export const seenShape = z.strictObject({ entry: shapes.index });
export { moveShape };

export function readRequest<T>(shape: z.ZodType<T>, data: unknown): T {
  return shapes.readShape(shape, data, 'The request', 'bad-input');
}

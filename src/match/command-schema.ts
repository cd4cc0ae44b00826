import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { normalName } from '../input/names.js';
import * as shapes from './shapes.js';

const prompt = z.string().max(100);

/** Names of actions and gear are as forgiving here as in a file. */
const known = shapes.name.overwrite(normalName);
const choice = shapes.choice.extend({ action: known, weapon: known.optional() });

const change = z.discriminatedUnion('type', [
  ...shapes.changes,
  /** `troop` is an entry under `fighters`, as a scenario file would give it. */
  z.strictObject({ type: z.literal('reinforce'), side: shapes.side, troop: z.unknown() }),
]);

/** A new sheet and new injuries for every fighter. */
const MOST_CHANGES = 2 * LIMITS.fighters;

export const moveShape = z.strictObject({
  prompt,
  choice,
  /** The seat that the GM moves for, by number or name. */
  seat: z.union([shapes.index, z.string()]).optional(),
  narration: shapes.narration.optional(),
  statName: shapes.name.optional(),
  stat: z.number().optional(),
});

export const commandShape = z.discriminatedUnion('type', [
  moveShape.extend({ type: z.literal('move') }),
  z.strictObject({ type: z.literal('withdraw'), prompt }),
  /** With no faces, the host rolls. */
  z.strictObject({ type: z.literal('roll'), prompt, faces: shapes.faces.optional() }),
  /** The dice of a prompt's `run`, or of its first few attacks, in order. */
  z.strictObject({
    type: z.literal('rolls'),
    prompt,
    faces: z.array(z.number()).min(1).max(LIMITS.fighters),
  }),
  z.strictObject({
    type: z.literal('say'),
    text: shapes.narration.min(1, 'it is empty'),
    seat: shapes.index.optional(),
  }),
  z.strictObject({ type: z.literal('change'), change }),
  /** They are taken in order, all or none, and undone as one. */
  z.strictObject({ type: z.literal('changes'), changes: z.array(change).min(1).max(MOST_CHANGES) }),
  z.strictObject({ type: z.literal('player'), seat: shapes.index, player: shapes.player }),
  z.strictObject({ type: z.literal('orders'), seat: shapes.index, orders: shapes.orders }),
  z.strictObject({ type: z.literal('settings'), settings: shapes.settings }),
  /** With the revision of the view that it was sent from, a double tap undoes one move. */
  z.strictObject({ type: z.literal('undo'), revision: shapes.index.optional() }),
  z.strictObject({ type: z.literal('redo'), revision: shapes.index.optional() }),
]);

/** What a person can ask of a table. */
export type Command = z.infer<typeof commandShape>;

export function readCommand(data: unknown): Command {
  return shapes.readShape(commandShape, data, 'The command', 'bad-input');
}

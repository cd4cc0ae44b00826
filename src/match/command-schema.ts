import * as z from 'zod';
import { LIMITS } from '../core/limits.js';
import { normalName } from '../parsing/names.js';
import * as shapes from './shapes.js';
import { tagged } from './shapes.js';

const prompt = z.string().max(100);
const round = shapes.index.optional();

/** Names of actions and gear are as forgiving here as in a file. */
const known = shapes.name.overwrite(normalName);
const choice = shapes.choice.extend({ action: known, weapon: known.optional(), ability: known.optional() });

const change = z.discriminatedUnion('type', [
  ...shapes.changes,
  /** `troop` is an entry under `fighters`, as a scenario file would give it. */
  tagged('reinforce', { side: shapes.side, troop: z.unknown(), gear: shapes.ownGear.optional() }),
]);

/** A new sheet and new injuries for every fighter. */
const MOST_CHANGES = 2 * LIMITS.fighters;

export const moveShape = z.strictObject({
  prompt,
  choice,
  also: shapes.also
    .optional()
    .describe('With an ability: the other fighters that it takes, in order. It then stops.'),
  /** The seat that the GM moves for, by number or name. */
  seat: z.union([shapes.index, z.string()]).optional(),
  narration: shapes.narration.optional(),
  statName: shapes.name.optional(),
  stat: z.number().optional(),
});

export const commandShape = z.discriminatedUnion('type', [
  moveShape.extend({ type: z.literal('move') }),
  tagged('withdraw', { prompt }),
  /** With no faces, the host rolls. */
  tagged('roll', { prompt, faces: shapes.faces.optional() }),
  /** The dice of a prompt's `run`, or of its first few attacks, in order. */
  tagged('rolls', { prompt, faces: shapes.runOfFaces }),
  tagged('say', { text: shapes.narration.min(1, 'it is empty'), seat: shapes.index.optional() }),
  /** With the `round` that it is meant for, a change is refused once another has begun. */
  tagged('change', { change, round }),
  /** They are taken in order, all or none, and undone as one. */
  tagged('changes', { changes: z.array(change).min(1).max(MOST_CHANGES), round }),
  tagged('player', { seat: shapes.index, player: shapes.player }),
  tagged('orders', { seat: shapes.index, orders: shapes.orders }),
  tagged('subdue', { seat: shapes.index, on: z.boolean() }),
  tagged('settings', { settings: shapes.settings }),
  /** With the revision of the view that it was sent from, a double tap undoes one move. */
  tagged('undo', { revision: shapes.index.optional() }),
  tagged('redo', { revision: shapes.index.optional() }),
]);

/** What a person can ask of a table. */
export type Command = z.infer<typeof commandShape>;

/** A change as a command gives it: the `troop` of reinforcements is not yet checked. */
export type WantedChange = z.infer<typeof change>;

export function readCommand(data: unknown): Command {
  return shapes.readShape(commandShape, data, 'The command', 'bad-input');
}

import * as z from 'zod';
import { TiltyardError } from '../core/errors.js';
import { resolveRecordedScenario } from '../scenario/resolve.js';
import type { Scenario } from '../scenario/scenario.js';
import { applyInput } from './apply.js';
import { itemsOf } from './chain.js';
import { looksLikeRecord, RECORD_FORMAT, RECORD_VERSION } from './format.js';
import { type Input, NOTICES, type Notice } from './inputs.js';
import { type Match, openMatch } from './match.js';
import * as shapes from './shapes.js';
import { tagged } from './shapes.js';
import { leastWeight, requireWithinMemory } from './weight.js';
import { atOnce, type Work } from './work.js';

/** A conflict as it is stored: whole rules rather than a preset's name, and faces rather than a seed. */
export interface ConflictRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  /** The format that the game was begun in, if that is an earlier one. */
  readonly begunIn?: number;
  readonly scenario: Scenario;
  readonly inputs: readonly Input[];
}

const NOT_A_RECORD = 'This is not a Tiltyard record. Playing a scenario makes one.';

const stamp = {
  by: z.union([z.enum(['gm', 'host']), shapes.index]),
  at: z.number().optional(),
  joined: z.boolean().optional(),
};

export const inputShape: z.ZodType<Input> = z.discriminatedUnion('type', [
  tagged('seal', { side: shapes.side, choice: shapes.choice, ...stamp }),
  z.strictObject({ type: z.literal(['withdraw', 'reprompt']), side: shapes.side, ...stamp }),
  tagged('picks', { picks: z.array(shapes.choice).max(2), also: shapes.also.optional(), ...stamp }),
  tagged('roll', { faces: shapes.faces, typed: z.boolean().optional(), ...stamp }),
  tagged('change', {
    change: z.discriminatedUnion('type', [
      ...shapes.changes,
      tagged('reinforce', { side: shapes.side, troop: shapes.troop, gear: shapes.ownGear.optional() }),
    ]),
    ...stamp,
  }),
  tagged('say', { seat: shapes.index.nullable(), text: shapes.narration, ...stamp }),
  tagged('notice', {
    notice: z.enum(Object.keys(NOTICES) as Notice[]),
    seats: z.array(shapes.index).optional(),
    faces: shapes.runOfFaces.optional(),
    ...stamp,
  }),
  tagged('player', { seat: shapes.index, player: shapes.player, ...stamp }),
  tagged('orders', { seat: shapes.index, orders: shapes.orders, standing: z.boolean().optional(), ...stamp }),
  tagged('subdue', { seat: shapes.index, on: z.boolean(), ...stamp }),
  tagged('settings', { settings: shapes.settings, ...stamp }),
  tagged('undo', {
    steps: shapes.index,
    seal: shapes.side.optional(),
    kept: z.array(shapes.side).max(2).optional(),
    restored: z.array(shapes.side).max(2).optional(),
    ...stamp,
  }),
  z.strictObject({ type: z.literal(['redo', 'cut-off']), ...stamp }),
  tagged('checkpoint', { round: shapes.index, tally: z.array(shapes.index), ...stamp }),
]);

function recordOf(
  { scenario, begunIn, inputs }: Match,
  sealed: readonly (Input | undefined)[],
): ConflictRecord {
  const kept = itemsOf(inputs)
    .filter((input) => input.type !== 'seal' || sealed.includes(input))
    .map((input): Input => (input.type === 'withdraw' ? { ...input, type: 'reprompt' } : input));
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    ...(begunIn < RECORD_VERSION && { begunIn }),
    scenario,
    inputs: kept,
  };
}

/** The record to hand on. It holds no pick that is unrevealed or was withdrawn. */
export function exportRecord(match: Match): ConflictRecord {
  return recordOf(match, []);
}

/** The record to resume from. It also holds any pick that is sealed, or that an undo would seal again, so keep it from the players. */
export function savedRecord(match: Match): ConflictRecord {
  return recordOf(
    match,
    [...match.sealed, ...match.voided].map((move) => move?.input),
  );
}

/** JSON with one input to a line, so that it can be read, compared and mended. */
export function stringifyRecord(record: ConflictRecord): string {
  return atOnce(recordText(record));
}

const LINES_AT_ONCE = 500;

/** `stringifyRecord`, a few lines at a time. They are joined as it goes, since a long record's would take much memory. */
export function* recordText({ inputs, ...heading }: ConflictRecord): Work<string> {
  let text = `${JSON.stringify(heading).slice(0, -1)},"inputs":[\n`;
  for (let start = 0; start < inputs.length; start += LINES_AT_ONCE) {
    const lines = inputs.slice(start, start + LINES_AT_ONCE).map((input) => JSON.stringify(input));
    text += (start > 0 ? ',\n' : '') + lines.join(',\n');
    yield;
  }
  return `${text}\n]}\n`;
}

export function parseRecord(text: string): Match {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    const damaged = 'The record is cut off or damaged: it is not complete JSON.';
    throw new TiltyardError('bad-record', looksLikeRecord(text) ? damaged : NOT_A_RECORD);
  }
  return openRecord(data);
}

/** Checks a record and plays it through. */
export function openRecord(data: unknown): Match {
  return atOnce(replaying(data));
}

/** `openRecord`, an input at a time. `check` may stop it after any input, by throwing. */
export function* replaying(data: unknown, check?: (match: Match) => void): Work<Match> {
  const heading = z
    .looseObject({
      format: z.literal(RECORD_FORMAT),
      version: z.int().min(1),
      begunIn: z.int().min(1).optional(),
    })
    .safeParse(data);
  if (!heading.success) throw new TiltyardError('bad-record', NOT_A_RECORD);
  const { version, begunIn = version, scenario, inputs } = heading.data;
  if (version > RECORD_VERSION) {
    throw new TiltyardError(
      'newer-record',
      `The record is in format ${version}, from a newer Tiltyard. This one reads up to format ${RECORD_VERSION}: upgrade to open it.`,
    );
  }
  if (!Array.isArray(inputs))
    throw new TiltyardError('bad-record', 'The record is damaged: it has no list of inputs.');
  requireWithinMemory(leastWeight(inputs.length));
  let match = openMatch(recordedScenario(scenario), begunIn);
  for (const [index, input] of inputs.entries()) {
    match = replayInput(match, input, index);
    check?.(match);
    yield;
  }
  return match;
}

function recordedScenario(data: unknown): Scenario {
  try {
    return resolveRecordedScenario(data);
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    throw new TiltyardError('bad-record', `The record is damaged in its scenario. ${error.message}`);
  }
}

function replayInput(match: Match, input: unknown, index: number): Match {
  try {
    return applyInput(match, shapes.readShape(inputShape, input, 'It', 'bad-record'));
  } catch (error) {
    if (!(error instanceof TiltyardError) || error.code === 'over-limit') throw error;
    const cause =
      match.divergedAt === null
        ? 'The record is damaged'
        : `The replay has differed from the record since round ${match.divergedAt}, and stops`;
    throw new TiltyardError('bad-record', `${cause} at input ${index + 1}. ${error.message}`);
  }
}

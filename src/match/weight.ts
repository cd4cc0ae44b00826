import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { grouped } from '../core/words.js';
import { systemOf } from './game.js';
import type { Input } from './inputs.js';
import type { Match } from './match.js';

const INPUT_BYTES = 500;
const POINTER_BYTES = 8;
const MOST_WEIGHT = LIMITS.recordInputs * INPUT_BYTES;

/** The least that a record of this many inputs can weigh. */
export function leastWeight(inputs: number): number {
  return inputs * INPUT_BYTES;
}

/** Refuses a history that would exhaust the memory. */
export function requireWithinMemory(weight: number): void {
  if (weight <= MOST_WEIGHT) return;
  throw new TiltyardError(
    'over-limit',
    `The game is too long to hold in memory. The limit is ${grouped(LIMITS.recordInputs)} inputs, or fewer in a fight of hundreds.`,
  );
}

/** Roughly the bytes of memory that an input adds. Every past state is kept, for undo and the log. */
export function weightOf(before: Match, after: Match, input: Input): number {
  if (input.type === 'say') return INPUT_BYTES + 2 * input.text.length;
  if (input.type === 'undo') return INPUT_BYTES + POINTER_BYTES * input.steps;
  return INPUT_BYTES + systemOf(after.scenario).copiedBytes(before.frame.state, after.frame.state);
}

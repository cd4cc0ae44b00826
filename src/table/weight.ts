import type { GameState } from './game.js';
import type { Input } from './inputs.js';
import type { Match } from './match.js';

const INPUT_BYTES = 500;
const POINTER_BYTES = 8;
/** A new field has a new turn order, and may have rebuilt every fighter. */
const FIGHTER_BYTES = 80;

/** The lists that a skirmish's state has copied, where it shares the rest with the one before. */
function copiedBytes(before: GameState, after: GameState): number {
  if (before.system !== 'skirmish' || after.system !== 'skirmish') return 0;
  const [was, now] = [before.position, after.position];
  const lists =
    Number(now.wounds.injuries !== was.wounds.injuries) +
    Number(now.wounds.insights !== was.wounds.insights) * 2 +
    Number(now.agenda !== was.agenda) * 2;
  return now.field.fighters.length * (lists * POINTER_BYTES + (now.field === was.field ? 0 : FIGHTER_BYTES));
}

/** Roughly the bytes of memory that an input adds. Every past state is kept, for undo and the log. */
export function weightOf(before: Match, after: Match, input: Input): number {
  if (input.type === 'say') return INPUT_BYTES + 2 * input.text.length;
  if (input.type === 'undo') return INPUT_BYTES + POINTER_BYTES * input.steps;
  return INPUT_BYTES + copiedBytes(before.frame.state, after.frame.state);
}

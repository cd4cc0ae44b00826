import { requireFaces } from '../core/dice.js';
import { TiltyardError } from '../core/errors.js';
import { type Side, sameChoice } from '../core/step.js';
import type { Rollers } from '../core/system.js';
import { counted } from '../core/words.js';
import { type Choice, type GameState, roundOf, stepGame, systemOf } from './game.js';
import { advance, enter, type Host } from './host.js';
import { joinedIf } from './inputs.js';
import { dicePromptId, type Match, playerOf, settledChoice } from './match.js';
import { seatDue } from './seats.js';

// Real dice, which the GM types in.

/** One roll of a run: whose it is, and how many dice. */
export interface Roll {
  readonly name: string;
  readonly count: number;
  /** Whom it is aimed at, if it is an ability's. */
  readonly target?: string;
  /** The status that it may end, if it is such a roll. */
  readonly status?: string;
}

export interface DicePrompt extends Rollers {
  readonly kind: 'dice';
  readonly id: string;
  readonly count: number;
  readonly sides: number;
  /** This roll, and those of its kind that are set to follow it this round with nobody asked anything. */
  readonly run: readonly Roll[];
  /** If an undo has taken these rolls back, the faces that were typed in for them, to be corrected. */
  readonly undoneFaces: readonly number[];
}

/** As many as anyone would roll in one handful and type in one go. */
const LONGEST_RUN = 50;

/** What the side whose turn it is will do, if orders or a habit settle it. */
function foreseenChoice(match: Match, state: GameState, side: Side): Choice | null | undefined {
  const { turns } = systemOf(state);
  const seat = seatDue(state, side);
  const settled = settledChoice(match, seat, state);
  if (settled) return settled;
  return playerOf(match, seat) === 'computer' ? turns?.habitualChoice(state, side) : null;
}

/** Attacks follow one another in a run, and so do rolls to end a status. Null for any other roll. */
function kindOf({ target, status }: Rollers): 'attack' | 'recovery' | null {
  return target !== null ? 'attack' : status ? 'recovery' : null;
}

/** The roll that is due, and those of its kind that would follow it this round, on the same die, if every die showed 1. */
function rollsInARow(match: Match, sides: number): Roll[] {
  const start = match.frame.state;
  const system = systemOf(start);
  const kind = kindOf(system.rollers(start));
  const longest = kind === null ? 1 : LONGEST_RUN;
  const run: Roll[] = [];
  for (let state = start; run.length < longest && roundOf(state) === roundOf(start); ) {
    const step = stepGame(state);
    if (step.kind === 'roll') {
      const due = system.rollers(state);
      const { rollers, target, ability, status } = due;
      if (step.dice.sides !== sides || kindOf(due) !== kind) break;
      const purpose = status ? { status } : ability && target ? { target } : {};
      run.push({ name: rollers.join(', then '), count: step.dice.count, ...purpose });
      state = step.resolve(Array(step.dice.count).fill(1)).state;
      continue;
    }
    const choice = step.kind === 'choose' && foreseenChoice(match, state, step.menus[0].side);
    if (!choice) break;
    state = step.resolve([choice]).state;
  }
  return run;
}

/** Null unless a roll is due. */
export function dicePrompt(match: Match): DicePrompt | null {
  const { step } = match;
  const { state } = match.frame;
  if (step.kind !== 'roll') return null;
  const { count, sides } = step.dice;
  return {
    kind: 'dice',
    id: dicePromptId(match),
    count,
    sides,
    ...systemOf(state).rollers(state),
    run: rollsInARow(match, sides),
    undoneFaces: match.frame.undoneFaces,
  };
}

/** Deals the faces out to the first rolls of a run. It refuses a wrong face, or a roll with only some of its dice. */
export function facesByRoll(
  { run, sides }: Pick<DicePrompt, 'run' | 'sides'>,
  faces: readonly number[],
): number[][] {
  const left = [...faces];
  const rolls: number[][] = [];
  for (const { count } of run) {
    if (left.length < count) break;
    rolls.push(left.splice(0, count));
    requireFaces({ count, sides }, rolls[rolls.length - 1]);
  }
  if (left.length === 0) return rolls;
  const total = run.reduce((sum, { count }) => sum + count, 0);
  const short = run[rolls.length];
  throw new TiltyardError(
    'illegal-roll',
    short && run.length > 1
      ? `${short.name} rolls ${short.count} dice, and has only ${left.length} of them.`
      : `This roll takes ${counted(total, 'die', 'dice')}, not ${faces.length}.`,
  );
}

/** Enters a run's dice, to be undone as one. It stops if a hit changes who attacks next, or with how many dice. */
export function enterRolls(start: Match, host: Host, faces: readonly number[]): Match {
  const prompt = dicePrompt(start) as DicePrompt;
  const rolls = facesByRoll(prompt, faces);
  let match = start;
  for (const [index, roll] of rolls.entries()) {
    if (index > 0) {
      match = advance(match, { ...host, maxSteps: undefined });
      const next = dicePrompt(match);
      if (!next || kindOf(next) !== kindOf(prompt) || !sameChoice(next.run[0], prompt.run[index]))
        return enter(match, host, 'host', {
          type: 'notice',
          notice: 'spare-dice',
          faces: rolls.slice(index).flat(),
        });
    }
    match = enter(match, host, 'gm', { type: 'roll', faces: roll, typed: true, ...joinedIf(index > 0) });
  }
  return match;
}

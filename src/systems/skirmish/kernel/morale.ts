import type { Dice } from '../../../core/dice.js';
import type { Result, Side } from '../../../core/step.js';
import { NOTHING, type Roll } from './effects.js';
import { type Position, standingOn } from './position.js';

// The bits of `Position.morale` for the first side. Each of the second side's is the next bit up.
/** It has had its first loss. */
const SHAKEN = 1;
/** It must test when this step ends. */
const DUE = 4;
const FLED = 16;

const SUMS = Array.from({ length: 11 }, (_, above) => ({
  faces: [Math.ceil(above / 2) + 1, Math.floor(above / 2) + 1],
  weight: 6 - Math.abs(above - 5),
}));

export const MORALE_DICE: Dice = { count: 2, sides: 6, classes: () => SUMS };

/** The place of these faces among the outcomes of a test: the side holds, or it flees. */
export function testOutcome(morale: number, [one, another]: readonly number[]): number {
  return one + another > morale ? 1 : 0;
}

/** By morale. */
export const MORALE_TESTS: readonly Roll[] = Array.from({ length: 13 }, (_, morale): Roll => {
  const outcomes = [NOTHING, [{ type: 'rout', amount: 0 } as const]].map((effects, index) => ({
    weight: SUMS.reduce(
      (sum, { faces, weight }) => sum + (testOutcome(morale, faces) === index ? weight : 0),
      0,
    ),
    benefits: 0,
    choices: [effects],
  }));
  return { outcomes: outcomes.filter(({ weight }) => weight > 0), all: 36 };
});

/** Adds fighters who are standing as they join the fight. */
export function addStrength({ field, cells }: Position, side: Side, standing: number): void {
  if (field.morale[side] !== null) cells[field.layout.strength + side] += standing;
}

/** Call it once the side has lost so many. */
export function countLosses(position: Position, side: Side, lost: number): void {
  if (position.field.morale[side] === null) return;
  const half = position.cells[position.field.layout.strength + side] / 2;
  const standing = standingOn(position, side);
  if (position.morale & (SHAKEN << side) && !(standing + lost > half && standing <= half)) return;
  position.morale |= (SHAKEN | DUE) << side;
  position.unsettled = true;
}

/** A side that the GM makes whole again before it has tested is as if it had lost nobody. */
export function countRecovery(position: Position, side: Side): void {
  if (
    position.morale & (DUE << side) &&
    standingOn(position, side) >= position.cells[position.field.layout.strength + side]
  )
    position.morale &= ~((SHAKEN | DUE) << side);
}

/** The first side that has a test to make. */
export function sideToTest({ morale }: Position): Side | null {
  return morale & DUE ? 0 : morale & (DUE << 1) ? 1 : null;
}

export function clearTest(position: Position, side: Side): void {
  position.morale &= ~(DUE << side);
}

export function rout(position: Position, side: Side): void {
  position.morale |= FLED << side;
}

export function hasFled({ morale }: Position, side: Side): boolean {
  return (morale & (FLED << side)) !== 0;
}

/** Forgets all but who has fled, which is all that matters once the fight is over. */
export function forgetTests(position: Position): void {
  position.morale &= FLED | (FLED << 1);
}

/** The result of the tests, once all are made. */
export function routResult(position: Position): Result | null {
  if (hasFled(position, 0)) return hasFled(position, 1) ? 'draw' : 'second';
  return hasFled(position, 1) ? 'first' : null;
}

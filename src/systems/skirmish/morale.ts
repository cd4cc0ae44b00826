import type { Dice } from '../../core/dice.js';
import { type Pair, type Result, type Side, withSide } from '../../core/step.js';
import { isStanding, type Wounds } from './attack.js';
import type { Field } from './field.js';

/** How each side's nerve stands. It changes only for a side that has a morale. */
export interface Morale {
  /** It has had its first loss. */
  readonly shaken: Pair<boolean>;
  /** It must test when this step ends. */
  readonly due: Pair<boolean>;
  readonly fled: Pair<boolean>;
  /** The side whose dice are to be rolled now. */
  readonly testing: Side | null;
}

const NEITHER: Pair<boolean> = [false, false];
export const STEADY: Morale = { shaken: NEITHER, due: NEITHER, fled: NEITHER, testing: null };

const SUMS = Array.from({ length: 11 }, (_, above) => ({
  faces: [Math.ceil(above / 2) + 1, Math.floor(above / 2) + 1],
  weight: 6 - Math.abs(above - 5),
}));

export const MORALE_DICE: Dice = { count: 2, sides: 6, classes: () => SUMS };

export function countStanding(field: Field, wounds: Wounds, side: Side): number {
  let standing = 0;
  for (const fighter of field.sides[side]) if (isStanding(wounds, fighter)) standing++;
  return standing;
}

/** `field` and `wounds` are as they stand once the side has lost so many. */
export function afterLosses(morale: Morale, field: Field, wounds: Wounds, side: Side, lost: number): Morale {
  if (field.morale[side] === null || lost <= 0) return morale;
  const half = field.strength[side] / 2;
  const standing = countStanding(field, wounds, side);
  if (morale.shaken[side] && !(standing + lost > half && standing <= half)) return morale;
  return { ...morale, shaken: withSide(morale.shaken, side, true), due: withSide(morale.due, side, true) };
}

/** A side that the GM makes whole again before it has tested is as if it had lost nobody. */
export function afterRecovery(morale: Morale, field: Field, wounds: Wounds, side: Side): Morale {
  if (!morale.due[side] || countStanding(field, wounds, side) < field.strength[side]) return morale;
  return { ...morale, shaken: withSide(morale.shaken, side, false), due: withSide(morale.due, side, false) };
}

export function breaks(field: Field, side: Side, [one, another]: readonly number[]): boolean {
  return one + another > (field.morale[side] as number);
}

export function afterTest(morale: Morale, side: Side, flees: boolean): Morale {
  return { ...morale, due: withSide(morale.due, side, false), fled: withSide(morale.fled, side, flees) };
}

/** Whether there is a test to make, or one just made to act on. */
export function isUnsettled({ due, testing }: Morale): boolean {
  return due[0] || due[1] || testing !== null;
}

/** The result of the tests, once all are made. */
export function rout({ fled: [first, second] }: Morale): Result | null {
  return first ? (second ? 'draw' : 'second') : second ? 'first' : null;
}

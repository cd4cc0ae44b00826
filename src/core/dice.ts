import { requireWhole, TiltyardError } from './errors.js';

/** All the rolls that the rules treat alike: one of them, and how many there are. */
export interface RollClass {
  readonly faces: readonly number[];
  readonly weight: number;
}

export interface Dice {
  readonly count: number;
  readonly sides: number;
  /** The weights add up to `sides ** count`. */
  classes(): readonly RollClass[];
}

/** A source of chance. It gives a whole number from 0 to `bound − 1`, each as likely as another. */
export type Random = (bound: number) => number;

export function rollDice(dice: Pick<Dice, 'count' | 'sides'>, random: Random): number[] {
  const faces: number[] = new Array(dice.count);
  for (let die = 0; die < dice.count; die++) faces[die] = random(dice.sides) + 1;
  return faces;
}

/** A real d10 shows its 10 as 0. */
export function faceMeant(typed: number, sides: number): number {
  return typed === 0 && sides === 10 ? 10 : typed;
}

export function requireFaces(dice: Pick<Dice, 'count' | 'sides'>, faces: readonly number[]): void {
  if (faces.length !== dice.count) {
    const wanted = `${dice.count} ${dice.count === 1 ? 'die' : 'dice'}`;
    throw new TiltyardError('illegal-roll', `This roll takes ${wanted}, not ${faces.length}.`);
  }
  for (const face of faces) requireWhole('illegal-roll', `A d${dice.sides}`, face, 1, dice.sides);
}

import type { Dice, RollClass } from '../../core/dice.js';
import { bySide, otherSide, type Pair, SIDES, type Side, type Term } from '../../core/step.js';
import { ALL_IN, type WagerRules } from './options.js';

export const FAILURE = 0;
export const SUCCESS = 1;
export const CRIT = 2;
export type Grade = typeof FAILURE | typeof SUCCESS | typeof CRIT;

const FACES: readonly number[] = Array.from({ length: 20 }, (_, index) => index + 1);

/** What is added to a side's die, given both actions. */
export function rollTerms(rules: WagerRules, side: Side, actions: Pair<string>, roleplay: number): Term[] {
  const own = actions[side];
  const opposing = actions[otherSide(side)];
  const action = own === ALL_IN ? { roll: rules.allInRoll, versus: {} } : rules.actions[own];
  const versus = Object.entries<number>(action.versus).find(([name]) => name === opposing)?.[1] ?? 0;
  return [
    { value: action.roll, label: own, owner: side },
    { value: versus, label: `against ${opposing}`, owner: side },
    { value: -roleplay, label: 'role-play', owner: side },
  ].filter((term) => term.value !== 0);
}

export function rollModifier(rules: WagerRules, side: Side, actions: Pair<string>, roleplay: number): number {
  return rollTerms(rules, side, actions, roleplay).reduce((total, term) => total + term.value, 0);
}

export function gradeDie(rules: WagerRules, die: number, modifier: number, stat: number): Grade {
  if (rules.twentyFails && die === 20) return FAILURE;
  const total = die + modifier;
  if ((rules.critOn === 'natural' ? die : total) < rules.critBelow) return CRIT;
  return total < stat || (rules.success === 'at-or-below' && total === stat) ? SUCCESS : FAILURE;
}

/** How many of the 20 faces give each grade. */
export function gradeCounts(rules: WagerRules, modifier: number, stat: number): [number, number, number] {
  const counts: [number, number, number] = [0, 0, 0];
  for (const die of FACES) counts[gradeDie(rules, die, modifier, stat)]++;
  return counts;
}

/** All of a voice that matters to a roll. */
export interface Rolling {
  readonly stat: number;
  readonly roleplay: number;
}

/** How a round's dice are judged, once both actions are known. */
export interface Grader {
  readonly modifiers: Pair<number>;
  grades(faces: Pair<number>): Pair<Grade>;
  /** A tied All In is rolled again, but only if some pair of dice could break the tie. */
  rerolls(grades: Pair<Grade>): boolean;
}

export function graderOf(rules: WagerRules, voices: Pair<Rolling>, actions: Pair<string>): Grader {
  const modifiers = bySide((side) => rollModifier(rules, side, actions, voices[side].roleplay));
  const failingFaces = (side: Side): number =>
    gradeCounts(rules, modifiers[side], voices[side].stat)[FAILURE];
  const canLose = (side: Side): boolean => failingFaces(side) > 0 && failingFaces(otherSide(side)) < 20;
  const breaksTies = rules.allInTie === 'reroll' && actions.includes(ALL_IN) && SIDES.some(canLose);
  return {
    modifiers,
    grades: (faces) => bySide((side) => gradeDie(rules, faces[side], modifiers[side], voices[side].stat)),
    rerolls: ([first, second]) => breaksTies && (first === FAILURE) === (second === FAILURE),
  };
}

/** The 20 faces, in groups of one kind. */
export function facesByKind(kindOf: (die: number) => number | string): number[][] {
  const groups = new Map<number | string, number[]>();
  for (const die of FACES) {
    const kind = kindOf(die);
    groups.set(kind, [...(groups.get(kind) ?? []), die]);
  }
  return [...groups.values()];
}

/** A d20 for each side. `kindOf` says which of a side's faces the rules will treat alike. */
export function twoD20(kindOf: (side: Side, die: number) => number): Dice {
  const classes = (): RollClass[] => {
    const [firsts, seconds] = bySide((side) => facesByKind((die) => kindOf(side, die)));
    return firsts.flatMap((first) =>
      seconds.map((second) => ({ faces: [first[0], second[0]], weight: first.length * second.length })),
    );
  };
  return { count: 2, sides: 20, classes };
}

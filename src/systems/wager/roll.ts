import type { Dice, RollClass } from '../../core/dice.js';
import { bySide, otherSide, type Pair, type Side, type Term } from '../../core/step.js';
import type { Action } from './options.js';
import { ALL_IN, type WagerRules } from './options.js';

export const FAILURE = 0;
export const SUCCESS = 1;
export const CRIT = 2;
export type Grade = typeof FAILURE | typeof SUCCESS | typeof CRIT;

const FACES: readonly number[] = Array.from({ length: 20 }, (_, index) => index + 1);

/** What an action, or All In, adds to a die: always, and against each opposing action. */
export function rollsOf(rules: WagerRules, name: string): Pick<Action, 'roll' | 'versus'> {
  return name === ALL_IN ? { roll: rules.allInRoll, versus: {} } : rules.actions[name];
}

/** What is added to a side's die, given both actions. */
export function rollTerms(rules: WagerRules, side: Side, actions: Pair<string>, roleplay: number): Term[] {
  const own = actions[side];
  const opposing = actions[otherSide(side)];
  const action = rollsOf(rules, own);
  const versus = Object.hasOwn(action.versus, opposing) ? action.versus[opposing] : 0;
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

/** All that the rules read from a die: faces that give the same number are alike. */
export function kindOfDie(rules: WagerRules, die: number, modifier: number, stat: number): number {
  const grade = gradeDie(rules, die, modifier, stat);
  return rules.lowerWins && grade !== FAILURE ? CRIT + die : grade;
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
  /** Both d20, with the faces that are judged alike in classes. */
  readonly dice: Dice;
  /** A tied All In is rolled again, but only if some pair of dice could break the tie. */
  rerolls(grades: Pair<Grade>): boolean;
}

export function graderOf(rules: WagerRules, voices: Pair<Rolling>, actions: Pair<string>): Grader {
  const modifiers = bySide((side) => rollModifier(rules, side, actions, voices[side].roleplay));
  const grades = (faces: Pair<number>): Pair<Grade> => {
    const alone = bySide((side) => gradeDie(rules, faces[side], modifiers[side], voices[side].stat));
    if (!rules.lowerWins || alone.includes(FAILURE)) return alone;
    const totals = bySide((side) => faces[side] + modifiers[side]);
    return bySide((side) =>
      alone[side] === SUCCESS && totals[side] > totals[otherSide(side)] ? FAILURE : alone[side],
    );
  };
  const dice = twoD20((side, die) => kindOfDie(rules, die, modifiers[side], voices[side].stat));
  const isTie = ([first, second]: Pair<Grade>): boolean => (first === FAILURE) === (second === FAILURE);
  const breaksTies =
    rules.allInTie === 'reroll' &&
    actions.includes(ALL_IN) &&
    FACES.some((first) => FACES.some((second) => !isTie(grades([first, second]))));
  return { modifiers, grades, dice, rerolls: (graded) => breaksTies && isTie(graded) };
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

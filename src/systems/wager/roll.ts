import type { Dice, RollClass } from '../../core/dice.js';
import type { Pair, Side, Term } from '../../core/step.js';
import { otherSide } from '../../core/step.js';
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

export function isTie(first: Grade, second: Grade): boolean {
  return (first === FAILURE) === (second === FAILURE);
}

/** Whether a tied All In is rolled again: only if some pair of dice could break the tie. */
export function rerollsTies(rules: WagerRules, failingFaces: Pair<number>): boolean {
  const [first, second] = failingFaces;
  return rules.allInTie === 'reroll' && ((first > 0 && second < 20) || (first < 20 && second > 0));
}

/** A d20 for each side. `kindOf` says which of a side's faces the rules will treat alike. */
export function twoD20(kindOf: (side: Side, die: number) => number): Dice {
  const kinds = (side: Side): number[][] => {
    const alike = new Map<number, number[]>();
    for (const die of FACES) alike.set(kindOf(side, die), [...(alike.get(kindOf(side, die)) ?? []), die]);
    return [...alike.values()];
  };
  const classes = (): RollClass[] => {
    const seconds = kinds(1);
    return kinds(0).flatMap((first) =>
      seconds.map((second) => ({ faces: [first[0], second[0]], weight: first.length * second.length })),
    );
  };
  return { count: 2, sides: 20, classes };
}

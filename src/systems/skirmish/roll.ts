import type { Dice, RollClass } from '../../core/dice.js';
import type { SkirmishRules } from './options.js';

export const MISS = -1;

/** `MISS`, or for a hit the number of benefits: 0 on a 4 or 5. */
export function readRoll(rules: SkirmishRules, faces: readonly number[]): number {
  let highest = 0;
  let sixes = 0;
  for (const face of faces) {
    if (face > highest) highest = face;
    if (face === 6) sixes++;
  }
  return highest < 4 ? MISS : benefitsOf(rules, sixes);
}

export function benefitsOf(rules: SkirmishRules, sixes: number): number {
  return rules.extraSixes ? sixes : Math.min(sixes, 1);
}

/** A miss, a 4 or 5, and then each number of sixes. */
function classesOf(count: number): RollClass[] {
  const showing = (face: number, times: number): number[] =>
    Array.from({ length: count }, (_, die) => (die < times ? face : 1));
  const classes: RollClass[] = [
    { faces: showing(1, 0), weight: 3 ** count },
    { faces: showing(4, 1), weight: 5 ** count - 3 ** count },
  ];
  let ways = 1;
  for (let sixes = 1; sixes <= count; sixes++) {
    ways = (ways * (count - sixes + 1)) / sixes;
    classes.push({ faces: showing(6, sixes), weight: ways * 5 ** (count - sixes) });
  }
  return classes;
}

export function poolOf(count: number): Dice {
  return { count, sides: 6, classes: () => classesOf(count) };
}

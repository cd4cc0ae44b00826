import type { Dice, RollClass } from '../../core/dice.js';
import type { SkirmishRules } from './options.js';

export const MISS = -1;

/** Each die that shows its top face, a six, may give a benefit. */
const SIDES = 6;
/** The least that the highest die must show. */
const HIT = 4;

/** `MISS`, or for a hit the number of benefits, which may be 0. */
export function readRoll(rules: SkirmishRules, faces: readonly number[]): number {
  let highest = 0;
  let sixes = 0;
  for (const face of faces) {
    if (face > highest) highest = face;
    if (face === SIDES) sixes++;
  }
  return highest < HIT ? MISS : benefitsOf(rules, sixes);
}

export function benefitsOf(rules: SkirmishRules, sixes: number): number {
  return rules.extraSixes ? sixes : Math.min(sixes, 1);
}

/** A miss, a hit with no six, and then each number of sixes. */
function classesOf(count: number): RollClass[] {
  const showing = (face: number, times: number): number[] =>
    Array.from({ length: count }, (_, die) => (die < times ? face : 1));
  const classes: RollClass[] = [
    { faces: showing(1, 0), weight: (HIT - 1) ** count },
    { faces: showing(HIT, 1), weight: (SIDES - 1) ** count - (HIT - 1) ** count },
  ];
  let ways = 1;
  for (let sixes = 1; sixes <= count; sixes++) {
    ways = (ways * (count - sixes + 1)) / sixes;
    classes.push({ faces: showing(SIDES, sixes), weight: ways * (SIDES - 1) ** (count - sixes) });
  }
  return classes;
}

/** By count. Made once, as the odds ask for them on every turn. */
const POOLS: Dice[] = [];

export function poolOf(count: number): Dice {
  if (!POOLS[count]) {
    const classes = classesOf(count);
    POOLS[count] = { count, sides: SIDES, classes: () => classes };
  }
  return POOLS[count];
}

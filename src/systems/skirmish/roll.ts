import type { Dice, RollClass } from '../../core/dice.js';
import { LIMITS } from '../../core/limits.js';
import type { Effect } from './conditions.js';
import type { Fighter } from './field.js';
import type { FullRules } from './options.js';

export const MISS = -1;

/** The dice of one attack, and the numbers that they need. */
export interface Pool extends Dice {
  readonly hitOn: number;
  readonly benefitOn: number;
}

/** `MISS`, or for a hit the number of benefits, which may be 0. */
export function readRoll(rules: FullRules, { hitOn, benefitOn }: Pool, faces: readonly number[]): number {
  let highest = 0;
  let sixes = 0;
  for (const face of faces) {
    if (face > highest) highest = face;
    if (face >= benefitOn) sixes++;
  }
  return highest < hitOn ? MISS : benefitsOf(rules, sixes);
}

function benefitsOf(rules: FullRules, sixes: number): number {
  return rules.extraSixes ? sixes : Math.min(sixes, 1);
}

/** What `readRoll` gives for the highest face on every die. */
export function bestRoll(rules: FullRules, { count, sides, hitOn, benefitOn }: Pool): number {
  return sides < hitOn ? MISS : sides < benefitOn ? 0 : benefitsOf(rules, count);
}

/** A miss, a hit with no benefit, and then each number of dice that give one. Those that can't be rolled are left out. */
function classesOf(count: number, sides: number, hitOn: number, benefitOn: number): RollClass[] {
  const showing = (face: number, times: number): number[] =>
    Array.from({ length: count }, (_, die) => (die < times ? face : 1));
  const [missing, plain] = [hitOn, benefitOn].map((needed) => Math.min(needed - 1, sides));
  const classes: RollClass[] = [
    { faces: showing(1, 0), weight: missing ** count },
    { faces: showing(hitOn, 1), weight: plain ** count - missing ** count },
  ];
  let ways = 1;
  for (let sixes = 1; sixes <= count; sixes++) {
    ways = (ways * (count - sixes + 1)) / sixes;
    const weight = ways * (sides - plain) ** sixes * plain ** (count - sixes);
    classes.push({ faces: showing(sides, sixes), weight });
  }
  return classes.filter(({ weight }) => weight > 0);
}

/** Made once, as the odds ask for them on every turn. */
const POOLS = new Map<number, Pool>();

export function poolOf(count: number, sides: number, hitOn: number, benefitOn: number): Pool {
  const key = ((benefitOn * 1024 + hitOn) * 32 + sides) * 16 + count;
  let pool = POOLS.get(key);
  if (!pool) {
    const classes = classesOf(count, sides, hitOn, benefitOn);
    pool = { count, sides, hitOn, benefitOn, classes: () => classes };
    POOLS.set(key, pool);
  }
  return pool;
}

export function attackDice(rules: FullRules, { sheet }: Pick<Fighter, 'sheet'>, effect: Effect): Pool {
  const count = Math.max(1, Math.min(LIMITS.dice, sheet.dice + effect.dice));
  const hitOn = Math.max(1, rules.hitOn + effect.hitOn);
  return poolOf(count, sheet.die ?? rules.die, hitOn, Math.max(hitOn, rules.benefitOn + effect.benefitOn));
}

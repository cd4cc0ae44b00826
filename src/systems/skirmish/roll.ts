import type { Dice, RollClass } from '../../core/dice.js';
import { LIMITS } from '../../core/limits.js';
import type { Effect } from './conditions.js';
import type { FullRules } from './options.js';
import type { FullSheet } from './setup.js';

export const MISS = -1;

/** The dice of one attack, and how they are read. */
export interface Pool {
  readonly count: number;
  readonly sides: number;
  readonly hitOn: number;
  readonly benefitOn: number;
  /** What `readRoll` gives for the highest face on every die. No roll gives more. */
  readonly best: number;
}

/** `MISS`, or for a hit the number of benefits, which may be 0. */
export function readRoll({ hitOn, benefitOn, best }: Pool, faces: readonly number[]): number {
  let highest = 0;
  let sixes = 0;
  for (let die = 0; die < faces.length; die++) {
    if (faces[die] > highest) highest = faces[die];
    if (faces[die] >= benefitOn) sixes++;
  }
  return highest < hitOn ? MISS : Math.min(sixes, best);
}

/** A miss, a hit with no benefit, and then each number of dice that give one. Those that can't be rolled are left out. */
function classesOf({ count, sides, hitOn, benefitOn }: Pool): RollClass[] {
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

export function diceOf(pool: Pool): Dice {
  return { count: pool.count, sides: pool.sides, classes: () => classesOf(pool) };
}

/** Each is made once, so that the odds can keep what they work out for it. */
const POOLS = new Map<number, Pool>();

export function poolOf(rules: FullRules, sheet: FullSheet, effect: Effect): Pool {
  const count = Math.max(1, Math.min(LIMITS.dice, sheet.dice + effect.dice));
  const sides = sheet.die ?? rules.die;
  const hitOn = Math.max(1, rules.hitOn + effect.hitOn);
  const benefitOn = Math.max(hitOn, rules.benefitOn + effect.benefitOn);
  const key = (((benefitOn * 1024 + hitOn) * 32 + sides) * 16 + count) * 2 + Number(rules.extraSixes);
  let pool = POOLS.get(key);
  if (!pool) {
    const best = sides < hitOn ? MISS : sides < benefitOn ? 0 : rules.extraSixes ? count : 1;
    pool = { count, sides, hitOn, benefitOn, best };
    POOLS.set(key, pool);
  }
  return pool;
}

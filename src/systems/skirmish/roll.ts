import type { Dice, RollClass } from '../../core/dice.js';
import { LIMITS } from '../../core/limits.js';
import type { Applied } from './conditions.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';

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
  return Math.max(...faces) < hitOn ? MISS : Math.min(faces.filter((face) => face >= benefitOn).length, best);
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

/** How many rolls give so many benefits. */
interface Reading {
  readonly benefits: number;
  readonly weight: number;
}

/** There are few pools in use, and a search asks for them in thousands of fights. */
const READINGS = new Map<number, readonly Reading[]>();

/** Each class of a pool's rolls as the rules read it, from the worst to the best. */
export function readingsOf(pool: Pool): readonly Reading[] {
  const key = (((pool.benefitOn * 4096 + pool.hitOn) * 32 + pool.sides) * 16 + pool.count) * 16 + pool.best;
  const readings =
    READINGS.get(key) ??
    classesOf(pool).map(({ faces, weight }) => ({ benefits: readRoll(pool, faces), weight }));
  READINGS.set(key, readings);
  return readings;
}

/** `harder` is an ability's own `hitOn`. */
export function poolOf(rules: SkirmishRules, sheet: Sheet, applied: Applied, harder: number = 0): Pool {
  const count = Math.max(1, Math.min(LIMITS.dice, sheet.dice + applied.dice));
  const sides = sheet.die ?? rules.die;
  const hitOn = Math.max(1, rules.hitOn + applied.hitOn + harder);
  const benefitOn = Math.max(hitOn, rules.benefitOn + applied.benefitOn);
  const best = sides < hitOn ? MISS : sides < benefitOn ? 0 : rules.extraSixes ? count : 1;
  return { count, sides, hitOn, benefitOn, best };
}

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Random } from '../core/dice.js';
import { requireWhole } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';

function generatorFor(seed: number): RandomGenerator {
  requireWhole('bad-input', 'A seed', seed, 0, LIMITS.seed);
  const generator = xoroshiro128plus(seed | 0);
  // The first draws from neighbouring seeds are alike, and a jump parts them.
  generator.jump();
  return generator;
}

/** The same seed gives the same dice, on every machine. */
export function seededRandom(seed: number): Random {
  const generator = generatorFor(seed);
  return (bound: number): number => uniformInt(generator, 0, bound - 1);
}

/** The same for a simulation, which draws by the million. It is several times quicker, and no chance is out by over 2⁻³². */
export function samplingRandom(seed: number): Random {
  const generator = generatorFor(seed);
  return (bound: number): number => Math.floor((generator.next() >>> 0) * 2 ** -32 * bound);
}

const GRAIN = 2 ** 30;

/** An index drawn with these chances, which add up to 1. */
export function drawFrom(chances: ArrayLike<number>, random: Random): number {
  let left = (random(GRAIN) + 0.5) / GRAIN;
  let drawn = 0;
  for (let index = 0; index < chances.length && left > 0; index++) {
    if (chances[index] > 0) drawn = index;
    left -= chances[index];
  }
  return drawn;
}

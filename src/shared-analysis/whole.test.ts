import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gcd, minus, over, plus, times } from './whole.js';

const euclid = (one, another) => (another === 0n ? one : euclid(another, one % another));
const ofAnySize = fc.constantFrom(4n, 26n, 52n, 53n, 140n, 1_100n).chain((bits) => fc.bigInt(0n, 2n ** bits));
const asWhole = (value) => (value < 2n ** 52n ? Number(value) : value);

test('whole numbers of any size add, multiply and divide as BigInts do', () => {
  const agrees = fc.property(ofAnySize, ofAnySize, ofAnySize, (a, b, c) => {
    const [one, another] = [a * (c + 1n), b * (c + 1n)];
    const [x, y] = [one, another].map(asWhole);
    expect(
      [plus(x, y), minus(plus(x, y), y), times(x, y), over(x, asWhole(c + 1n)), gcd(x, y)].map(BigInt),
    ).toEqual([one + another, one, one * another, a, euclid(one, another)]);
  });
  fc.assert(agrees, { seed: 2012, numRuns: 500 });
});

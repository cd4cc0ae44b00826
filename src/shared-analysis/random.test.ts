import { randomInt } from 'node:crypto';
import { expect, test } from 'vitest';
import { rollDice } from '../core/dice.js';
import { drawFrom, seededRandom } from './random.js';

/** How many standard deviations a chi-squared statistic lies above its mean, by Wilson and Hilferty's cube root. */
function surprise(draw, cells, draws = 200 * cells) {
  const counts = new Array(cells).fill(0);
  for (let count = 0; count < draws; count++) counts[draw(count)]++;
  expect(counts).toHaveLength(cells);
  const chi = counts.reduce((sum, count) => sum + (count - draws / cells) ** 2 / (draws / cells), 0);
  const variance = 2 / (9 * (cells - 1));
  return (Math.cbrt(chi / (cells - 1)) - 1 + variance) / Math.sqrt(variance);
}

const pairOf = (sides, random) => {
  const [first, second] = rollDice({ count: 2, sides }, random);
  return (first - 1) * sides + second - 1;
};

test.each([6, 20])('pairs of d%i are fair, seeded or not', (sides) => {
  const seeded = seededRandom(1);
  expect(surprise(() => pairOf(sides, seeded), sides ** 2)).toBeLessThan(3);
  // This one can't be seeded, so it allows what chance gives once in a billion runs.
  expect(surprise(() => pairOf(sides, (bound) => randomInt(bound)), sides ** 2)).toBeLessThan(6);
});

test('the first roll is fair over neighbouring seeds', () => {
  expect(surprise((seed) => seededRandom(seed)(20), 20)).toBeLessThan(3);
});

test('this test would catch a die made from a byte’s remainder', () => {
  const random = seededRandom(1);
  expect(surprise(() => random(256) % 20, 20, 100_000)).toBeGreaterThan(6);
});

test('a mix is drawn in proportion, and never where it is 0', () => {
  const random = seededRandom(1);
  const counts = [0, 0, 0, 0];
  for (let draw = 0; draw < 40_000; draw++) counts[drawFrom([0.25, 0, 0.75, 0], random)]++;
  expect(counts.map((count) => count / 40_000)).toEqual([
    expect.closeTo(0.25, 1.7),
    0,
    expect.closeTo(0.75, 1.7),
    0,
  ]);
});

import { expect, test } from 'vitest';
import { guessSeating } from './seating.js';

const seat = (name: string, side: 0 | 1, hidden = false) => ({ name, side, hidden });

test('namesakes are seated first, then the rest by side, and nobody is handed hidden numbers', () => {
  const before = [seat('Ann', 0), seat('Bo', 0), seat('Cy', 0), seat('Guard', 1)];
  expect(guessSeating(before, [seat('BO', 0), seat('Squire', 0), seat('Peasant', 1)])).toEqual([
    1,
    0,
    null,
    2,
  ]);
  expect(guessSeating(before, [seat('Ann', 0), seat('Troll', 1, true)])).toEqual([0, null, null, null]);
});

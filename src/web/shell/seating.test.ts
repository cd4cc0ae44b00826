import { expect, test } from 'vitest';
import { guessSeating } from './seating.js';

const seat = (name: string, side, more = {}) => ({ name, side, hidden: false, computer: false, ...more });

test('namesakes are seated first, then the rest by side, and nobody is handed hidden numbers', () => {
  const before = [seat('Ann', 0), seat('Bo', 0), seat('Cy', 0), seat('Guard', 1)];
  expect(guessSeating(before, [seat('BO', 0), seat('Squire', 0), seat('Peasant', 1)])).toEqual([
    1,
    0,
    null,
    2,
  ]);
  expect(guessSeating(before, [seat('Ann', 0), seat('Troll', 1, { hidden: true })])).toEqual([
    0,
    null,
    null,
    null,
  ]);
});

test('whoever sat out comes back by name, and people and the computer are not guessed into each other’s seats', () => {
  const computer = { computer: true };
  const before = [
    seat('Ann', 0),
    seat('Bo', null),
    seat('Wolf', null),
    seat('Mule', 0, computer),
    seat('Cy', 1),
  ];
  const after = [seat('Bo', 0), seat('Squire', 0), seat('Page', 0), seat('Wolf', 1, computer)];
  expect(guessSeating(before, after)).toEqual([1, 0, null, null, null]);
});

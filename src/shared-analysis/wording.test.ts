import { expect, test } from 'vitest';
import { foldAlike } from './wording.js';

test('alike targets share a row, which does not read as one use on several', () => {
  const on = (target, cost, error) => ({
    choice: { action: 'use', ability: 'sleep', target },
    label: `Use sleep on Orc ${target}`,
    cost,
    error,
  });
  expect(
    foldAlike([on(1, 0), on(2, 0), on(3, 0), on(4, 0.1), on(5, 0, 1), on(6, 0, 1)]).map(({ label }) => label),
  ).toEqual([
    'Use sleep on Orc 1 (2 others would do as well)',
    'Use sleep on Orc 4',
    'Use sleep on Orc 5 (or 1 other)',
  ]);
});

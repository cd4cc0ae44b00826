import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkGoal } from '../src/analysis/index.js';
import { parseGoals, parseRules } from '../src/scenario/index.js';

const text = readFileSync(new URL('../examples/goals/slim-wager.yaml', import.meta.url), 'utf8');
const goalsWith = (...set) => parseGoals(text, { set }).goals;

test.each(['none', 12])('wager-slim meets its goals for every pair of stats, with a cap of %s', (cap) => {
  expect(Object.keys(parseRules('wager-slim').actions).length).toBeLessThanOrEqual(4);
  const goals = goalsWith(`rules.cap=${cap}`);
  expect(goals).toHaveLength(42 + 3 + 51);
  expect(goals.map((goal) => checkGoal(goal)).filter(({ met }) => !met)).toEqual([]);
});

test.each(['maxBet=none', 'lowerWins=no', 'lossesTo=winner'])('with %s, it misses one', (change) => {
  expect(goalsWith(`rules.${change}`).some((goal) => !checkGoal(goal).met)).toBe(true);
});

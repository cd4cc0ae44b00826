import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit, checkGoal, odds } from '../src/analysis/index.js';
import { exampleNames, examplePath } from '../src/cli/files.js';
import { parseGoals, parseRules, parseScenario } from '../src/scenario/index.js';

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

test('the first example is a slim wager that is open, lasts, and uses every choice', () => {
  const scenario = parseScenario(readFileSync(examplePath(exampleNames()[0]), 'utf8'));
  expect(scenario.rules).toEqual(parseRules('wager-slim'));
  const { score, rounds, lengths } = odds(scenario);
  expect(Math.abs(score - 0.5)).toBeLessThan(0.1);
  expect(Math.abs(rounds - 7)).toBeLessThan(1.5);
  expect(lengths.chances.slice(0, 3)).toEqual([0, 0, 0]);
  for (const { share, worth } of audit(scenario).choices) {
    expect(share).toBeGreaterThan(0.1);
    expect(worth).toBeGreaterThan(0.005);
  }
});

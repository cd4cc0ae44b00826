import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScenario } from '../../../scenario/index.js';
import { openingPosition } from '../kernel/opening.js';
import { explore } from './explore.js';
import { plansOf } from './plans.js';
import { poolsOf } from './pools.js';

function listing(example, set, maxStates, onProgress) {
  const scenario = parseScenario(readFileSync(`examples/${example}.yaml`, 'utf8'), { set });
  const [start, plans] = [openingPosition(scenario), plansOf(scenario)];
  return explore(start, plans, poolsOf(start, plans), maxStates, onProgress);
}

const clubs = (count) => ['rules.insight=personal', `sides.1.fighters.0.count=${count}`];

test.each([
  ['knight-and-mob', clubs(6)],
  ['knight-and-mob', ['sides.1.fighters.0.weapon=spear', 'sides.1.fighters.0.count=80']],
  ['adventurers-and-orcs', ['sides.0.tactics=spread', 'sides.1.fighters.0.count=8']],
])('a fight that fits its budget is not given up: %s %j', (example, set) => {
  const { states, start } = listing(example, set, 1e7);
  const needed = states * (1 + start.field.fighters.length / 100);
  expect(states).toBeGreaterThan(10_000);
  expect(listing(example, set, 1.1 * needed).states).toBe(states);
  expect(() => listing(example, set, 0.95 * needed)).toThrow(/more than the budget/);
});

const army = (side) =>
  ['weapon=spear', 'armour=mail', 'count=250'].map((each) => `sides.${side}.fighters.0.${each}`);

test.each([
  ['a mob', clubs(24), 150_000],
  ['a battle', [...army(0), ...army(1)], 50_000],
  ['a last stand', [...army(0), ...army(1), 'sides.1.fighters.0.count=4'], 100_000],
])('%s that is far too large is given up long before its budget is listed', (_, set, most) => {
  let listed = 0;
  const onProgress = ({ done }) => {
    listed = done;
  };
  expect(() => listing('knight-and-mob', set, 2_500_000, onProgress)).toThrow(/more than the budget/);
  expect(listed).toBeLessThan(most);
});

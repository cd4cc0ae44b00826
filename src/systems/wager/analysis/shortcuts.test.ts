// Each solve that the analysis skips, beside the solve itself.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wager } from '../../../../test/support/games.js';
import { wagerScenario } from '../../../../test/support/scenarios.js';
import { audit, odds } from '../../../analysis/index.js';
import { withOptimal } from '../../../shared-analysis/tactics.js';

const samples = fc
  .sample(wagerScenario, { seed: 4, numRuns: 12 })
  .map((each) => withOptimal(each, [0, 1]))
  .filter(({ rules }) => rules.order === 'declare-first');

test('trading places turns the score about', () => {
  for (const scenario of samples) {
    const [low, high] = odds(scenario).bounds;
    const swapped = odds({ ...scenario, sides: scenario.sides.toReversed() }).bounds;
    expect(swapped[0]).toBeLessThanOrEqual(1 - low);
    expect(swapped[1]).toBeGreaterThanOrEqual(1 - high);
  }
});

// Near the cap, these have many choices that are equally good, and rounding must not pick among them.
test.each([
  ['wager', 21, 15, 14],
  ['wager', 24, 15, 14],
  ['wager', 20, 10, 9],
  ['wager', 19, 8, 7],
  ['wager-osr', 20, 14, 13],
  ['wager-osr', 25, 9, 8],
])('trading places keeps the length of %s, at a cap of %i, %i against %i', (preset, cap, first, second) => {
  const { rounds } = odds(wager({ extends: preset, cap }, first, second));
  expect(rounds).toBeGreaterThan(1);
  expect(odds(wager({ extends: preset, cap }, second, first)).rounds).toBeCloseTo(rounds, 4);
});

test('a worth is what the side loses when the wager is solved afresh without the choice', () => {
  for (const scenario of [wager({ extends: 'wager-osr', cap: 12 }, 10, 9), ...samples.slice(0, 3)]) {
    const { choices, score, worthError } = audit(scenario);
    for (const { side, name, worth } of choices) {
      const { score: denied, bounds } = odds(withOptimal(scenario, [side], [name]));
      expect(Math.abs(Math.abs(score - denied) - worth), name).toBeLessThan(
        2e-6 + 2 * worthError + bounds[1] - bounds[0],
      );
    }
  }
});

test.each([
  [{}, 7],
  [{ lossesTo: 'winner' }, 12],
])('with %o, wager-slim needs no cap above %i', (options, tallest) => {
  const at = (cap) => odds(wager({ extends: 'wager-slim', ...options, cap }, 14, 10));
  const { score, rounds } = at(16);
  expect(at(null)).toMatchObject({
    workingCap: tallest,
    capExact: true,
    score: expect.closeTo(score, 6),
    rounds: expect.closeTo(rounds, 4),
  });
});

test.each([{ critBelow: 2 }, { critOn: 'modified' }, { actions: { attack: { extra: 1 } } }])(
  'with %o, the bank pays out, so no cap is exact',
  (options) => {
    expect(odds(wager({ extends: 'wager-slim', ...options }, 6, 4)).capExact).toBeUndefined();
  },
);

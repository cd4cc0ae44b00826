import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partyScenario, wagerScenario } from '../../../../test/support/scenarios.js';
import { advise, audit, odds, strategyMap } from '../../../analysis/index.js';
import { resolveScenario } from '../../../scenario/index.js';

const swapped = (scenario) => ({ ...scenario, sides: scenario.sides.toReversed() });
const near = (value) => (value === null ? null : expect.closeTo(value, 9));
const optimal = (side) => ({ ...side, tactics: 'optimal' });
const anyWager = fc.oneof({ arbitrary: wagerScenario, weight: 3 }, partyScenario);

/** Each side's mix at every pair of piles, keyed by its own pile and then its opponent's. */
function playOf(scenario, side) {
  const { cells } = strategyMap(scenario);
  const chancesIn = (mix) =>
    Object.fromEntries(
      mix.map(({ choice, probability }) => [`${choice.action} ${choice.bet}`, probability.toFixed(7)]),
    );
  return Object.fromEntries(
    cells.map(({ piles, mixes }) => [`${piles[side]} ${piles[1 - side]}`, chancesIn(mixes[side])]),
  );
}

test('7 against 15 lasts as long as 15 against 7, with the same advice and audit', () => {
  const scenario = resolveScenario({
    rules: { extends: 'wager', cap: 11, critBelow: 1 },
    sides: [{ stat: 7 }, { stat: 15 }],
  });
  const [one, other] = [odds(scenario), odds(swapped(scenario))];
  expect(one).toMatchObject({ rounds: other.rounds, first: other.second, lengths: other.lengths });
  const mixOf = (each, side) =>
    advise(each).choices[side].mix.map(({ label, probability }) => [label, probability]);
  const sharesOf = (each, side) =>
    audit(each).choices.flatMap((choice) => (choice.side === side ? [choice.share] : []));
  for (const side of [0, 1]) {
    expect(mixOf(scenario, side)).toEqual(mixOf(swapped(scenario), 1 - side));
    expect(sharesOf(scenario, side)).toEqual(sharesOf(swapped(scenario), 1 - side).map(near));
  }
});

test('swapping the sides of any wager swaps its figures and its strategies', () => {
  fc.assert(
    fc.property(anyWager, fc.boolean(), ({ sides: [first, second], ...rest }, both) => {
      const scenario = { ...rest, sides: [optimal(first), both ? optimal(second) : second] };
      const { score, first: won, second: lost, draw, stalemate, rounds } = odds(scenario);
      expect(odds(swapped(scenario))).toMatchObject({
        score: near(1 - score),
        first: lost,
        second: won,
        draw,
        stalemate,
        rounds,
      });
      expect(playOf(swapped(scenario), 1)).toEqual(playOf(scenario, 0));
    }),
    { seed: 16, numRuns: 40 },
  );
});

test('two sides that are alike play alike', () => {
  fc.assert(
    fc.property(anyWager, ({ sides: [first], ...rest }) => {
      const scenario = { ...rest, sides: [optimal(first), { ...optimal(first), name: 'Twin' }] };
      const { first: won, second: lost } = odds(scenario);
      expect(won).toEqual(near(lost));
      expect(playOf(scenario, 1)).toEqual(playOf(scenario, 0));
    }),
    { seed: 16, numRuns: 40 },
  );
});

import { expect, test } from 'vitest';
import { BY_HABIT } from '../../analysis/estimate.js';
import { resolveScenario } from '../../scenario/resolve.js';
import { ESTIMATES } from './estimates.js';
import { JOBS } from './jobs.js';

const fight = (count, tactics = 'focus') =>
  resolveScenario({
    rules: 'skirmish',
    sides: [
      { tactics, fighters: [{ weapon: 'spear', armour: 'leather', count: 2 }] },
      { fighters: [{ weapon: 'spear', armour: 'leather', count }] },
    ],
  });
const within = ([low, high], value) =>
  expect(low <= value && value <= high, `${value} in ${low}..${high}`).toBe(true);

test.each([1, 2, 3])(
  'against %i, each estimate is simulated, and its interval holds the full answer',
  (count) => {
    const scenario = fight(count);
    const exact = JOBS.odds(scenario, {});
    const { output: odds } = ESTIMATES.odds(scenario);
    expect(odds).toMatchObject({ method: 'simulated', notes: [] });
    within(odds.bounds, exact.score);

    const day = { fights: [scenario, scenario], heal: 1 };
    const { output: series } = ESTIMATES.series(day);
    expect(series).toMatchObject({ method: 'simulated', notes: [] });
    within(series.bounds, JOBS.series(day, {}).first);

    const want = [{ measure: 'first', low: 0, high: 1 }];
    const { output: goal } = ESTIMATES.goal({ title: '', scenario, want });
    within(goal.want[0].interval, exact.first);

    const axes = [{ path: 'sides.1.fighters.0.count', values: [count, 4] }];
    within(ESTIMATES.sweep({ scenario, axes }).output[0].bounds, exact.score);
  },
);

test('an estimate says when habits stand in for optimal play, and there is none where it could not say so', () => {
  const scenario = fight(2, 'optimal');
  const { input, output } = ESTIMATES.odds(scenario);
  expect(input.sides[0].tactics).not.toBe('optimal');
  expect(output.notes).toEqual([BY_HABIT]);
  expect(ESTIMATES.series({ fights: [scenario], heal: 0 }).output.notes).toEqual([BY_HABIT]);
  expect(ESTIMATES.audit(fight(2)).output).toMatchObject({
    notes: [],
    findings: expect.arrayContaining([BY_HABIT]),
  });

  expect(ESTIMATES.goal({ title: '', scenario, want: [{ measure: 'first', low: 0, high: 1 }] })).toBeNull();
  expect(ESTIMATES.sweep({ scenario, axes: [{ path: 'rules.hitOn', values: [3] }] })).toBeNull();
  const wager = resolveScenario({ rules: 'wager', sides: [{ stat: 12 }, { stat: 10 }] });
  for (const job of ['odds', 'audit', 'advice']) expect(ESTIMATES[job](wager)).toBeNull();
});

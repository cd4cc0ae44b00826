import { describe, expect, test } from 'vitest';
import { resolveScenario } from '../../scenario/index.js';
import { amendWager, describeWagerEvent, startWager, stepWager } from './index.js';
import { CRIT, FAILURE, gradeDie, SUCCESS } from './roll.js';

const wager = (options = {}, first = {}, second = {}) =>
  startWager(
    resolveScenario({
      rules: { extends: 'wager', ...options },
      sides: [
        { stat: 12, ...first },
        { stat: 10, ...second },
      ],
    }),
  ).state;

/** Feeds in a script of pairs: picks such as "attack 2", or faces. */
function play(start, ...script) {
  const read = (input) => {
    if (typeof input === 'number') return input;
    const [action, bet] = input.split(' ');
    return bet ? { action, bet: Number(bet) } : { action };
  };
  return script.reduce(({ state }, pair) => stepWager(state).resolve(pair.map(read)), { state: start });
}

test('a pile is half the stat, rounded as told, and at least 1', () => {
  expect(wager({}, { stat: 13 }, { stat: 1 }).piles).toEqual([6, 1]);
  expect(wager({ rounding: 'up' }, { stat: 13 }, { tokens: 9 }).piles).toEqual([7, 9]);
});

test.each([
  [{}, 11, 0, SUCCESS],
  [{}, 11, 1, FAILURE],
  [{ success: 'at-or-below' }, 11, 1, SUCCESS],
  [{}, 2, 15, CRIT],
  [{}, 3, -1, SUCCESS],
  [{ critOn: 'modified' }, 3, -1, CRIT],
  [{}, 20, -9, SUCCESS],
  [{ twentyFails: true }, 20, -9, FAILURE],
])('under %o, a die of %i with %i against 12 has grade %i', (options, die, modifier, grade) => {
  expect(gradeDie(wager(options).scenario.rules, die, modifier, 12)).toBe(grade);
});

describe('from piles of 6 and 5', () => {
  test.each([
    ['the loser pays its own bet', {}, ['attack 1', 'defend 3'], [5, 15], [9, 2]],
    ['both failing pay the bank', {}, ['attack 1', 'defend 3'], [15, 15], [5, 2]],
    ['both succeeding pay only crits', {}, ['attack 1', 'defend 3'], [1, 5], [7, 5]],
    ['an extra is paid though Probe loses nothing', {}, ['all-out-attack 1', 'probe 3'], [5, 15], [7, 5]],
    [
      'no shield stops an extra from the opponent',
      { extraFrom: 'opponent' },
      ['all-out-attack 1', 'probe 3'],
      [5, 15],
      [7, 4],
    ],
    [
      'pressing takes the larger bet',
      { actions: { attack: { presses: true } } },
      ['attack 4', 'all-out-defence 1'],
      [5, 15],
      [9, 2],
    ],
    ['All In stakes the smaller pile, through any shield', {}, ['probe 1', 'all-in'], [15, 5], [1, 10]],
    ['All In may stake everything', { allInStake: 'everything' }, ['probe 1', 'all-in'], [15, 5], [0, 11]],
    ['a tied All In may lose both bets', { allInTie: 'lose' }, ['probe 1', 'all-in'], [15, 15], [1, 0]],
    ['a cap cuts a pile down', { cap: 7 }, ['attack 1', 'defend 3'], [5, 15], [7, 2]],
  ])('%s', (_, options, picks, faces, piles) => {
    expect(play(wager(options), picks, faces).state.piles).toEqual(piles);
  });

  test('a tied All In is rolled again in the same round, and its crits are void', () => {
    expect(play(wager(), ['all-in', 'all-in'], [1, 5], [15, 5]).state).toMatchObject({
      piles: [1, 10],
      round: 2,
    });
  });

  test('dice rolled first are modified by the actions picked after', () => {
    expect(play(wager({ order: 'roll-first' }), [12, 9], ['defend 1', 'attack 2']).state.piles).toEqual([
      8, 3,
    ]);
  });

  test('the larger pile wins when time is up', () => {
    expect(play(wager({ maxRounds: 1 }), ['probe 1', 'probe 1'], [15, 15]).state.result).toBe('first');
  });

  test('a bet above the pile is refused', () => {
    expect(() => play(wager(), ['attack 7', 'probe 1'])).toThrow(
      'The bet must be a whole number from 1 to 6, not 7.',
    );
  });
});

test('a role-play bonus shows in the arithmetic, and lasts one round', () => {
  const start = amendWager(wager(), { type: 'roleplay', side: 0, bonus: 2 }).state;
  const { state, events } = play(start, ['defend 1', 'probe 1'], [11, 15]);
  expect(describeWagerEvent(state.scenario, events[0])[0].detail).toEqual([
    'd20 11 − 1 defend − 2 role-play = 8, below 12',
  ]);
  expect(state.voices[0].roleplay).toBe(0);
});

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

describe('under wager-slim, from piles of 6 and 5', () => {
  const slim = (options) => wager({ extends: 'wager-slim', ...options });

  test.each([
    ['the loser pays the bank the larger bet', {}, ['attack 2', 'attack 1'], [5, 15], [6, 3]],
    ['both failing pay their own bets', {}, ['attack 2', 'attack 1'], [15, 15], [4, 4]],
    ['the higher of two successes fails', {}, ['attack 1', 'attack 1'], [6, 5], [5, 5]],
    ['it is totals that are compared', {}, ['attack 1', 'probe 1'], [8, 5], [6, 4]],
    ['level totals both succeed', {}, ['attack 2', 'probe 2'], [9, 5], [6, 5]],
    ['a lower total that fails beats nothing', {}, ['attack 1', 'attack 1'], [11, 10], [6, 4]],
    ['a die of 1 is no crit', {}, ['attack 1', 'attack 1'], [1, 5], [6, 4]],
    ['a crit stands against a lower total', { critBelow: 3 }, ['attack 1', 'defend 1'], [2, 3], [7, 5]],
    [
      'the lower total wins All In, past the largest bet',
      { allIn: 'anyone' },
      ['all-in', 'probe 1'],
      [6, 5],
      [1, 5],
    ],
  ])('%s', (_, options, picks, faces, piles) => {
    expect(play(slim(options), picks, faces).state.piles).toEqual(piles);
  });

  test('the story says why a roll below the stat failed', () => {
    const { state, events } = play(slim(), ['attack 1', 'probe 1'], [11, 5]);
    expect(describeWagerEvent(state.scenario, events[0])[0].detail).toEqual([
      'd20 11 − 4 against probe = 7, below 12 but beaten by the lower 5',
    ]);
  });

  test('a bet above the largest is refused, in play and in a file', () => {
    expect(() => play(slim(), ['attack 3', 'probe 1'])).toThrow(
      'The bet must be a whole number from 1 to 2, not 3.',
    );
    expect(() => slim({ minBet: 3 })).toThrow('The least bet, 3, is above the largest, 2.');
    expect(() => wager({ maxBet: 2 }, { tactics: { action: 'attack', bet: 3 } })).toThrow(
      'The largest bet is 2, not 3.',
    );
  });
});

test('rules made by hand without the later options play as the original does', () => {
  const { scenario } = wager();
  const { maxBet, lowerWins, lossesTo, ...rules } = scenario.rules;
  const { state } = startWager({ ...scenario, rules });
  expect(
    play(state, ['attack 6', 'defend 3'], [8, 5], ['attack 1', 'defend 3'], [5, 15]).state.piles,
  ).toEqual([9, 2]);
});

test('a role-play bonus shows in the arithmetic, and lasts one round', () => {
  const start = amendWager(wager(), { type: 'roleplay', side: 0, bonus: 2 }).state;
  const { state, events } = play(start, ['defend 1', 'probe 1'], [11, 15]);
  expect(describeWagerEvent(state.scenario, events[0])[0].detail).toEqual([
    'd20 11 − 1 defend − 2 role-play = 8, below 12',
  ]);
  expect(state.voices[0].roleplay).toBe(0);
});

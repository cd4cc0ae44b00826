import { describe, expect, test } from 'vitest';
import { KNIGHT, peasants, skirmish, wager } from '../../test/support/games.js';
import { systems } from '../../test/support/walker.js';
import { rollDice } from '../core/dice.js';
import { plansOf } from '../systems/skirmish/analysis/plans.js';
import { SolvedPolicy } from '../systems/skirmish/analysis/solved-policy.js';
import { amendWager, startWager, stepWager } from '../systems/wager/index.js';
import { advise, computerPlayer, odds, seededRandom, simulate } from './index.js';

const TUNED = { extends: 'wager-tuned', cap: 14 };
const margin = (games) => 4 * Math.sqrt(0.25 / games);

/** The first side's mean score through the rules' own steps. `rival` picks for the second, if the computer isn't to. */
function scoreOver(games, scenario, rival, options) {
  const system = systems[scenario.system];
  const random = seededRandom(2012);
  const computer = computerPlayer(random, options);
  let score = 0;
  for (let game = 0; game < games; game++) {
    let { state } = system.start(scenario);
    let step = system.step(state);
    const pick = ({ side }) =>
      side === 1 && rival ? rival(state, computer) : computer({ player: 'computer', side, state });
    for (; step.kind !== 'over' && system.round(state) < 300; step = system.step(state))
      ({ state } = step.resolve(step.kind === 'roll' ? rollDice(step.dice, random) : step.menus.map(pick)));
    score += { first: 1, second: 0 }[step.result] ?? 0.5;
  }
  return score / games;
}

const easy = (state, computer) => computer({ player: 'easy', side: 1, state });

describe('the optimal opponent, not knowing whom it faces,', () => {
  test.each([
    ['wager-tuned', wager(TUNED, 12, 11)],
    ['wager', wager({ cap: 10 }, 14, 10)],
  ])('scores no less than solved against every fixed habit in %s', (_, scenario) => {
    const { rules } = scenario;
    const { score } = odds(scenario);
    const habits = Object.keys(rules.actions).flatMap((action) =>
      [rules.minBet, 3, rules.cap].map((bet) => ({ action, bet })),
    );
    for (const { action, bet } of [...habits, ...(rules.allIn === 'anyone' ? [{ action: 'all-in' }] : [])]) {
      const rival = ({ piles }) => (bet ? { action, bet: Math.min(bet, piles[1]) } : { action });
      expect(scoreOver(400, scenario, rival), `${action} ${bet}`).toBeGreaterThan(score - margin(400));
    }
  });

  test.each(['focus', 'spread'])('scores no less than solved against %s in a skirmish', (tactics) => {
    const pair = { weapon: 'spear', armour: 'mail', count: 2, tactics: 'optimal' };
    const scenario = skirmish({ wait: true, health: ['well', 'hurt', 'out'] }, pair, pair);
    const habitual = { ...scenario, sides: scenario.sides.map((side) => ({ ...side, tactics })) };
    const rival = (state) => systems.skirmish.habits({ ...state, scenario: habitual }, 1)[0];
    expect(scoreOver(1_500, scenario, rival)).toBeGreaterThan(odds(scenario).score - margin(1_500));
  });

  test('beats the easy one', () => {
    expect(scoreOver(1_000, wager(TUNED, 12, 12), easy)).toBeGreaterThan(0.5 + margin(1_000));
  });
});

test.each([
  ['a wager', wager(TUNED, 13, 12)],
  ['a wager with the dice first', wager({ cap: 6, order: 'roll-first' }, 9, 8)],
  ['a wager against the clock', wager({ ...TUNED, maxRounds: 3 }, 13, 12)],
  [
    'a skirmish with a counted mob',
    skirmish(
      { insight: 'shared' },
      { ...KNIGHT, weapon: 'spear', tactics: 'optimal' },
      { ...peasants(3), armour: 'leather' },
    ),
  ],
])('optimal play of %s scores as solved, in play and in simulation', (_, scenario) => {
  const { score } = odds(scenario);
  expect(Math.abs(scoreOver(1_500, scenario) - score)).toBeLessThan(margin(1_500));
  expect(Math.abs(simulate(scenario, { games: 10_000 }).score - score)).toBeLessThan(margin(10_000));
});

test('the computer draws from the mix that is advised', () => {
  const { state } = startWager(wager(TUNED, 12, 12));
  const computer = computerPlayer(seededRandom(1));
  const picks = Array.from({ length: 3_000 }, () =>
    JSON.stringify(computer({ player: 'computer', side: 0, state })),
  );
  const { mix } = advise(state).choices[0];
  expect(mix.filter(({ probability }) => probability > 0).length).toBeGreaterThan(2);
  for (const { choice, probability } of mix)
    expect(
      Math.abs(picks.filter((pick) => pick === JSON.stringify(choice)).length / 3_000 - probability),
    ).toBeLessThanOrEqual(probability > 0 ? margin(3_000) : 0);
});

test.each([
  [
    'wager',
    wager({ extends: 'wager-tuned' }, { stat: 12, tokens: 30 }, { stat: 12, tokens: 20 }),
    /smaller in proportion/,
  ],
  [
    'skirmish',
    skirmish({ extends: 'skirmish-crunchy' }, { ...KNIGHT, tactics: 'optimal' }, peasants(9)),
    /rules of thumb/,
  ],
])('past the budget it still plays a %s legally, and says once what it does', (_, scenario, note) => {
  const notes = [];
  scoreOver(3, scenario, null, { maxStates: 150, onNote: (text) => notes.push(text) });
  expect(notes).toEqual([expect.stringMatching(note)]);
});

test('a skirmish is solved once, though a worker gets a fresh copy of it on every turn', () => {
  const spear = { weapon: 'spear', armour: 'mail', tactics: 'optimal' };
  const { state } = systems.skirmish.start(skirmish({ insight: 'shared' }, spear, spear));
  const policy = new SolvedPolicy(plansOf(state.scenario), {});
  const [solution] = policy.find(state.position);
  expect(policy.find(structuredClone(state.position))[0]).toBe(solution);
});

describe('advice', () => {
  test('gives as a choice’s cost what making it once really loses', () => {
    const scenario = wager(
      { cap: 8, maxRounds: 1 },
      { stat: 12, tokens: 4 },
      { stat: 10, tokens: 5, tactics: { action: 'defend', bet: 2 } },
    );
    const { score } = odds(scenario);
    for (const { choice, cost } of advise(scenario).choices[0].mix)
      expect(cost).toBeCloseTo(
        score -
          odds({ ...scenario, sides: [{ ...scenario.sides[0], tactics: choice }, scenario.sides[1]] }).score,
        9,
      );
  });

  test('heeds this round’s bonus, and dice that came first', () => {
    const start = startWager(wager({ cap: 8, order: 'roll-first' }, 10, 10)).state;
    expect(() => advise(start)).toThrow(/depends on the dice/);
    const rolled = stepWager(start).resolve([11, 19]).state;
    const allIn = (state) => advise(state).choices[0].mix.find(({ choice }) => choice.action === 'all-in');
    expect(allIn(amendWager(rolled, { type: 'roleplay', side: 0, bonus: 2 }).state).probability).toBe(1);
    expect(allIn(rolled).probability).toBe(0);
  });

  test('in a skirmish is for whoever acts, against the other side’s habit', () => {
    const { choices, notes } = advise(
      skirmish({ wait: true }, { weapon: 'polearm', armour: 'plate' }, { weapon: 'spear', armour: 'mail' }),
    );
    expect(choices).toMatchObject([
      {
        side: 1,
        mix: [
          { label: 'Wait for an opening', probability: 1, cost: 0 },
          { label: 'Attack Red', probability: 0 },
        ],
      },
    ]);
    expect(choices[0].mix[1].cost).toBeGreaterThan(0.01);
    expect(notes[0].text).toBe('This takes it that Red plays focus.');
  });
});

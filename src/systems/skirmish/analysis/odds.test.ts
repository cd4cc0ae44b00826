import { expect, test } from 'vitest';
import { advise, odds, resolveScenario, simulate } from '../../../index.js';

const fight = (first, second, { rules = {}, tactics = 'focus' } = {}) =>
  resolveScenario({
    rules: { extends: 'skirmish', ...rules },
    sides: [{ fighters: first, tactics }, { fighters: second }],
  });
const SPEAR = { weapon: 'spear', armour: 'mail' };

test('a fighter whom a status fells before anyone has a turn counts among the losses', () => {
  const doomed = { weapon: 'dagger', injuries: 3, statuses: ['cursed'] };
  const rules = { statuses: { cursed: { state: 'idle', injuries: 2 } } };
  const scenario = fight([doomed, { weapon: 'longsword', armour: 'plate' }], [{ weapon: 'club' }], { rules });
  for (const figures of [odds(scenario), simulate(scenario, { games: 50 })])
    expect(figures.sides[0]).toEqual({ anyOut: 1, anyDead: 1, meanOut: 1, fled: 0 });
  expect(odds(fight([doomed], [SPEAR], { rules }), { fractions: true }).fractions).toMatchObject({
    second: '1',
    rounds: '1',
  });
});

test('a round that a fight ends in before anyone has a turn counts in the fractions', () => {
  const rules = {
    die: 4,
    wait: true,
    statuses: { hexed: { state: 'idle', injuries: 2, endsOn: 1 } },
    abilities: { hex: { on: 'hit', gives: 'hexed', everyone: true } },
  };
  const { rounds, fractions } = odds(fight([{ endurance: 3 }], [{ endurance: 3 }], { rules }), {
    fractions: true,
  });
  expect(fractions.rounds).toBe('23/7');
  expect(rounds).toBeCloseTo(23 / 7, 12);
});

test('optimal play keeps a use when spending it gains nothing', () => {
  const knight = { weapon: 'longsword', armour: 'plate', initiative: 5, abilities: ['magic-missile'] };
  const foe = { weapon: 'polearm', armour: 'plate', endurance: 2 };
  const first = (injuries) =>
    advise(fight([{ ...knight, injuries }], [foe], { tactics: 'optimal' })).choices[0].mix[0].choice.action;
  // The missile is sure to win, so it can wait until one more blow could put the knight out.
  expect([0, 1, 2, 3].map(first)).toEqual(['attack', 'attack', 'use', 'use']);
});

test('a duel in which both regenerate is exact, however long it may go on', () => {
  const troll = { ...SPEAR, endurance: 12, statuses: ['regenerating'] };
  const { method, first, second, stalemate, rounds } = odds(fight([troll], [troll]));
  expect([method, stalemate]).toEqual(['exact', 0]);
  expect(first).toBeCloseTo(second, 12);
  expect(rounds).toBeGreaterThan(100_000);
});

test.each(['focus', 'spread', 'random'])('a mob that plays %s is simulated as it is counted', (tactics) => {
  const mob = [{ ...SPEAR, endurance: 1, attacks: 2, count: 3 }];
  const scenario = fight(
    mob,
    [
      { ...SPEAR, endurance: 3, count: 2 },
      { weapon: 'axe', endurance: 5 },
    ],
    { tactics },
  );
  const [exact, simulated] = [odds(scenario), simulate(scenario, { games: 40_000 })];
  expect(Math.abs(simulated.score - exact.score)).toBeLessThan(0.01);
  expect(Math.abs(simulated.sides[1].meanOut - exact.sides[1].meanOut)).toBeLessThan(0.025);
});

// Holds a series to the plain walker and to hosted games. Both carry the party forward in their own, plain way.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computerPlayer, odds, seededRandom, series } from '../src/analysis/index.js';
import { startMatch } from '../src/match/index.js';
import { resolveSeries } from '../src/scenario/series.js';
import { injuriesOf } from '../src/systems/skirmish/kernel/position.js';
import { skirmishScenarioOf } from './support/scenarios.js';
import { walk } from './support/walker.js';

const enduranceIn = ({ rules }, troop) => troop.endurance ?? rules.health.length - 1;
const membersOf = ({ sides }) =>
  sides[0].fighters.flatMap((troop) => Array.from({ length: troop.count }, () => ({ ...troop, count: 1 })));

/** The fight with the party written into it, one entry for each member. */
function withParty(fight, first, party) {
  const fighters = membersOf(first).map((member, id) => {
    const endurance = enduranceIn(fight, member);
    // Surprise belongs to one fight, whose own first side says who is caught by it.
    const own = fight.sides[0].fighters;
    const says = own.filter(({ name }) => name === member.name);
    const isCaught = (says.length > 0 ? says : own).every(({ tags }) => tags.includes('surprised'));
    const tags = [...member.tags.filter((tag) => tag !== 'surprised'), ...(isCaught ? ['surprised'] : [])];
    return {
      ...member,
      tags,
      injuries: party[id] === 'dead' ? endurance + 1 : Math.min(party[id], endurance),
    };
  });
  const morale = fight.sides[0].morale ?? first.sides[0].morale;
  return { ...fight, sides: [{ ...first.sides[0], morale, fighters }, fight.sides[1]] };
}

const leaving = (fight, { position }) =>
  fight.sides[0].fighters.map((member, id) =>
    injuriesOf(position, id) > enduranceIn(fight, member) ? 'dead' : injuriesOf(position, id),
  );
const rested = (party, heal) => party.map((hurt) => (hurt === 'dead' ? hurt : Math.max(0, hurt - heal)));
const arriving = (first) => membersOf(first).map(({ injuries }) => injuries);

function walkSeries(fights, heal) {
  const won = fights.map(() => 0);
  const alive = arriving(fights[0]).map(() => 0);
  let anyDead = 0;
  let parties = new Map([[JSON.stringify(arriving(fights[0])), 1]]);
  for (const [index, given] of fights.entries()) {
    const next = new Map();
    for (const [party, mass] of parties) {
      const fight = withParty(given, fights[0], JSON.parse(party));
      for (const { result, state, chance } of walk(fight, 1_500).endings) {
        const left = leaving(fight, state);
        if (result === 'first') won[index] += mass * chance;
        if (result === 'first' && index < fights.length - 1) {
          const key = JSON.stringify(rested(left, heal));
          next.set(key, (next.get(key) ?? 0) + mass * chance);
          continue;
        }
        for (const [id, hurt] of left.entries()) if (hurt !== 'dead') alive[id] += mass * chance;
        if (left.includes('dead')) anyDead += mass * chance;
      }
    }
    parties = next;
  }
  return { won, alive, anyDead };
}

const anySeries = fc.tuple(
  fc.array(fc.oneof(skirmishScenarioOf(2, 1), skirmishScenarioOf(2, 2)), { minLength: 2, maxLength: 3 }),
  fc.constantFrom(0, 0, 1, 2),
);

test('a series gives the walker’s figures', () => {
  let carried = 0;
  const agrees = fc.property(anySeries, ([fights, heal]) => {
    let walked = null;
    try {
      walked = walkSeries(fights, heal);
    } catch (error) {
      fc.pre(error.code !== 'too-large');
      throw error;
    }
    const figures = series(fights, { heal });
    const close = (chances) => chances.map((chance) => expect.closeTo(chance, 10));
    expect(figures.method).toBe('exact');
    expect(figures.rows.map(({ won }) => won)).toEqual(close(walked.won));
    expect(figures.party.map(({ alive }) => alive)).toEqual(close(walked.alive));
    expect(figures.rows.at(-1).anyDead).toBeCloseTo(walked.anyDead, 10);
    expect(figures.rows.reduce((sum, { endsHere }) => sum + endsHere, figures.first)).toBeCloseTo(1, 10);
    if (figures.first > 0.01 && figures.first < 0.99) carried++;
  });
  fc.assert(agrees, { seed: 2012, numRuns: 60 });
  expect(carried).toBeGreaterThan(10);
});

describe('a day of three fights', () => {
  const party = {
    name: 'The party',
    morale: 9,
    fighters: [
      { name: 'Ann', weapon: 'longsword', armour: 'mail', initiative: 2 },
      { name: 'Bo', weapon: 'spear', armour: 'leather', count: 2 },
    ],
  };
  const against = (foe, first = {}) => ({ rules: 'skirmish', sides: [first, { fighters: [foe] }] });
  const day = [
    against({ weapon: 'club', count: 3 }, party),
    against({ weapon: 'spear', armour: 'leather', endurance: 6, attacks: 2 }),
    against({ weapon: 'dagger', count: 3 }),
  ];

  test('agrees with hosted games, and with its own simulation', () => {
    const fights = resolveSeries(day);
    const random = seededRandom(5);
    const host = { random, computer: computerPlayer(random) };
    const games = 600;
    const won = [0, 0, 0];
    for (let game = 0; game < games; game++) {
      let hurt = arriving(fights[0]);
      for (const [index, given] of fights.entries()) {
        const fight = withParty(given, fights[0], hurt);
        const { state } = startMatch(fight, host, { players: Array(4).fill('computer') }).frame;
        if (state.position.result !== 'first') break;
        won[index]++;
        hurt = rested(leaving(fight, state), 1);
      }
    }
    const exact = series(day, { heal: 1 });
    const simulated = series(day, { heal: 1, maxStates: 10, games: 20_000 });
    expect(simulated).toMatchObject({ method: 'simulated', games: 20_000 });
    const isNear = (seen, chance, of) =>
      Math.abs(seen - chance) < 4 * Math.sqrt((chance * (1 - chance)) / of);
    for (const [index, row] of exact.rows.entries()) {
      expect(isNear(won[index] / games, row.won, games)).toBe(true);
      for (const field of ['won', 'endsHere', 'anyDead'])
        expect(isNear(simulated.rows[index][field], row[field], 20_000), field).toBe(true);
    }
    for (const [id, { alive }] of exact.party.entries())
      expect(isNear(simulated.party[id].alive, alive, 20_000)).toBe(true);
  });

  test('is far harder than its fights’ chances multiplied, and healing helps', () => {
    const multiplied = resolveSeries(day).reduce((product, fight) => product * odds(fight).first, 1);
    const [none, some] = [0, 2].map((heal) => series(day, { heal }).first);
    expect(none).toBeLessThan(some);
    expect(some).toBeLessThan(multiplied);
  });

  test('does not carry surprise on, and a later fight can say that the party is surprised', () => {
    const hero = (...tags) => ({ fighters: [{ name: 'Hero', weapon: 'spear', armour: 'mail', tags }] });
    const ambush = (side) => ({ rules: 'skirmish-osr', sides: [side, { fighters: [{ weapon: 'spear' }] }] });
    const [caught, ready] = [hero('surprised'), hero()].map(
      (side) => odds(resolveSeries([ambush(side)])[0]).first,
    );
    const won = (...sides) => series(sides.map(ambush), { heal: 9 }).first;
    expect(caught).toBeLessThan(ready - 0.001);
    expect(won(hero('surprised'), {})).toBeCloseTo(caught * ready, 12);
    expect(won(hero('surprised'), hero())).toBeCloseTo(caught * ready, 12);
    for (const side of [hero('Surprised'), { surprised: 'yes' }, { fighters: [{ tags: 'surprised' }] }])
      expect(won(hero(), side)).toBeCloseTo(ready * caught, 12);
    expect(() => won(hero(), { surprised: 'perhaps' })).toThrow(/"surprised" is yes or no/);
  });

  test('with an optimal party, starts as that fight’s odds do, and is refused past the budget', () => {
    const best = [against({ weapon: 'club', count: 2 }, { ...party, tactics: 'optimal' }), day[1]];
    const figures = series(best);
    expect(figures.method).toBe('solved');
    expect(figures.rows[0].won).toBeCloseTo(odds(resolveSeries(best)[0]).first, 6);
    expect(() => series(best, { maxStates: 10 })).toThrow(/With a habit on every side/);
  });

  test.each([
    [[], /at least one fight/],
    [[day[0], { rules: 'wager', sides: [{}, { stat: 9 }] }], /number 2 is a wager/],
    [
      [day[0], { ...day[2], rules: { extends: 'skirmish', weapons: { longsword: null } } }],
      /no weapon "longsword"/,
    ],
    [Array(51).fill(day[0]), /limit of 50 fights/],
  ])('refuses a bad list (%#)', (fights, message) => {
    expect(() => series(fights)).toThrow(message);
  });
});

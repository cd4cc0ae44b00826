import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compareAdvice, smallFights } from '../../bench/small-fights.js';
import { KNIGHT, peasants, skirmish, wager } from '../../test/support/games.js';
import { rollDice } from '../core/dice.js';
import { parseScenario, resolveScenario } from '../scenario/index.js';
import { wilsonInterval } from '../shared-analysis/report.js';
import { describeMethod } from '../shared-analysis/wording.js';
import { amendSkirmish, startSkirmish, stepSkirmish } from '../systems/skirmish/index.js';
import { TableFigures } from './at-table.js';
import * as analysis from './index.js';

const { advise, computerPlayer, oddsAt, oddsAtTable, seededRandom } = analysis;

const PARTY = [
  { name: 'Hask', weapon: 'axe', armour: 'mail' },
  { name: 'Isaude', weapon: 'dagger', armour: 'leather', dice: 2 },
  { name: 'Wen', weapon: 'staff', armour: 'padded' },
  { name: 'Aldous', weapon: 'longsword', armour: 'plate' },
];
const orcs = (count, more) => ({ name: 'Orc', weapon: 'spear', armour: 'leather', count, ...more });
const fight = (rules, party, foes) =>
  resolveScenario({
    rules,
    sides: [
      { name: 'Party', ...party },
      { name: 'Foes', ...foes },
    ],
  });
const said = ({ notes }, code) => notes.find((note) => note.code === code)?.text;

describe('past the budget', () => {
  const large = fight('skirmish-crunchy', { fighters: PARTY }, { fighters: [orcs(6)] });

  test('advice is simulated with no states listed, gives its errors, and follows its seed', () => {
    const stages = new Set();
    const advice = advise(large, { quick: true, onProgress: ({ stage }) => stages.add(stage) });
    expect([...stages]).toEqual(['Playing it out']);
    expect(advice).toMatchObject({ method: 'simulated', seed: 1 });
    expect(advice.games).toBeGreaterThan(1_500);
    expect(advice.bounds).toEqual(wilsonInterval(advice.score, advice.games));
    expect(describeMethod(advice)).toMatch(/^Simulated: [\d,]+ games, seed 1\. The 95% interval/);
    expect(said(advice, 'simulated')).toMatch(/rules of thumb stand in for the best play of Party\./);
    const { mix } = advice.choices[0];
    expect(mix.map(({ probability }) => probability)).toEqual([1, 0, 0, 0, 0, 0, 0]);
    const attacks = mix.filter(({ choice }) => choice.action === 'attack');
    expect(new Set(attacks.map(({ cost, error }) => `${cost} ${error}`)).size).toBe(1);
    expect(mix.at(-1).error).toBeGreaterThan(0);
    expect(advise(large, { quick: true })).toEqual(advice);
    expect(advise(large, { quick: true, seed: 2 }).score).not.toBe(advice.score);
  });

  test('a battle too large to try every choice says so', () => {
    const host = Array.from({ length: 200 }, (_, index) => orcs(1, { name: `Orc ${index}` }));
    const advice = advise(fight('skirmish', { fighters: [orcs(200)] }, { fighters: host }), { quick: true });
    expect(said(advice, 'untried')).toMatch(/too large to try every choice/);
    expect(advice.choices[0].mix.at(-1)).toMatchObject({ cost: 0, error: 1 });
  });

  test('a wager is still refused, with the cap that would fit', () => {
    expect(() => advise(wager({ cap: 500 }, 12, 12))).toThrow(/A cap of 72 would fit/);
  });

  test('the computer keeps to `deny` and to bars, through several attacks and tests of morale', () => {
    const scenario = fight(
      { extends: 'skirmish-crunchy', modifiers: { ranks: true } },
      { tactics: 'optimal', deny: ['wait', 'insight'], fighters: [orcs(20, { attacks: 2, dice: 3 })] },
      { morale: 12, fighters: [orcs(15, { tags: ['rear'] }), orcs(20, { name: 'Guard', tags: ['front'] })] },
    );
    const random = seededRandom(1);
    const computer = computerPlayer(random);
    let { state } = startSkirmish(scenario);
    const picks = [];
    for (let step = stepSkirmish(state); state.position.round < 2; step = stepSkirmish(state)) {
      const side = step.menus?.[0].side;
      const input = step.dice ? rollDice(step.dice, random) : [computer({ player: 'computer', side, state })];
      if (side === 0) picks.push(input[0]);
      ({ state } = step.resolve(input));
    }
    expect(picks.filter(({ action }) => action === 'attack')).toHaveLength(40);
    expect(picks.filter(({ action }) => action === 'benefit').length).toBeGreaterThan(0);
    expect(picks.filter(({ insights }) => insights > 0)).toEqual([]);
  });
});

test('approximate advice costs little against the solver’s, and much less than focus does', () => {
  const library = { ...analysis, resolveScenario, startSkirmish, stepSkirmish };
  const found = compareAdvice(library, smallFights(library, 8, 3, { maxStates: 5_000 }));
  expect(found.cost).toBeLessThan(0.01);
  expect(found.cost).toBeLessThan(found.focus / 2);
  expect(found.scoreOff).toBeLessThan(0.03);
});

test('the troll with a goblin beside it is solved', () => {
  const troll = parseScenario(readFileSync('examples/party-and-monster.yaml', 'utf8'));
  const { method } = advise(
    fight(troll.rules, troll.sides[0], { fighters: [...troll.sides[1].fighters, orcs(1)] }),
  );
  expect(method).toBe('solved');
});

describe('at a table', () => {
  const seatingOf = ({ sides }, ...players) => ({
    settings: { declare: 'secret' },
    seats: sides
      .flatMap(({ fighters }, side) => fighters.map(({ name }) => ({ name, side })))
      .map((seat, index) =>
        ['focus', 'spread'].includes(players[index])
          ? { ...seat, player: 'person', orders: { habit: players[index], lastRound: null } }
          : { ...seat, player: players[index], orders: null },
      ),
  });
  const mixed = (first, second) =>
    fight(
      { extends: 'skirmish', modifiers: { faltering: true } },
      { fighters: PARTY.slice(0, 2) },
      {
        fighters: [orcs(1, { tactics: first }), orcs(2, { name: 'Goblin', weapon: 'club', tactics: second })],
      },
    );

  test.each([
    [['computer', 'computer'], 'random', 'side', 'focus, but random for Orc (as the computer plays)'],
    [['spread', 'spread'], 'spread', 'spread', 'spread (by standing orders)'],
    [['focus', 'spread'], 'focus', 'spread', 'focus, but spread for Goblin (by standing orders)'],
    [
      ['computer', 'spread'],
      'random',
      'spread',
      'focus, but spread for Goblin, and random for Orc (as the computer plays, and by standing orders)',
    ],
  ])('seats played by %j keep to their own habits, and the note says so', (players, first, second, note) => {
    const scenario = mixed('random', 'side');
    const seating = seatingOf(scenario, 'computer', 'computer', ...players);
    const figures = oddsAtTable(startSkirmish(scenario).state, seating);
    expect(figures.score).toBeCloseTo(analysis.odds(mixed(first, second)).score, 12);
    expect(said(figures, 'tactics')).toContain(`Foes: ${note}.`);
    expect(said(figures, 'left-out')).toBeUndefined();
  });

  test('orders that save their uses are followed, and those to subdue are named as left out', () => {
    const duel = (abilities) =>
      fight('skirmish', { fighters: [{ name: 'Mira', abilities }] }, { fighters: [orcs(1)] });
    const scenario = duel(['sleep', 'gaze']);
    const under = (orders, more) => {
      const { seats, settings } = seatingOf(scenario, 'person', 'computer');
      const ordered = { ...seats[0], orders: { habit: 'focus', lastRound: null, ...orders }, ...more };
      return oddsAtTable(startSkirmish(scenario).state, { seats: seats.with(0, ordered), settings });
    };
    const saving = under({ spend: false });
    expect(saving.score).toBeCloseTo(analysis.odds(duel(['gaze'])).score, 12);
    expect(said(saving, 'left-out')).toBeUndefined();
    expect(under({}).score).toBeGreaterThan(saving.score);
    expect(said(under({}, { subdue: true }), 'left-out')).toMatch(/striking to subdue of Mira/);
  });

  test('a person is not held to a fighter’s own habit', () => {
    const scenario = mixed('random', 'side');
    const seating = seatingOf(scenario, 'computer', 'computer', 'person', 'computer');
    const figures = oddsAtTable(startSkirmish(scenario).state, seating);
    expect(said(figures, 'tactics')).toContain('Foes: optimal (the best');
    expect(said(figures, 'left-out')).toBe('This leaves out the computer’s habit for Goblin.');
  });

  test('what proved too large is not tried again until the fight has shrunk', () => {
    const scenario = skirmish({ insight: 'personal' }, KNIGHT, peasants(7));
    const seating = seatingOf(scenario, 'computer', 'computer');
    const figures = new TableFigures();
    const oddsOf = (state) => figures.odds(state, seating, { maxStates: 3_000 });
    const hurt = (state, fighter, injuries) =>
      amendSkirmish(state, { type: 'injuries', fighter, injuries }).state;
    const { state } = startSkirmish(scenario);
    expect(said(oddsOf(state), 'simulated')).toMatch(/more than the budget/);
    expect(said(oddsOf(hurt(state, 1, 1)), 'simulated')).toMatch(/still too large/);
    expect(oddsOf([1, 2, 3, 4, 5].reduce((game, id) => hurt(game, id, 4), state)).method).toBe('exact');
  });

  test('during a test of morale there are odds, and advice says that dice are due', () => {
    const scenario = fight(
      'skirmish',
      { fighters: [{ ...KNIGHT, initiative: 5 }] },
      { morale: 7, fighters: [orcs(2, { endurance: 1 })] },
    );
    const aimed = stepSkirmish(startSkirmish(scenario).state).resolve([
      { action: 'attack', target: 1 },
    ]).state;
    const { state } = stepSkirmish(aimed).resolve([4]);
    const held = oddsAt(stepSkirmish(state).resolve([1, 1]).state).score;
    const seating = seatingOf(scenario, 'person', 'person');
    expect(oddsAtTable(state, seating).score).toBeCloseTo((15 + 21 * held) / 36, 9);
    const { bounds } = new TableFigures().estimate(state, seating);
    expect(bounds[0]).toBeLessThan((15 + 21 * held) / 36);
    expect(bounds[1]).toBeGreaterThan((15 + 21 * held) / 36);
    expect(() => advise(state)).toThrow(/Dice are due/);
  });
});

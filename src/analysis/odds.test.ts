import { describe, expect, test } from 'vitest';
import { KNIGHT, peasants, skirmish, wager } from '../../test/support/games.js';
import { aboutFates } from '../shared-analysis/wording.js';
import { amendSkirmish, startSkirmish, stepSkirmish } from '../systems/skirmish/index.js';
import { amendWager, startWager } from '../systems/wager/index.js';
import { compareArmour, odds, oddsAt, series, simulate } from './index.js';

const habit = (stat, action, more) => ({ stat, tactics: { action }, ...more });
const optimal = (troop) => ({ ...troop, tactics: 'optimal' });

test('attacks needed at margins −1 to +3 are 24, 172/27, 4, 10/3 and 2', () => {
  const rounds = [-1, 0, 1, 2, 3].map((margin) => {
    const rules = { weapons: { blade: { tier: 3, speed: 9 } }, armour: { coat: 3 - margin } };
    return odds(skirmish(rules, { weapon: 'blade', armour: 'plate' }, { armour: 'coat' }), {
      fractions: true,
    }).fractions.rounds;
  });
  expect(rounds).toEqual(['24', '172/27', '4', '10/3', '2']);
  const plain = compareArmour().filter(({ option }) => option === 'no option');
  expect(plain.map(({ attacks }) => attacks)).toEqual([
    null,
    null,
    ...[24, 172 / 27, 4, 10 / 3, 2].map((attacks) => expect.closeTo(attacks, 10)),
  ]);
});

test('it says plainly who cannot hurt whom', () => {
  const notes = (rules) => odds(skirmish(rules, KNIGHT, peasants(2))).notes.map(({ text }) => text);
  expect(notes({})).toEqual(['Peasant cannot hurt Knight (margin −2), whatever the dice.']);
  expect(notes({ insight: 'shared' })).toEqual(['Peasant cannot hurt Knight (margin −2) without insight.']);
});

test('it names an ability that a habit never uses', () => {
  const notes = (troop) =>
    odds(skirmish({}, troop, peasants(1))).notes.filter(({ code }) => code === 'never-used');
  const bash = { name: 'shield-bash', gives: 'stunned' };
  expect(notes({ abilities: [bash, 'guard', 'gaze', 'cure', 'venom'] })).toEqual([
    {
      code: 'never-used',
      side: 0,
      text: expect.stringContaining('in these figures: shield bash and guard.'),
    },
  ]);
  expect(notes({ abilities: [{ ...bash, uses: 2 }] })).toEqual([]);
  const fight = skirmish({}, { abilities: [bash] }, peasants(1));
  expect(series([fight, fight]).notes.map(({ code }) => code)).toEqual(['never-used']);
  const sides = [{ ...fight.sides[0], tactics: 'optimal' }, fight.sides[1]];
  expect(odds({ ...fight, sides }).notes.map(({ code }) => code)).not.toContain('never-used');
});

test.each([odds, simulate])('fates say which statuses count as out and as dead: %#', (figuresOf) => {
  const about = (abilities) =>
    aboutFates(figuresOf(skirmish({}, { abilities }, peasants(1)), { games: 10 }).fighters);
  expect(about(['sleep', 'gaze', 'turn-undead'])).toBe(
    'Anyone who is asleep or turned counts as broken here. Anyone who is petrified counts as dead here.',
  );
  expect(about(['venom'])).toBe('');
});

test('a simulation’s budget counts the naming of targets in a crowd', () => {
  const roundsPlayed = (abilities) => {
    const mob = { ...peasants(60), abilities };
    const { games, rounds } = simulate(skirmish({}, mob, mob), { turns: 100_000, quick: true });
    return games * rounds;
  };
  expect(roundsPlayed([{ name: 'ray', margin: 0, targets: 12 }])).toBeLessThan(roundsPlayed([]) / 15);
});

test('a mob that is attacked in turn is counted, not listed', () => {
  const figures = odds(
    skirmish({}, { ...KNIGHT, weapon: 'club', tactics: 'spread' }, { ...peasants(24), armour: 'leather' }),
    { maxStates: 600_000 },
  );
  expect(figures.method).toBe('exact');
  expect(figures.fighters.map(({ count }) => count)).toEqual([1, 24]);
});

describe('past the budget', () => {
  test.each([
    ['skirmish', skirmish({ insight: 'shared' }, KNIGHT, peasants(4))],
    ['wager', wager({ cap: 12 }, habit(12, 'attack'), habit(11, 'defend'))],
  ])('habits in a %s are simulated, and it says so', (_, scenario) => {
    const { method, bounds, notes } = odds(scenario, { maxStates: 20, games: 20_000 });
    expect([method, notes[0].code]).toEqual(['simulated', 'simulated']);
    expect(odds(scenario).score).toBeGreaterThan(bounds[0]);
    expect(odds(scenario).score).toBeLessThan(bounds[1]);
    expect(() => odds(scenario, { maxStates: 20, fractions: true })).toThrow(
      expect.objectContaining({ code: 'too-large' }),
    );
  });

  test('optimal play in a skirmish is refused before any work, with a size that does fit', () => {
    const mob = (count) =>
      skirmish({ extends: 'skirmish-crunchy' }, optimal(KNIGHT), optimal(peasants(count)));
    const budget = { maxStates: 200_000, detail: false };
    let message = '';
    try {
      odds(mob(40), { ...budget, onProgress: () => expect.unreachable() });
    } catch (error) {
      message = error.message;
    }
    const [, count] = /1 × Knight against (\d+) × Peasant would fit/.exec(message);
    expect(odds(mob(Number(count)), budget).method).toBe('solved');
  });

  test('optimal play in a wager is refused with the cap that would fit', () => {
    expect(() => odds(wager({ cap: 500 }, 12, 12))).toThrow(
      /A cap of 500 is past the budget.*A cap of 72 would fit/,
    );
    expect(() => odds(wager({}, { stat: 12, tokens: 200 }, 12))).toThrow(/need a working cap of 206/);
  });
});

test('fractions are refused for an optimal side, and for a wager with no cap', () => {
  expect(() => odds(wager({ cap: 8 }, 12, 12), { fractions: true })).toThrow(/no fractions/);
  expect(() => odds(wager({}, habit(12, 'attack'), habit(12, 'attack')), { fractions: true })).toThrow(
    /need a cap/,
  );
});

test('a wager with no cap settles on a working one that a far larger one agrees with', () => {
  const sides = [habit(10, 'attack'), habit(9, 'defend')];
  const figures = odds(wager({}, ...sides));
  expect(figures).toMatchObject({ capSettled: true, workingCap: expect.any(Number) });
  expect(figures.score).toBeCloseTo(odds(wager({ cap: 40 }, ...sides)).score, 3);
});

test('a simulation counts a game that is cut off as a stalemate, and repeats with its seed', () => {
  const endless = wager({}, habit(12, 'probe'), habit(12, 'probe'));
  expect(simulate(endless, { games: 10, maxRounds: 50 })).toMatchObject({
    stalemate: 1,
    cutOff: 10,
    rounds: null,
    score: 0.5,
  });
  const [one, again, another] = [1, 1, 2].map((seed) =>
    simulate(skirmish({}, KNIGHT, KNIGHT), { games: 500, seed }),
  );
  expect(again).toEqual(one);
  expect(another.first).not.toBe(one.first);
});

describe('the odds of a game under way', () => {
  test('follow a wager’s piles and stat', () => {
    const sides = [habit(12, 'attack'), habit(12, 'defend')];
    const changes = [
      { type: 'tokens', side: 0, tokens: 2 },
      { type: 'stat', side: 1, stat: 8 },
    ];
    const state = changes.reduce(
      (now, change) => amendWager(now, change).state,
      startWager(wager({ cap: 12 }, ...sides)).state,
    );
    expect(oddsAt(state).first).toBe(
      odds(wager({ cap: 12 }, { ...sides[0], tokens: 2 }, { ...sides[1], stat: 8, tokens: 6 })).first,
    );
  });

  test('leave a skirmish’s reinforcements out until the next round', () => {
    const start = startSkirmish(
      skirmish({ health: ['up', 'down'] }, { weapon: 'club' }, { weapon: 'axe' }),
    ).state;
    const troop = { ...start.scenario.sides[1].fighters[0], name: 'Scout', weapon: 'dagger' };
    const joined = amendSkirmish(start, { type: 'reinforce', side: 1, troop }).state;
    const struck = (face) =>
      stepSkirmish(stepSkirmish(joined).resolve([{ action: 'attack', target: 1 }]).state).resolve([face])
        .state;
    // Then the scout strikes first in a duel of coin tosses, which the other wins one time in three.
    expect(oddsAt(struck(4)).first).toBeCloseTo(1 / 3, 12);
    // After a miss it must outlast the axe, and then fell both before either fells it.
    expect(oddsAt(struck(1)).first).toBeCloseTo(1 / 21, 12);
    expect(oddsAt(joined, { fractions: true }).first).toBeCloseTo((1 / 3 + 1 / 21) / 2, 12);
  });
});

test.each([null, 5])(
  'a wager’s fractions report progress, and can be cancelled (maxRounds %s)',
  (maxRounds) => {
    const scenario = wager({ cap: 8, maxRounds }, habit(8, 'attack'), habit(8, 'defend'));
    const onProgress = ({ stage }) => {
      throw new Error(stage);
    };
    expect(() => odds(scenario, { fractions: true, onProgress })).toThrow('Working out fractions');
  },
);

test('a fight that is too large is seen to be so early, and one that fits is still listed', () => {
  const mob = (count) => skirmish({ insight: 'personal' }, KNIGHT, peasants(count));
  let listed = 0;
  const onProgress = ({ stage, done }) => {
    if (stage === 'Listing states') listed = done;
  };
  expect(odds(mob(12), { games: 10, onProgress }).method).toBe('simulated');
  expect(listed).toBeLessThan(50_000);
  expect(odds(mob(6), { maxStates: 40_000, detail: false }).method).toBe('exact');
});

test('a battle of 250 a side is simulated to within 10 points', () => {
  const army = { weapon: 'spear', armour: 'mail', count: 250 };
  const [low, high] = odds(skirmish({}, army, army)).bounds;
  expect(high - low).toBeLessThanOrEqual(0.1);
});

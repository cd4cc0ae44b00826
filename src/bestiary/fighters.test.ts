import { describe, expect, it } from 'vitest';
import { resolveScenario } from '../scenario/index.js';
import { conversionShape, STANDARD_CONVERSION } from './conversion.js';
import { creatureShape, creaturesShape } from './creature.js';
import { withCreatures } from './fighters.js';

const wolf = creatureShape.parse({ Name: 'Wolf', Defense: '1', offense: 2, morale: '7', notes: 'Howls.' });
const ogre = creatureShape.parse({ name: 'Ogre', offence: 4, endurance: 6, dice: 2, morale: 10 });

function against(groups, rules = {}) {
  const sides = [{ fighters: [{ weapon: 'longsword' }] }, { fighters: [{}] }];
  const base = resolveScenario({ rules: { extends: 'skirmish', ...rules }, sides });
  return withCreatures({ ...base, sides: [base.sides[0], { ...base.sides[1], fighters: [] }] }, 1, groups);
}

describe('a creature', () => {
  it('is read as people type it', () => {
    expect(wolf).toMatchObject({ defence: 1, offence: 2, morale: 7, speed: 3, heft: 0, notes: ['Howls.'] });
    expect(creatureShape.parse(wolf)).toEqual(wolf);
    expect(creaturesShape.safeParse([{ name: 'Rat, Giant' }, { name: 'giant rat' }]).success).toBe(false);
  });

  it('fights with gear of its own, in a scenario that resolves to itself', () => {
    const scenario = against([{ creature: ogre, count: 2, hidden: true }]);
    const [troop] = scenario.sides[1].fighters;
    expect(troop).toMatchObject({ name: 'Ogre', count: 2, endurance: 6, dice: 2, hidden: true });
    expect(scenario.rules.weapons[troop.weapon]).toEqual({ tier: 4, speed: 3, heft: 0, tags: ['natural'] });
    expect(resolveScenario(scenario)).toEqual(scenario);
  });

  it('changes neither the rules’ gear nor another creature’s', () => {
    const groups = [wolf, { ...wolf, offence: 4 }, wolf].map((creature) => ({ creature, count: 1 }));
    const { rules, sides } = against(groups, { weapons: { 'wolf attack': { tier: 9, speed: 1 } } });
    expect(sides[1].fighters.map(({ weapon }) => rules.weapons[weapon].tier)).toEqual([2, 4, 2]);
    expect(rules.weapons['wolf-attack'].tier).toBe(9);
  });

  it('gives its side its morale when it is the most numerous', () => {
    const morale = (...groups) =>
      against(groups.map(([creature, count]) => ({ creature, count }))).sides[1].morale;
    expect(morale([ogre, 1], [wolf, 3])).toBe(7);
    expect(morale([ogre, 3], [wolf, 3])).toBe(10);
    expect(morale([wolf, 2], [ogre, 3], [wolf, 2])).toBe(7);
  });
});

it('a conversion table keeps the standard figures that it leaves out', () => {
  expect(conversionShape.parse({ damage: '2.5, 4.5', 'most dice': '2' })).toEqual({
    ...STANDARD_CONVERSION,
    damage: [2.5, 4.5],
    mostDice: 2,
  });
  expect(conversionShape.safeParse({ descending: [1, 4] }).error.issues[0].message).toMatch(/lower than/);
});

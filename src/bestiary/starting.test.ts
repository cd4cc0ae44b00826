import { expect, test } from 'vitest';
import { odds } from '../analysis/odds.js';
import { resolveScenario } from '../scenario/resolve.js';
import { STARTING_BESTIARY } from './starting.js';

const hero = { weapon: 'longsword', armour: 'leather', dice: 3, endurance: 12, enchantedWeapon: true };
const against = (foe, more = {}) =>
  odds(
    resolveScenario({
      rules: 'skirmish',
      sides: [{ fighters: [{ ...hero, ...more }] }, { fighters: [foe] }],
    }),
  );

// The hero's chance and the mean rounds as release a72ff40 gave them, when no creature had a power.
const RELEASED = {
  'Giant Spider': [0.9997600365797897, 1.1428228623685415],
  Ghoul: [0.9983852450025893, 1.1426264635717984],
  Bear: [0.5332027845091833, 2.1606142402085795],
  Wraith: [0.8715241597493164, 3.1240650716401888],
  Troll: [0.006396714913687756, 2.135125702109242],
  Dragon: [2.7880169553875557e-18, 1.3330596275814601],
};

test.each(Object.entries(RELEASED))(
  'the changelog’s way back gives the released odds against the %s',
  (creature, [first, rounds]) => {
    const released = { first: expect.closeTo(first, 12), rounds: expect.closeTo(rounds, 10) };
    expect(against({ creature, abilities: [], statuses: [], tags: [] })).toMatchObject(released);
    expect(against({ creature })).not.toMatchObject(released);
  },
);

test('plain steel can’t beat a wight, and an enchanted sword can', () => {
  const chance = (enchantedWeapon) => against({ creature: 'Wight' }, { enchantedWeapon }).first;
  expect([chance(false), chance(true) > 0.5]).toEqual([0, true]);
});

test('naming a creature raises no warning of its own tags', () => {
  for (const { name } of STARTING_BESTIARY.filter(({ tags }) => tags.includes('undead')))
    expect(against({ creature: name }).notes, name).toEqual([]);
});

import { expect, test } from 'vitest';
import { odds, parseRules, resolveScenario } from '../../../index.js';
import { armourNotes, compareArmour, describeArmourMethod } from './armour.js';
import { attacksNeeded } from './attacks.js';

/** An attacker at a margin of 0, against one who can't hurt it. */
const onesided = (modifiers, endurance = 4, rules = {}) =>
  resolveScenario({
    rules: { extends: 'skirmish', ...rules, modifiers },
    sides: [
      { fighters: [{ weapon: 'longsword', armour: 'plate', tough: true }] },
      { fighters: [{ armour: 'plate', endurance }] },
    ],
  });
const early = (effect, firstRounds = 2) => ({
  mine: { when: { attacker: 'longsword', firstRounds }, ...effect },
});

test('the attacks needed follow modifiers that read the round', () => {
  expect(attacksNeeded(onesided(early({ hitOn: -3 }), 1))).toBe(1);
  expect(attacksNeeded(onesided(early({ hitOn: 1 }, 1), 1))).toBeCloseTo(1 + (2 / 3) * 2, 12);
  expect(attacksNeeded(onesided(early({ barred: true }), 1))).toBe(2);
});

test.each([
  early({ offence: 2 }),
  early({ offence: -3 }, 3),
  { mine: { when: { attacker: 'longsword', targetInjuries: 2 }, unless: { firstRounds: 3 }, dice: 2 } },
])('at one attack a round, they are the length of the fight: %j', (modifiers) => {
  const scenario = onesided(modifiers);
  expect(attacksNeeded(scenario)).toBeCloseTo(odds(scenario).rounds, 9);
});

test('a fighter who could be left unable to finish needs no number of attacks', () => {
  expect(attacksNeeded(onesided({ mine: { when: { targetInjuries: 3 }, barred: true } }))).toBeNull();
});

test('a designer’s modifiers follow the built-in options, with labels given and the rest named', () => {
  const rules = parseRules(`
    extends: skirmish
    modifiers:
      ganging-up: yes
      lucky-blow: yes
      dents: { when: { attacker: blunt, target: plate }, offence: 1 }`);
  const [plain, rows] = [compareArmour(), compareArmour({ rules })];
  expect(rows.slice(0, plain.length)).toEqual(plain);
  const at = (option, margin) => {
    const { attacks, win } = rows.find((row) => row.option === option && row.margin === margin);
    return [attacks, win];
  };
  expect(new Set(rows.slice(plain.length).map(({ option }) => option))).toEqual(
    new Set(['rule: lucky-blow', 'rule: dents', 'your rules']),
  );
  expect(at('rule: dents', -1)).toEqual(at('no option', 0));
  expect(at('rule: lucky-blow', -3)[0]).toBeCloseTo(24, 9);
  expect(at('your rules', -3)).toEqual(at('rule: lucky-blow', -3));
  expect(armourNotes(rules).map(({ text }) => text)).toEqual([
    expect.stringMatching(/leaves out "ganging-up" and "dents"/),
    expect.stringMatching(/^"ganging-up" is left out.*at least 3 standing/),
    'For "dents", the fighter has "blunt" and the opponent has "plate".',
  ]);
  expect(() => compareArmour({ rules: parseRules('wager') })).toThrow(/Only a skirmish/);
});

test('the bound that is printed is the widest that the solver gave', () => {
  const rows = compareArmour();
  expect(describeArmourMethod(rows)).toMatch(/proved to within 0\.000001\.$/);
  expect(describeArmourMethod([...rows, { ...rows[0], bounds: [0.5, 0.5001234] }])).toMatch(
    /within 0\.000124\.$/,
  );
});

import { describe, expect, test } from 'vitest';
import { parseAxis, sweep } from '../analysis/sweep.js';
import { parseRules, parseScenario } from './index.js';

describe('a setting on a modifier', () => {
  const shields = (hitOn) => ({ when: { target: 'shield' }, hitOn });
  const modifiers = (rules, ...set) =>
    parseRules(rules, {
      set: set.map((setting) => (setting.startsWith('rules') ? setting : `rules.modifiers.${setting}`)),
      readRules: (file) => ({ file, text: OWN }),
    }).modifiers;
  const OWN = '{ extends: skirmish, modifiers: { dents: { when: { target: plate }, offence: 1 } } }';

  test.each(['skirmish', 'skirmish-osr', '{ extends: skirmish, modifiers: { Shields: yes } }'])(
    'changes one number and keeps the conditions, under %s',
    (rules) => expect(modifiers(rules, 'shields.hit-on=2').shields).toEqual(shields(2)),
  );

  test('finds one in a rules file, even if that is named later', () => {
    const dents = { when: { target: 'plate' }, offence: 2 };
    expect(modifiers('extends: mine.yaml', 'dents.offence=2')).toEqual({ dents });
    expect(modifiers('skirmish', 'dents.offence=2', 'rules.extends=mine.yaml')).toEqual({ dents });
  });

  test('switches a designer’s own on and off', () => {
    for (const rules of [OWN, 'extends: mine.yaml']) {
      expect(modifiers(rules, 'dents=yes')).toEqual(modifiers(rules));
      expect(modifiers(rules, 'dents=no')).toEqual({});
    }
    expect(() => modifiers(OWN, 'dnets=no')).toThrow(/no modifier "dnets"/);
  });

  test('takes a switch and a number in either order', () => {
    for (const [on, expected] of [
      ['yes', { shields: shields(2) }],
      ['no', {}],
    ]) {
      expect(modifiers('skirmish', `shields=${on}`, 'shields.hitOn=2')).toEqual(expected);
      expect(modifiers('skirmish', 'shields.hitOn=2', `shields=${on}`)).toEqual(expected);
    }
  });

  test('takes one out when its only effect is set to nothing', () => {
    for (const rules of [OWN, 'extends: mine.yaml'])
      for (const set of ['dents.offence=0', 'Dents.Offense=-0', 'dents.offence=', 'dents={offence: 0}'])
        expect(modifiers(rules, set)).toEqual({});
    expect(modifiers('skirmish', 'new.dice=0', 'shields.hitOn=0', 'volley.barred=no')).toEqual({});
    expect(Object.keys(modifiers('skirmish-osr', 'shields.hitOn=0'))).toEqual(['surprise', 'ranks']);
    expect(modifiers(OWN, 'dents.offence=0', 'dents.dice=1').dents).toEqual({
      when: { target: 'plate' },
      dice: 1,
    });
    expect(() => modifiers('skirmish', 'new.when.target=plate')).toThrow(/no effect/);
    expect(() => modifiers(OWN, 'dents.ofence=0')).toThrow(/Did you mean "offence"/);
  });

  test('lets a sweep pass through 0', () => {
    const sides = '[{ fighters: [{ weapon: axe }] }, { fighters: [{ weapon: axe, armour: plate }] }]';
    const scores = (axis) =>
      sweep(parseScenario(`{ rules: ${OWN}, sides: ${sides} }`), [parseAxis(axis)]).map(({ score }) => score);
    const [without, standard] = scores('rules.modifiers.dents=no,yes');
    expect(standard).toBeGreaterThan(without);
    expect(scores('rules.modifiers.dents.offence=-1..1')).toEqual([0, without, standard]);
  });

  test('replaces one whole when given a mapping', () => {
    expect(modifiers('skirmish-osr', 'shields={hitOn: 2}').shields).toEqual({ hitOn: 2 });
  });
});

describe('a count set to 0', () => {
  const text = `rules: skirmish
sides:
  - fighters: [{ weapon: axe }]
  - fighters:
      - { name: Orc, weapon: axe }
      - { name: Goblin, weapon: club }`;
  const none = 'sides.1.fighters.0.count=0';
  const second = (...set) => parseScenario(text, { set }).sides[1].fighters;

  test('leaves the entry out, and other paths still count the list as written', () => {
    expect(second(none, 'sides.1.fighters.1.count=3')).toMatchObject([{ name: 'Goblin', count: 3 }]);
    expect(second(none, 'sides.1.fighters.0.count=2')).toHaveLength(2);
    expect(() => parseScenario(text.replace('club', 'clbu'), { set: [none] })).toThrow(/^scenario:6:/);
  });

  test('costs a sweep only the row in which a side has nobody', () => {
    const axes = [0, 1].map((index) => parseAxis(`sides.1.fighters.${index}.count=0..1`));
    expect(sweep(parseScenario(text), axes)).toMatchObject([
      { method: null, empty: true, refused: expect.stringMatching(/second side with nobody/) },
      { method: 'exact' },
      { method: 'exact', score: expect.closeTo(0.5, 12) },
      { method: 'exact' },
    ]);
  });
});

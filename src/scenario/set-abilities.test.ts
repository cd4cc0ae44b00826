import { describe, expect, test } from 'vitest';
import { abilitiesOf } from '../systems/skirmish/abilities.js';
import type { SkirmishScenario } from '../systems/skirmish/setup.js';
import { parseScenario } from './resolve.js';

const SIDES = `
sides:
  - fighters:
      - { name: Porter }
      - { name: Wen, abilities: "cure, Sleep" }
    party: party.csv
  - bestiary: [{ name: Drake, abilities: [breath, { name: gaze, hitOn: 2 }] }]
    fighters: [{ creature: drake }]`;
const PARTY = 'name,weapon,abilities,uses spent\nIda,club,"bless, fireball",bless: 1';
const [WEN, IDA, DRAKE] = ['sides.0.fighters.1', 'sides.0.fighters.2', 'sides.1.fighters.0'];

const read = (set: string[], rules = 'skirmish') =>
  parseScenario(`rules: ${rules}${SIDES}`, {
    set,
    readRules: (file) => ({ file, text: PARTY }),
  }) as SkirmishScenario;
const sheet = (name: string, ...set: string[]) =>
  read(set)
    .sides.flatMap(({ fighters }) => fighters)
    .find((each) => each.name === name)?.abilities;

describe.each(['skirmish', '{ system: skirmish }'])('a setting under rules: %s', (rules) => {
  test('changes only what it names', () => {
    const { abilities, statuses } = read(
      [
        'rules.abilities.Sleep.uses=2',
        'rules.abilities.sleep.when.firstRounds=1',
        'rules.abilities.cure.uses=null',
        'rules.statuses.blessed.attacking.offence=1',
      ],
      rules,
    ).rules;
    expect(abilities.sleep).toMatchObject({
      uses: 2,
      gives: 'asleep',
      when: { targetEndurance: 6, firstRounds: 1 },
    });
    expect(abilities.cure).toEqual({ aim: 'allies', heals: 2 });
    expect(statuses.blessed).toEqual({ attacking: { hitOn: -1, offence: 1 } });
  });
});

describe('a setting that names a fighter’s ability', () => {
  test('finds it in a list of names, a creature or a party’s file, and keeps the others', () => {
    expect(sheet('Wen', `${WEN}.abilities.sleep.uses=2`)).toEqual([
      { name: 'cure' },
      { name: 'sleep', uses: 2 },
    ]);
    expect(sheet('Wen', `${WEN}.abilities.0.heals=4`)?.[0]).toEqual({ name: 'cure', heals: 4 });
    expect(sheet('Ida', `${IDA}.abilities.fireball.margin=1`)).toEqual([
      { name: 'bless' },
      { name: 'fireball', margin: 1 },
    ]);
    expect(sheet('Drake', `${DRAKE}.abilities.gaze.uses=1`)).toEqual([
      { name: 'breath' },
      { name: 'gaze', hitOn: 2, uses: 1 },
    ]);
  });

  test('keeps the rules’ other conditions', () => {
    expect(sheet('Wen', `${WEN}.abilities.sleep.when.firstRounds=1`)?.[1].when).toEqual({
      targetEndurance: 6,
      firstRounds: 1,
    });
  });

  test('gives it or takes it away, in either order with its numbers', () => {
    expect(sheet('Wen', `${WEN}.abilities.cure=no`, `${WEN}.abilities.guard=yes`)).toEqual([
      { name: 'sleep' },
      { name: 'guard' },
    ]);
    const both = [`${WEN}.abilities.cure=no`, `${WEN}.abilities.cure.uses=2`];
    expect(sheet('Wen', ...both)).toEqual([{ name: 'sleep' }]);
    expect(sheet('Wen', ...both.reverse())).toEqual([{ name: 'sleep' }]);
  });

  test('may give fewer uses than a party has spent', () => {
    expect(read([`${IDA}.abilities.bless.uses=0`]).sides[0].fighters[2].spent).toBeUndefined();
    expect(read([`${IDA}.abilities.bless.uses=2`]).sides[0].fighters[2].spent).toEqual({ bless: 1 });
  });

  test('counts the fighters as they were written, and gives way to a later setting', () => {
    const more = `${WEN}.abilities.cure.uses=3`;
    expect(sheet('Wen', 'sides.0.fighters.0.count=0', more)?.[0].uses).toBe(3);
    expect(sheet('Ida', more, `${WEN}.count=0`)).toHaveLength(2);
    expect(sheet('Wen', more, `${WEN}.abilities=bless`)).toEqual([{ name: 'bless' }]);
  });

  test('keeps the order of those that everyone has', () => {
    const rules = '{ extends: skirmish, abilities: { guard: { everyone: yes }, gaze: { everyone: yes } } }';
    const scenario = read([`${WEN}.abilities.gaze.uses=1`], rules);
    const all = abilitiesOf(scenario.rules.abilities, scenario.sides[0].fighters[1].abilities);
    expect(all.map(({ name }) => name)).toEqual(['cure', 'sleep', 'guard', 'gaze']);
  });

  test.each([
    ['slep.uses=2', /Did you mean "sleep"/],
    ['slep=no', /Did you mean "sleep"/],
    ['sleep.uses=10', /from 0 to 9/],
    ['sleep.use=1', /Did you mean "uses"/],
    ['sleep=2', /yes or no/],
  ])('%s is blamed for its fault', (setting, message) => {
    expect(() => read([`${WEN}.abilities.${setting}`])).toThrow(message);
    expect(() => read([`${WEN}.abilities.${setting}`])).toThrow(/^--set sides/);
  });
});

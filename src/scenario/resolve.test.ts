import { describe, expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { TiltyardError } from '../core/errors.js';
import { parseRules, parseScenario, resolveScenario } from './index.js';

const DUEL = `rules: skirmish
sides:
  - fighters:
      - { name: Ysolt, weapon: shortsword, armour: plate, dice: 2, specialised: true }
  - fighters:
      - { name: Rook, weapon: longsword }
`;
const BAKE_OFF = 'rules: wager\nsides:\n  - { stat: 14 }\n  - { stat: 10 }\n';
const refusedText = (text, options = {}) =>
  refusal(() => parseScenario(text, { file: 'a.yaml', ...options }));

describe('spellings', () => {
  test.each([
    ['plate', 'Plate'],
    ['armour', 'Armor'],
    ['specialised: true', 'specialized: Yes'],
    ['dice: 2', 'dice: "2"'],
    ['skirmish', 'SKIRMISH'],
    ['skirmish', '{ extends: skirmish, insight: no, wait: , health: }'],
    ['longsword', 'longsword, armour: , strong: no'],
    [/\n/g, '\r\n'],
    [/\n/g, '\r'],
    [/ /g, '\u00a0'],
    ['plate', 'ｐｌａｔｅ'],
    [/^/, '\ufeff---\n'],
  ])('%s may be typed as %j', (tidy, typed) => {
    expect(parseScenario(DUEL.replace(tidy, typed))).toEqual(parseScenario(DUEL));
  });

  test('names of presets, actions and values ignore case, spaces and American spelling', () => {
    const rules = parseRules(
      'extends: Wager OSR\norder: Roll_First\nactions: { All Out Defense: { roll: -2 } }',
    );
    expect(rules).toMatchObject({ twentyFails: true, order: 'roll-first' });
    expect(rules.actions['all-out-defence']).toMatchObject({ roll: -2, shield: 1 });
  });

  test.each(['007', 'No', '1e3', 'Armor Bearer'])('the name %s stays as it was typed', (name) => {
    expect(parseScenario(DUEL.replace('Ysolt', name)).sides[0].fighters[0].name).toBe(name);
  });

  test('JSON is read too', () => {
    const scenario = parseScenario(DUEL);
    expect(parseScenario(JSON.stringify(scenario, null, '\t'))).toEqual(scenario);
  });

  test.each([
    ['longsword', 'longswrod', /a\.yaml:6: .*"longswrod"\. Did you mean "longsword"\?/],
    ['dice', 'dise', /a\.yaml:4: .*no key "dise".*Did you mean "dice" or "die"\?/],
    ['skirmish', 'skirmsh', /a\.yaml:1: .*Did you mean "skirmish"\?/],
    ['skirmish', '{ extend: skirmish }', /Did you mean "extends"\?/],
    ['skirmish', '{ extends: skirmish, insight: shard }', /Did you mean "shared"\?/],
    ['skirmish', '{ extends: skirmish, cap: 3 }', /no key "cap"/],
    ['dice: 2', 'dice: 2.5', /a\.yaml:4: .*whole number/],
    ['dice: 2', 'dice: 2, dice: 3', /a\.yaml:4: .*given twice/],
    ['dice: 2', 'armor: mail', /given twice, in two spellings/],
    ['Rook', 'Rook, the Red', /put quotes round/],
    ['Rook', '"Rook\\e[2J"', /control character/],
    ['longsword', 'constructor', /no weapon "constructor"/],
    ['specialised: true', 'specialised', /a\.yaml:4: "specialised" has no value/],
    ['dice: 2', 'dice:2', /a colon, a space and its value/],
    ['skirmish', 'skirmish.', /Did you mean "skirmish"\?/],
    [/^/, '```yaml\n', /Remove any ``` lines/],
    [/.*/s, '', /this is empty/],
    ['true', 'maybe', /yes or no/],
    [/$/, '---\nrules: wager', /holds one scenario/],
  ])('%s typed as %j is refused', (tidy, typed, message) => {
    expect(refusedText(DUEL.replace(tidy, typed))).toMatch(message);
  });
});

describe('extends', () => {
  const files = {
    'base.yaml': 'extends: wager\ncap: 12\nactions: { feint: { roll: 1, versus: { probe: -6, attack: 1 } } }',
    'one.yaml': 'extends: two.yaml',
    'two.yaml': 'extends: one.yaml',
    'typo.yaml': 'extends: wager\n\nminBat: 2',
  };
  const readRules = (file) => {
    if (!files[file]) throw new TiltyardError('bad-input', `Can't read ${file}.`);
    return { file, text: files[file] };
  };
  const rulesOf = (text) => parseRules(text, { readRules });

  test('actions merge by name and field, and versus is replaced', () => {
    const { cap, actions } = rulesOf('extends: base.yaml\nactions: { feint: { versus: { defend: 2 } } }');
    expect(cap).toBe(12);
    expect(actions.feint).toEqual({ roll: 1, shield: 0, extra: 0, presses: false, versus: { defend: 2 } });
  });

  test('null removes an action and what was inherited against it; an empty value changes nothing', () => {
    const { cap, actions } = rulesOf('extends: base.yaml\ncap:\nactions:\n  probe: null\n  defend:');
    expect(cap).toBe(12);
    expect(Object.keys(actions)).toEqual(['attack', 'defend', 'all-out-defence', 'all-out-attack', 'feint']);
    expect(actions.feint.versus).toEqual({ attack: 1 });
    expect(rulesOf('extends: base.yaml\ncap: none').cap).toBeNull();
  });

  test('gear merges by name and field, and a list is replaced', () => {
    const rules = rulesOf(
      'extends: skirmish\nhealth: [up, down]\nweapons: { axe: { tier: 3 }, club: null, gun: { tier: 4, speed: 1 } }',
    );
    expect(rules.health).toEqual(['up', 'down']);
    expect(rules.weapons.axe).toEqual({ tier: 3, speed: 2, heft: 1 });
    expect(rules.weapons.gun).toEqual({ tier: 4, speed: 1, heft: 0 });
    expect(rules.weapons).not.toHaveProperty('club');
  });

  test('standardGear: no leaves unarmed and none', () => {
    const { weapons, armour } = rulesOf('extends: skirmish\nstandardGear: no\narmour: { Riot Gear: 2 }');
    expect([Object.keys(weapons), armour]).toEqual([['unarmed'], { none: 0, 'riot-gear': 2 }]);
  });

  test.each([
    ['extends: one.yaml', /circle: .*one\.yaml → two\.yaml → one\.yaml/],
    ['extends: typo.yaml', /typo\.yaml:3: .*Did you mean "minBet"/],
    ['extends: lost.yaml', /Can't read lost\.yaml/],
    ['extends: skirmish\nweapons: { longswrod: { tier: 4 } }', /no such weapon/],
    ['extends: wager\nactions: { prob: null }', /Did you mean "probe"/],
  ])('%j is refused', (text, message) => {
    expect(refusal(() => rulesOf(text))).toMatch(message);
  });

  test('no path is read unless the caller hands in a reader', () => {
    expect(refusedText(BAKE_OFF.replace('wager', 'base.yaml'))).toMatch(/can't be read here/);
  });
});

describe('--set', () => {
  test('opens a preset, reaches into lists, and takes any spelling', () => {
    const set = ['rules.insight=Shared', 'sides.1.fighters.0.count=8', 'sides.0.fighters.0.armor=mail'];
    const { rules, sides, title } = parseScenario(DUEL, { set: [...set, 'title=Dawn: a duel, #2'] });
    expect([rules.insight, sides[1].fighters[0].count]).toEqual(['shared', 8]);
    expect([sides[0].fighters[0].armour, title]).toEqual(['mail', 'Dawn: a duel, #2']);
  });

  test('takes a mapping or null, and the last one wins', () => {
    const set = [
      'sides.0.tactics={action: attack}',
      'rules.actions.probe=null',
      'rules.cap=9',
      'rules.cap=8',
    ];
    const { rules, sides } = parseScenario(BAKE_OFF, { set });
    expect([sides[0].tactics, rules.actions.probe, rules.cap]).toEqual([{ action: 'attack' }, undefined, 8]);
  });

  test('changes one side, even if the other is an alias of it', () => {
    const { sides } = parseScenario('rules: wager\nsides: [&a { stat: 9 }, *a]', {
      set: ['sides.0.stat=12'],
    });
    expect(sides.map(({ stat }) => stat)).toEqual([12, 9]);
  });

  test.each([
    ['rules.cap', /write it as PATH=VALUE/],
    ['sides.2.stat=3', /runs from 0 to 1/],
    ['sides.0.stta=3', /--set sides\.0\.stta=3: .*Did you mean "stat"/],
    ['sides.0.stat=high', /--set sides\.0\.stat=high: .*whole number/],
    ['stat=3', /--set stat=3: .*no key "stat"/],
    ['__proto__.stat=3', /no key "__proto__"/],
  ])('%s is refused', (setting, message) => {
    expect(refusedText(BAKE_OFF, { set: [setting] })).toMatch(message);
  });
});

describe('what the rules refuse', () => {
  const ACTIONS = ['attack', 'defend', 'probe', 'all-out-defence', 'all-out-attack'];
  const noActions = Object.fromEntries(ACTIONS.map((name) => [name, null]));

  test.each([
    [{ actions: noActions, allIn: 'trailing' }, {}, /rules\.actions: .*no choice/],
    [{}, { deny: [...ACTIONS, 'all-in'] }, /deny: .*no choice/],
    [{ allIn: 'trailing' }, { deny: ACTIONS }, /deny: .*no choice/],
    [{}, { tokens: 0 }, /tokens: .*from 1/],
    [{ cap: 6 }, {}, /pile of 7 is above the cap of 6/],
    [{ minBet: 0 }, {}, /minBet: .*from 1/],
    [{ tokenDivisor: 0 }, {}, /tokenDivisor: .*from 1/],
    [{ maxRounds: 0 }, {}, /maxRounds: .*from 1/],
    [{ actions: { probe: { shield: -1 } } }, {}, /shield: .*from 0/],
    [{ actions: { probe: { extra: -1 } } }, {}, /extra: .*from 0/],
    [{}, { roleplay: 3 }, /largest bonus is 2/],
    [{ minBet: 2 }, { tactics: { action: 'attack', bet: 1 } }, /least bet is 2/],
    [{}, { tactics: { action: 'all-in', bet: 1 } }, /All In takes no bet/],
    [{ allIn: 'trailing' }, { tactics: { action: 'all-in' } }, /allIn: anyone/],
    [{}, { tactics: { action: 'attack' }, deny: ['probe'] }, /has a habit/],
    [{ actions: { probe: null } }, { tactics: { action: 'probe' } }, /no action "probe"/],
    [{}, { deny: ['feint'] }, /no action "feint"/],
    [{ actions: { probe: { versus: { feint: 1 } } } }, {}, /no action "feint"/],
    [{ actions: { 'All In': {} } }, {}, /can't be named "all-in"/],
    [{ actions: { raises: {} } }, {}, /can't be named "raises"/],
    [{ actions: { optimal: {} } }, {}, /can't be named "optimal"/],
  ])('a wager with %j and a side with %j', (rules, side, message) => {
    const scenario = { rules: { extends: 'wager', ...rules }, sides: [{ stat: 14, ...side }, { stat: 10 }] };
    expect(refusal(() => resolveScenario(scenario))).toMatch(message);
  });

  test.each([
    ['sides.1.fighters.0.injuries=4', /someone standing/],
    ['rules.waitCost=0', /waitCost: .*from 1/],
    ['sides.0.deny=wait', /Only an optimal side/],
    ['sides.0.fighters=[]', /at least 1/],
    ['rules.health=[fine]', /at least 2/],
  ])('a skirmish with %s', (setting, message) => {
    expect(refusedText(DUEL, { set: [setting] })).toMatch(message);
  });
});

import { expect, test } from 'vitest';
import { odds } from '../../../analysis/index.js';
import { kitOf, NEWCOMER } from '../../../campaign/character.js';
import { plainEncounter } from '../../../campaign/encounter.js';
import { parseRules, parseScenario } from '../../../scenario/index.js';
import { check, withRules } from '../draft.js';
import { draftOf, encounterOf } from '../encounter.js';
import { packScenario, unpackScenario } from '../link.js';
import { upgraded } from '../upgraded.js';
import { asYaml, writtenScenario } from '../written.js';
import { fightWithout, undone, withName, withTroops } from './entries.js';

const TEXT = `
rules:
  extends: skirmish
  modifiers:
    blood-scent: { when: { target: [bleeding, poisoned] }, offence: 1 }
    clumsy: { when: { attacker: slash }, hitOn: 1 }
  statuses:
    bleeding: { injuries: 1 }
    wary: { attacked: { hitOn: 1 }, unless: { attacker: bleeding } }
  abilities:
    slash: { margin: 0, gives: bleeding, uses: 2 }
sides:
  - tactics: optimal
    deny: [slash]
    fighters: [{ name: Ada, abilities: [slash, { name: antidote, removes: bleeding }], spent: { slash: 1 } }]
  - fighters: [{ name: Bram, statuses: [bleeding, wary] }]`;
const draft = parseScenario(TEXT);

test('a new name reaches everything that had the old one', () => {
  expect(withName(draft, 'statuses', 'bleeding', 'cut')).toEqual(
    parseScenario(TEXT.replaceAll('bleeding', 'cut')),
  );
  expect(withName(draft, 'abilities', 'slash', 'hew')).toEqual(
    parseScenario(TEXT.replaceAll('slash', 'hew')),
  );
});

test('a condition keeps a label that is also somebody’s tag', () => {
  const tagged = withTroops(draft, (troop) => ({ ...troop, tags: ['slash'] }));
  const labels = (next) => withName(tagged, 'abilities', 'slash', next).rules.modifiers.clumsy.when.attacker;
  expect(labels('hew')).toEqual(['slash', 'hew']);
  expect(labels(null)).toBe('slash');
});

test('nothing names what is removed, and what depended on it is a fault', () => {
  expect(JSON.stringify(withName(draft, 'abilities', 'slash', null))).not.toContain('slash');
  const after = withName(draft, 'statuses', 'bleeding', null);
  expect(JSON.stringify(after)).not.toContain('bleeding');
  expect(after.rules.modifiers['blood-scent'].when).toEqual({ target: 'poisoned' });
  expect(check(after).faults.map(({ path }) => path.join('.'))).toEqual([
    'rules.statuses.wary.unless.attacker',
    'sides.0.fighters.0.abilities.1',
  ]);
});

test('what is put back returns to every sheet and rule, and later changes stay', () => {
  const later = (each) => withTroops({ ...each, title: 'Later' }, (troop) => ({ ...troop, dice: 2 }));
  for (const [list, name] of [
    ['statuses', 'bleeding'],
    ['abilities', 'slash'],
  ]) {
    const after = withName(draft, list, name, null);
    expect(undone(later(after), draft, after)).toEqual(later(draft));
  }
});

test('the odds without an entry are those of a file that never had it', () => {
  const fight = (rules, ada, bram) =>
    parseScenario(`
      rules: { extends: skirmish, abilities: { ${rules} } }
      sides:
        - fighters: [{ weapon: club, abilities: [${ada}] }]
        - fighters: [{ weapon: club, statuses: [${bram}] }]`);
  const all = fight(
    'venom: { everyone: yes }',
    'cure, { name: breath, gives: poisoned }',
    'poisoned, blessed',
  );
  for (const [lists, name, other] of [
    [['abilities'], 'venom', fight('', 'cure, { name: breath, gives: poisoned }', 'poisoned, blessed')],
    [['statuses'], 'poisoned', fight('', 'cure, breath', 'blessed')],
    [['statuses', 'abilities'], null, fight('', '', '')],
  ]) {
    expect(odds(fightWithout(all, lists, name)).first).toBeCloseTo(odds(other).first, 10);
    expect(odds(all).first).not.toBeCloseTo(odds(other).first, 4);
  }
});

test('other rules keep the abilities and statuses that the sheets need', () => {
  const { rules } = check(withRules(draft, parseRules('skirmish-osr'))).scenario;
  expect([rules.abilities, rules.statuses]).toEqual([draft.rules.abilities, draft.rules.statuses]);
});

test('a status that a character brought does not come back under its old name', () => {
  const sheet = { ...NEWCOMER.sheet, abilities: [{ name: 'slash' }] };
  const wen = { ...NEWCOMER, id: 'wen', name: 'Wen', sheet, kit: kitOf(draft.rules, sheet) };
  const lists = { character: [wen], creature: [], 'rule-set': [] };
  const sides = [{ fighters: [{ character: 'wen' }] }, { fighters: [{}] }];
  const encounter = plainEncounter({ title: null, rules: parseRules('skirmish'), sides });
  const renamed = withName(draftOf(encounter, lists), 'statuses', 'bleeding', 'cut');
  expect(Object.keys(renamed.rules.statuses)).toContain('cut');
  expect(draftOf(encounterOf(renamed, lists, encounter), lists).rules).toEqual(renamed.rules);
});

test('a file says only what differs, and null for a field that is gone', () => {
  const data = {
    rules: {
      extends: 'skirmish',
      statuses: { poisoned: { endsOn: null }, marked: {} },
      abilities: { sleep: { uses: 2, tags: null }, mark: { on: 'hit', gives: 'marked', everyone: true } },
    },
    sides: [
      { name: 'Ada', fighters: [{ name: 'Ada', abilities: ['bless', { name: 'cure', uses: null }] }] },
      { name: 'Bram', fighters: [{ name: 'Bram', statuses: ['marked'] }] },
    ],
  };
  const scenario = parseScenario(JSON.stringify(data));
  expect(writtenScenario(scenario)).toEqual(data);
  for (const each of [scenario, draft]) {
    expect(parseScenario(asYaml(writtenScenario(each)))).toEqual(each);
    expect(unpackScenario(packScenario(each))).toEqual(each);
  }
});

test('an encounter may list abilities and statuses as a file does', () => {
  const sides = [
    { fighters: [{ abilities: ['Turn undead'] }] },
    { fighters: [{ statuses: 'warded, held' }] },
  ];
  const encounter = plainEncounter({ title: null, rules: draft.rules, sides });
  const shown = draftOf(encounter, { character: [], creature: [], 'rule-set': [] });
  expect(shown.sides.map(({ fighters }) => fighters[0])).toMatchObject([
    { abilities: [{ name: 'turn-undead' }] },
    { statuses: ['warded', 'held'] },
  ]);
});

test('a draft that was stored without abilities gains none, and a character in it keeps its own', () => {
  const plain = parseScenario('{ rules: skirmish, sides: [{ fighters: [{}] }, { fighters: [{}] }] }');
  const old = JSON.parse(
    JSON.stringify(plain, (key, value) => (key === 'abilities' || key === 'statuses' ? undefined : value)),
  );
  expect(upgraded(old)).toEqual(plain);
  expect(upgraded(plain)).toBe(plain);
  const changed = { fighters: [{ character: 'abc', weapon: 'axe', dice: 2 }] };
  expect(upgraded(changed)).toBe(changed);
});

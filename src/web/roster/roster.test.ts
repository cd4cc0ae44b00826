import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PLAIN_CREATURE } from '../../bestiary/creature.js';
import { recounted } from '../../bestiary/health.js';
import { hurtOf, isDead, isStanding, NEWCOMER } from '../../campaign/character.js';
import { describeHealth } from '../../campaign/wording.js';
import { parseRules } from '../../scenario/index.js';
import { addMissing } from '../campaign/adding.js';
import { oldRoster } from '../campaign/old-roster.js';
import { blankDraft, check, withRules } from '../setup/draft.js';
import { draftOf, encounterOf, refreshed, withPeople } from '../setup/encounter.js';
import { nextFight } from '../setup/next-fight.js';
import { readRosterFile, rosterFile } from './file.js';

/** As format 1 wrote them. Every later release must read these. */
const STORED = {
  'tiltyard.character.1':
    '{"version":1,"name":"Okoye","stats":{"Command":13},"sheet":{"weapon":"railgun","armour":"flak-vest","dice":2,"initiative":0,"strong":true,"tough":false,"enchantedWeapon":false,"enchantedArmour":false,"specialised":false,"hidden":false},"injuries":2,"kit":{"health":["fine","grazed","wounded","down"],"weapons":{"railgun":{"tier":4,"speed":1,"heft":0}},"armour":{"flak-vest":2}}}',
  'tiltyard.rule-set.1':
    '{"version":1,"name":"Void","rules":{"system":"skirmish","ties":"listed","insight":"shared","extraSixes":false,"heft":false,"wait":true,"waitCost":2,"health":["fine","down"],"weapons":{"pistol":{"tier":1,"speed":5,"heft":0}},"armour":{"none":0}}}',
};

beforeEach(() => {
  const items = { ...STORED };
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Reflect.set(items, key, text),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, methods));
  vi.stubGlobal('dispatchEvent', () => true);
});

afterEach(() => vi.unstubAllGlobals());

const okoye = () => ({ ...oldRoster().entries[0].data, id: 'okoye' });
const listsOf = (...character) => ({ character, creature: [], 'rule-set': [] });
const fielding = (character) =>
  refreshed(
    withPeople(blankDraft('skirmish'), 0, () => [{ character: character.id }]),
    listsOf(character),
  );

test('format 1 is read whole', () => {
  const added = {
    character: ['sheet', { die: null, endurance: null, attacks: 1, tags: [], tactics: 'side' }],
    'rule-set': ['rules', { die: 6, hitOn: 4, benefitOn: 6, modifiers: {} }],
  };
  const { entries } = oldRoster();
  expect(entries.map(({ id }) => id)).toEqual(['character-1', 'rule-set-1']);
  for (const { kind, data } of entries) {
    const { version: _, ...stored } = JSON.parse(STORED[`tiltyard.${kind}.1`]);
    const [part, defaults] = added[kind];
    expect(data).toMatchObject({ ...stored, [part]: { ...stored[part], ...defaults } });
  }
});

test.each(['', '{"version":1,"na', 'null', '[]', '{"version":2,"name":"Wen"}', '{"version":1,"name":"Wen"}'])(
  'the unreadable entry %j is reported, and outlasts the move',
  (text) => {
    localStorage.setItem('tiltyard.character.2', text);
    oldRoster().forget();
    expect(oldRoster()).toMatchObject({ entries: [], unreadable: [{ text }] });
  },
);

test('an import replaces nobody, and adds nobody twice', async () => {
  const lists = listsOf(okoye());
  const campaign = {
    lists,
    refresh() {},
    saveAll: (edits) => lists.character.push(...edits.map(({ data }) => data)),
  };
  const file = rosterFile([okoye(), { ...okoye(), injuries: 0 }]);
  for (const added of [['Okoye (2)'], []])
    expect(await addMissing(campaign, 'character', readRosterFile(file, 'roster.json'))).toEqual(added);
  expect(lists.character.map(({ name }) => name)).toEqual(['Okoye', 'Okoye (2)']);
  expect(() => readRosterFile(file.replace('"dice": 2', '"dice": 11'), 'roster.json')).toThrow(
    'roster.json, character 1: Dice',
  );
});

test('an encounter holds ids and what was changed, and no copy of a sheet, its gear or its morale', () => {
  const wolf = { ...PLAIN_CREATURE, id: 'wolf', name: 'Wolf', offence: 2, morale: 7 };
  const lists = { ...listsOf(okoye()), creature: [wolf] };
  const draft = refreshed(
    withPeople(fielding(okoye()), 1, () => [{ creature: 'wolf', count: 2 }]),
    lists,
  );
  expect(check(draft).scenario).toMatchObject({
    rules: { weapons: { 'wolf-attack': { tier: 2 } } },
    sides: [{}, { morale: 7 }],
  });
  const encounter = encounterOf(
    withPeople(draft, 0, ([own]) => [{ ...own, dice: 3 }]),
    lists,
  );
  expect(encounter.rules).toEqual(parseRules('skirmish'));
  expect(encounter.sides.map(({ fighters, morale }) => [fighters, morale])).toEqual([
    [[{ character: 'okoye', dice: 3 }], null],
    [[{ creature: 'wolf', count: 2 }], null],
  ]);

  const shown = draftOf(encounter, lists);
  const changed = (next) => encounterOf(next, lists, encounter);
  expect(changed(withPeople(shown, 1, () => []))).toMatchObject({
    rules: encounter.rules,
    sides: [{}, { morale: null }],
  });
  expect(changed(withPeople(shown, 1, () => [])).rules).toEqual(encounter.rules);
  const lent = changed(withPeople(shown, 0, () => [{ ...NEWCOMER.sheet, weapon: 'railgun' }]));
  expect(Object.keys(lent.rules.weapons).at(-1)).toBe('railgun');
  const weapons = { ...shown.rules.weapons, 'wolf-attack': { tier: 5, speed: 1, heft: 0 } };
  const { rules, sides } = draftOf(changed({ ...shown, rules: { ...shown.rules, weapons } }), lists);
  expect(rules.weapons[sides[1].fighters[0].weapon].tier).toBe(5);
});

test('gear comes with its owner, and injuries keep their meaning on another track', () => {
  expect(check(fielding(okoye())).scenario).toMatchObject({
    rules: { weapons: { railgun: { tier: 4 } }, armour: { 'flak-vest': 2 } },
    sides: [{ fighters: [{ name: 'Okoye', weapon: 'railgun', injuries: 2 }] }, {}],
  });
  const on = (steps) => [0, 1, 2, 3, 4].map((injuries) => recounted(hurtOf({ ...okoye(), injuries }), steps));
  expect([on(3), on(4), on(6)]).toEqual([
    [0, 1, 1, 2, 3],
    [0, 1, 2, 3, 4],
    [0, 1, 2, 5, 6],
  ]);
});

const OGRE = {
  ...NEWCOMER,
  name: 'Ogre',
  sheet: {
    ...NEWCOMER.sheet,
    weapon: 'rock',
    die: 8,
    endurance: 9,
    attacks: 2,
    tags: ['big'],
    tactics: 'random',
  },
  injuries: 6,
  kit: { ...NEWCOMER.kit, weapons: { rock: { tier: 2, speed: 1, heft: 0, tags: ['ranged'] } } },
};

test('house traits and a weapon’s tags last through a file, a fight’s set-up and a change of rules', () => {
  const [ogre] = readRosterFile(rosterFile([OGRE]), 'roster.json');
  expect(ogre).toEqual(OGRE);
  const short = parseRules('{ extends: skirmish, health: [fine, down] }');
  expect(check(withRules(fielding({ ...ogre, id: 'ogre' }), short)).scenario).toMatchObject({
    rules: { weapons: OGRE.kit.weapons },
    sides: [{ fighters: [{ ...OGRE.sheet, injuries: 6 }] }, {}],
  });
});

test('injuries are counted against a character’s own endurance', () => {
  const hurt = [6, 9, 10].map((injuries) => ({ ...OGRE, injuries }));
  expect(hurt.map((each) => [isStanding(each), isDead(each), describeHealth(each)])).toEqual([
    [true, false, 'bloodied (6 injuries)'],
    [false, false, 'broken, and out'],
    [false, true, 'dead'],
  ]);
});

test('the next fight takes whoever stands by their own endurance, and their side’s morale', () => {
  const fighter = (name, side, sheet, injuries) => ({
    name,
    side,
    seat: side,
    status: injuries < sheet.endurance ? 'standing' : 'out',
    abilities: [],
    numbers: { sheet, injuries },
  });
  const view = {
    system: 'skirmish',
    rules: fielding({ ...OGRE, id: 'ogre' }).rules,
    sides: [
      { name: 'Ogres', morale: 9 },
      { name: 'Rats', morale: 5 },
    ],
    fighters: [fighter('Ogre', 0, OGRE.sheet, 6), fighter('Rat', 1, { ...NEWCOMER.sheet, endurance: 1 }, 1)],
  };
  expect(draftOf(nextFight({ view, fight: null }, listsOf()), listsOf()).sides).toMatchObject([
    { morale: 9, fighters: [{ ...OGRE.sheet, name: 'Ogre', injuries: 6 }] },
    { morale: null, fighters: [{ name: '' }] },
  ]);
});

test('the next fight has what was spent, and whoever slept, but not the petrified', () => {
  const sheet = { ...NEWCOMER.sheet, abilities: [{ name: 'cure', uses: 3 }, { name: 'guard' }] };
  const fighter = (name, seat, status, left) => ({
    name,
    side: 0,
    seat,
    status,
    abilities: [
      { name: 'cure', uses: 3, left },
      { name: 'guard', uses: null, left: null },
    ],
    numbers: { sheet, injuries: 1 },
  });
  const view = {
    system: 'skirmish',
    rules: blankDraft('skirmish').rules,
    sides: [{ name: 'Monks', morale: null }, {}],
    fighters: [
      fighter('Monk 1', 0, 'standing', 3),
      fighter('Monk 2', 0, 'out', 1),
      fighter('Statue', 1, 'dead', 3),
    ],
  };
  const { scenario } = check(draftOf(nextFight({ view, fight: null }, listsOf()), listsOf()));
  expect(scenario.sides[0].fighters.map(({ name, injuries, spent }) => [name, injuries, spent])).toEqual([
    ['Monk 1', 1, undefined],
    ['Monk 2', 1, { cure: 2 }],
  ]);
});

test('abilities and statuses that a character brings are no change to the rules, unless another fighter has them', () => {
  const kit = { ...NEWCOMER.kit, abilities: { hex: { gives: 'hexed', uses: 2 } }, statuses: { hexed: {} } };
  const sheet = { ...NEWCOMER.sheet, abilities: [{ name: 'hex' }] };
  const witch = { ...NEWCOMER, id: 'witch', name: 'Witch', sheet, kit, spent: { hex: 1 } };
  const draft = fielding(witch);
  expect(check(draft).scenario).toMatchObject({
    rules: kit,
    sides: [{ fighters: [{ spent: { hex: 1 } }] }, {}],
  });
  const { rules, sides } = encounterOf(draft, listsOf({ ...witch, spent: undefined }));
  expect([rules, sides[0].fighters]).toEqual([blankDraft('skirmish').rules, [{ character: 'witch' }]]);
  const lent = withPeople(draft, 1, ([foe]) => [{ ...foe, abilities: sheet.abilities }]);
  expect(encounterOf(lent, listsOf(witch)).rules).toMatchObject(kit);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recounted } from '../../bestiary/health.js';
import { afterFight, hurtOf, isDead, isStanding, NEWCOMER } from '../../campaign/character.js';
import { describeHealth } from '../../campaign/wording.js';
import { parseRules } from '../../scenario/index.js';
import { sameCast } from '../setup/cast.js';
import { blankDraft, check, withRules } from '../setup/draft.js';
import { RULE_SETS } from '../setup/rule-sets.js';
import { asFighters, ROSTER } from './character.js';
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

const names = () => ROSTER.read().items.map(({ name }) => name);

test('format 1 is read whole', async () => {
  const added = [
    [ROSTER, 'sheet', { die: null, endurance: null, attacks: 1, tags: [], tactics: 'side' }],
    [RULE_SETS, 'rules', { die: 6, hitOn: 4, benefitOn: 6, modifiers: {} }],
  ];
  for (const [collection, part, defaults] of added) {
    const [item] = collection.read().items;
    const stored = JSON.parse(STORED[item.id]);
    expect(collection.stored(item)).toEqual({ ...stored, [part]: { ...stored[part], ...defaults } });
  }
  await RULE_SETS.put({ name: 'Tuned', rules: parseRules('wager-tuned') });
  expect(RULE_SETS.find(' tuned')?.rules).toEqual(parseRules('wager-tuned'));
});

test.each(['', '{"version":1,"na', 'null', '[]', '{"version":2,"name":"Wen"}', '{"version":1,"name":"Wen"}'])(
  'the unreadable entry %j is reported, and outlasts every change',
  async (text) => {
    localStorage.setItem('tiltyard.character.2', text);
    await ROSTER.addAll([{ ...NEWCOMER, name: 'Wen' }]);
    await ROSTER.remove('tiltyard.character.1');
    expect(ROSTER.read()).toMatchObject({ items: [{ name: 'Wen' }], unreadable: [{ text }] });
  },
);

test('what could not be read back, or has no room, is refused and changes nothing', async () => {
  const [okoye] = ROSTER.read().items;
  await expect(ROSTER.put({ ...okoye, stats: { Command: 101 } }, okoye.id)).rejects.toThrow(
    '101 is past the limit',
  );
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(ROSTER.put({ ...okoye, injuries: 0 }, okoye.id)).rejects.toThrow('no room to keep “Okoye”');
  expect({ ...localStorage }).toEqual(STORED);
});

test('an import replaces nobody, and adds nobody twice', async () => {
  const [okoye] = ROSTER.read().items;
  const file = rosterFile([okoye, { ...okoye, injuries: 0 }]);
  for (const added of [['Okoye (2)'], []])
    expect(await ROSTER.addAll(readRosterFile(file, 'roster.json'))).toEqual(added);
  expect(names()).toEqual(['Okoye', 'Okoye (2)']);
  expect(() => readRosterFile(file.replace('"dice": 2', '"dice": 11'), 'roster.json')).toThrow(
    'roster.json, character 1: Dice',
  );
});

test('gear comes with its owner, and injuries keep their meaning on another track', () => {
  const [okoye] = ROSTER.read().items;
  expect(check(asFighters(blankDraft('skirmish'), 0, [okoye])).scenario).toMatchObject({
    rules: { weapons: { railgun: { tier: 4 } }, armour: { 'flak-vest': 2 } },
    sides: [{ fighters: [{ name: 'Okoye', weapon: 'railgun', injuries: 2 }] }, {}],
  });
  const on = (steps) => [0, 1, 2, 3, 4].map((injuries) => recounted(hurtOf({ ...okoye, injuries }), steps));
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
  expect(check(withRules(asFighters(blankDraft('skirmish'), 0, [ogre]), short)).scenario).toMatchObject({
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
  const after = (character, injuries, steps) =>
    afterFight(character, { injuries, steps }, OGRE.kit.health).injuries;
  expect([after(OGRE, 8, 10), after(OGRE, 4, 5), after(NEWCOMER, 8, 10), after(NEWCOMER, 1, 2)]).toEqual([
    8, 9, 3, 4,
  ]);
});

test('the next fight takes whoever stands by their own endurance, and their side’s morale', () => {
  const fighter = (name, side, sheet, injuries) => ({ name, side, seat: side, numbers: { sheet, injuries } });
  const view = {
    system: 'skirmish',
    rules: asFighters(blankDraft('skirmish'), 0, [OGRE]).rules,
    sides: [
      { name: 'Ogres', morale: 9 },
      { name: 'Rats', morale: 5 },
    ],
    fighters: [fighter('Ogre', 0, OGRE.sheet, 6), fighter('Rat', 1, { ...NEWCOMER.sheet, endurance: 1 }, 1)],
  };
  expect(sameCast(view, 0, []).draft.sides).toMatchObject([
    { morale: 9, fighters: [{ ...OGRE.sheet, name: 'Ogre', injuries: 6 }] },
    { morale: null, fighters: [{ name: '' }] },
  ]);
});

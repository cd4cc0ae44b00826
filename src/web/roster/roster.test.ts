import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseRules } from '../../scenario/index.js';
import { blankDraft, check } from '../setup/draft.js';
import { RULE_SETS } from '../setup/rule-sets.js';
import { asFighters, injuriesOn, NEWCOMER, ROSTER } from './character.js';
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

test('format 1 is read whole', () => {
  for (const collection of [ROSTER, RULE_SETS]) {
    const [item] = collection.read().items;
    expect(collection.stored(item)).toEqual(JSON.parse(STORED[item.id]));
  }
  RULE_SETS.put({ name: 'Tuned', rules: parseRules('wager-tuned') });
  expect(RULE_SETS.find(' tuned')?.rules).toEqual(parseRules('wager-tuned'));
});

test.each(['', '{"version":1,"na', 'null', '[]', '{"version":2,"name":"Wen"}', '{"version":1,"name":"Wen"}'])(
  'the unreadable entry %j is reported, and outlasts every change',
  (text) => {
    localStorage.setItem('tiltyard.character.2', text);
    ROSTER.addAll([{ ...NEWCOMER, name: 'Wen' }]);
    ROSTER.remove('tiltyard.character.1');
    expect(ROSTER.read()).toMatchObject({ items: [{ name: 'Wen' }], unreadable: [{ text }] });
  },
);

test('what could not be read back, or has no room, is refused and changes nothing', () => {
  const [okoye] = ROSTER.read().items;
  expect(() => ROSTER.put({ ...okoye, stats: { Command: 101 } }, okoye.id)).toThrow('101 is past the limit');
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  expect(() => ROSTER.put({ ...okoye, injuries: 0 }, okoye.id)).toThrow('no room to keep “Okoye”');
  expect({ ...localStorage }).toEqual(STORED);
});

test('an import replaces nobody, and adds nobody twice', () => {
  const [okoye] = ROSTER.read().items;
  const file = rosterFile([okoye, { ...okoye, injuries: 0 }]);
  for (const added of [['Okoye (2)'], []])
    expect(ROSTER.addAll(readRosterFile(file, 'roster.json'))).toEqual(added);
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
  const on = (steps) =>
    [0, 1, 2, 3, 4].map((injuries) => injuriesOn(new Array(steps), { ...okoye, injuries }));
  expect([on(3), on(4), on(6)]).toEqual([
    [0, 1, 1, 2, 3],
    [0, 1, 2, 3, 4],
    [0, 1, 2, 5, 6],
  ]);
});

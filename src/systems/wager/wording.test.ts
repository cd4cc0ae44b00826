import { expect, test } from 'vitest';
import { parseRules } from '../../scenario/index.js';
import { actionEffects } from './wording.js';

const card = (rules, name) => actionEffects(parseRules(rules), name).join('; ');

test('a slim wager’s cards say what beats what', () => {
  expect(['attack', 'defend', 'probe'].map((name) => card('wager-slim', name))).toEqual([
    'beats Probe (−4 to the roll); loses to Defend; a win costs the opponent the larger bet',
    'beats Attack (−4 to the roll); loses to Probe; a win costs the opponent the larger bet',
    'beats Defend (−4 to the roll); loses to Attack; a win costs the opponent the larger bet',
  ]);
});

test.each([
  ['a: {}, b: { roll: 3 }', 'a', 'plain roll'],
  ['a: { versus: { b: -2, c: -2 } }, b: {}, c: {}', 'a', 'beats B and C (−2 to the roll)'],
  ['a: {}, b: { versus: { a: 3 } }', 'a', 'beats B'],
  ['a: {}, b: { versus: { a: 3 } }', 'b', 'loses to A (+3 to the roll)'],
  ['a: { versus: { b: -2 } }, b: { versus: { a: -2 } }', 'a', '−2 against B'],
  ['a: { roll: 5, versus: { b: -1 } }, b: {}', 'a', '−1 against B; +5 to the roll (harder)'],
  ['a: { versus: { a: -1 } }', 'a', '−1 against A'],
  [
    'a: { versus: { all-in: -3 } }',
    'all-in',
    'loses to A; both stake the smaller pile; ties are rolled again',
  ],
])('with %s, the card of %s says "%s"', (actions, name, text) => {
  expect(card(`{ system: wager, actions: { ${actions} } }`, name)).toBe(text);
});

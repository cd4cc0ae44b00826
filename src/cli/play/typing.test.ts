import { expect, test } from 'vitest';
import { refusal } from '../../../test/support/refusal.js';
import { choicesFor } from '../../systems/wager/choices.js';
import { PLAIN_ACTION, WAGER_RULES } from '../../systems/wager/options.js';
import { describeWagerChoice } from '../../systems/wager/wording.js';
import { readFaces } from './dice.js';
import { commandFor } from './record-file.js';
import { readPick } from './wager/turn.js';

const rules = { ...WAGER_RULES, actions: { ...WAGER_RULES.actions, 'plan-9': PLAIN_ACTION } };
const choices = choicesFor(rules, 12, 6);
const prompt = { kind: 'bet', choices, labels: choices.map(describeWagerChoice) };

test.each([
  ['defend 2', { action: 'defend', bet: 2 }],
  ['Defend, bet 12', { action: 'defend', bet: 12 }],
  ['d12', { action: 'defend', bet: 12 }],
  ['3 4', { action: 'probe', bet: 4 }],
  ['all out defense 1', { action: 'all-out-defence', bet: 1 }],
  ['plan 9 2', { action: 'plan-9', bet: 2 }],
  ['All In', { action: 'all-in' }],
  ['7', { action: 'all-in' }],
])('the pick %j is %j', (typed, choice) => {
  expect(readPick(prompt, typed)).toEqual(choice);
});

test.each(['', 'a 2', 'defend', 'defend 13', 'defend 0', 'defend -1', 'defend 1.5', 'all in 2', '23', '0 1'])(
  'the pick %j is not guessed at',
  (typed) => {
    expect(refusal(() => readPick(prompt, typed))).toBe(
      'illegal-choice: That is not on offer, so nothing is sealed. Try again.',
    );
  },
);

test('faces are parted by spaces or commas, and only d6 may be run together', () => {
  const d20s = { run: [{ count: 2 }], sides: 20 };
  expect(readFaces('11, 7', d20s)).toEqual([11, 7]);
  expect(readFaces('364', { run: [{ count: 3 }], sides: 6 })).toEqual([3, 6, 4]);
  expect(refusal(() => readFaces('17', d20s))).toMatch(/takes 2 dice, not 1/);
  expect(refusal(() => readFaces('21 3', d20s))).toMatch(/from 1 to 20, not 21/);
  expect(refusal(() => readFaces('1.5', d20s))).toMatch(/number on each die/);
});

test('a d10 may show 0 for 10, and larger dice that are run together are not guessed at', () => {
  const d10s = { run: [{ count: 2 }], sides: 10 };
  expect(readFaces('0 10', d10s)).toEqual([10, 10]);
  expect(refusal(() => readFaces('47', d10s))).toMatch(/no 47. Put a space/);
  expect(refusal(() => readFaces('0 1', { ...d10s, sides: 12 }))).toMatch(/from 1 to 12, not 0/);
});

test('the command to resume can be pasted, whatever the file is called', () => {
  expect(commandFor('play', 'duel.record.json')).toBe('tiltyard play duel.record.json');
  expect(commandFor('play', "-Tobb's $5")).toBe("tiltyard play './-Tobb'\\''s $5'");
});

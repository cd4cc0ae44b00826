import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusal } from '../../test/support/refusal.js';
import { skirmishScenario, wagerScenario } from '../../test/support/scenarios.js';
import { skirmish, tableFor, wager } from '../../test/support/table.js';
import { parseChoice } from './index.js';

const HASK = { name: 'Hask', weapon: 'dagger', attacks: 2, initiative: 9 };
const FOES = [{ name: 'Orc', count: 12 }, { name: 'Orc chief' }, { name: 'O’Dér' }];
const bet = tableFor(wager()).view(0).prompt;
const turn = tableFor(skirmish([HASK], FOES, { wait: true })).view(0).prompt;

test.each([
  ['defend 2', bet, { action: 'defend', bet: 2 }],
  ['  ATTACK, Bet 2 ', bet, { action: 'attack', bet: 2 }],
  ['all-out defense 1', bet, { action: 'all-out-defence', bet: 1 }],
  ['allin', bet, { action: 'all-in' }],
  ['attack orc 1', turn, { action: 'attack', target: 1 }],
  ['Attack orc12', turn, { action: 'attack', target: 12 }],
  ['sub chief', turn, { action: 'subdue', target: 13 }],
  ["attack o'dér", turn, { action: 'attack', target: 14 }],
  ['wait', turn, { action: 'wait' }],
  ['change weapon spear', turn, { action: 'change-weapon', weapon: 'spear' }],
  ['spear', turn, { action: 'change-weapon', weapon: 'spear' }],
])('%j is one of the prompt’s own choices', (typed, prompt, choice) => {
  expect(parseChoice(prompt, typed)).toEqual(choice);
  expect(prompt.choices).toContain(parseChoice(prompt, typed));
});

test.each([
  ['defnd 2', bet, /"defnd 2" is not on offer. Did you mean "Defend, bet 2"/],
  ['defend 99', bet, /not on offer. Did you mean "Defend, bet/],
  ['defend -1', bet, /not on offer/],
  ['defend', bet, /fits 7 choices. Did you mean "Defend, bet 1"/],
  ['', bet, /not on offer/],
  ['attack orc', turn, /fits 13 choices. Did you mean "Attack Orc 1"/],
  ['orc 3', turn, /fits 2 choices. Did you mean "Attack Orc 3" or "Subdue Orc 3"\?/],
  ['attack orc 13', turn, /not on offer. Did you mean "Attack Orc/],
])('%j is refused, with the nearest', (typed, prompt, message) => {
  expect(refusal(() => parseChoice(prompt, typed))).toMatch(message);
});

test('a fallen fighter’s number is not taken for the start of another’s, and a turn that has begun is ended', () => {
  const table = tableFor(skirmish([HASK], FOES), { faces: [1] });
  table.move(0, { action: 'attack', target: 2 });
  table.change({ type: 'leave', fighters: [1], how: 'fled' });
  const { prompt } = table.view(0);
  expect(refusal(() => parseChoice(prompt, 'attack orc 1'))).toMatch(/^illegal-choice.*not on offer/);
  for (const typed of ['pass', 'end the turn'])
    expect(parseChoice(prompt, typed)).toEqual({ action: 'pass' });
  expect(prompt.labels.at(-1)).toBe('End the turn');
});

test('every choice has a label, which reads back as that choice in any letter case', () => {
  const property = fc.property(fc.oneof(wagerScenario, skirmishScenario), (scenario) => {
    for (const prompt of tableFor(scenario, { host: { random: () => 0 } }).view('gm').seatPrompts)
      expect(prompt.labels.map((label) => parseChoice(prompt, `${label.toUpperCase()}!`))).toEqual(
        prompt.choices,
      );
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

import { expect, test } from 'vitest';
import { audit, odds, PRESETS, resolveScenario, simulate } from '../../index.js';
import { openRecord, viewFor } from '../../match/index.js';
import { amendWager, startWager } from './index.js';
import { wagerWarnings } from './warnings.js';

const party = (statName, ...sheets) => ({
  rules: 'wager-slim',
  sides: [
    { name: 'The envoys', stat: 12, statName, members: sheets.map((stats) => ({ stats })) },
    { stat: 12 },
  ],
});
const ADA = { Charisma: 9, Strength: 17 };
const BO = { Charisma: 11, Strength: 16 };

test.each([
  ['CHA', ADA, BO],
  ['Chr.', ADA, BO],
  ['Charisma', { cha: 9, STR: 17 }, { CHA: 11, STR: 16 }],
  ['Charisma', ADA, { CHA: 11, STR: 16 }],
])('a party that rolls against %s uses that stat however its sheets spell it (%#)', (...given) => {
  const scenario = resolveScenario(party(...given));
  expect(odds(scenario)).toEqual(odds(resolveScenario(party('Charisma', ADA, BO))));
  expect(resolveScenario(scenario)).toEqual(scenario);
  const { state } = amendWager(startWager(scenario).state, { type: 'stat', side: 0, statName: 'str' });
  expect(state.voices[0].stat).toBe(17);
});

test('a sheet with both spellings has two stats', () => {
  const { state } = startWager(resolveScenario(party('Int', { Intelligence: 15, Int: 7 })));
  expect(state.voices[0].stat).toBe(7);
});

test('a game that was recorded with the short form unmatched replays with the stat that it used', () => {
  const { rules } = resolveScenario(party('CHA', ADA));
  const scenario = { ...party('CHA', ADA), system: 'wager', rules };
  const match = openRecord({ format: 'tiltyard-record', version: 2, scenario, inputs: [] });
  expect(viewFor(match, 'gm').sides[0]).toMatchObject({ statName: 'Strength', stat: 17 });
});

test('the figures say when no member has the stat', () => {
  const scenario = resolveScenario(party('Charsima', ADA, BO));
  const note = {
    code: 'unknown-stat',
    text: expect.stringMatching(/No member of The envoys has the stat "Charsima".* Did you mean "Charisma"/),
  };
  for (const notes of [odds(scenario).notes, simulate(scenario, { games: 5 }).notes, audit(scenario).notes])
    expect(notes).toContainEqual(note);
  expect(wagerWarnings(resolveScenario(party('Wits', ADA, { Wits: 8 })))).toEqual([]);
});

test('an option that nothing reads is named, and no preset has one', () => {
  const texts = (rules) =>
    wagerWarnings(resolveScenario({ rules, sides: [{ stat: 9 }, { stat: 9 }] })).map(({ text }) => text);
  const changes = { allInRoll: 2, extraFrom: 'opponent', actions: { attack: { versus: { 'all-in': -3 } } } };
  expect(texts({ extends: 'wager-slim', ...changes })).toEqual([
    'The option "allInRoll" does nothing, since nobody may go All In.',
    'The modifier of Attack against All In does nothing, since nobody may go All In.',
    'The option "extraFrom" does nothing, since no action has an extra.',
  ]);
  expect(texts({ extends: 'wager', ...changes })).toEqual([]);
  for (const { name, rules } of PRESETS) if (rules.system === 'wager') expect(texts(name)).toEqual([]);
});

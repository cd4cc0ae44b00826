import { expect, test } from 'vitest';
import { oddsAt } from '../../analysis/odds.js';
import { audit, odds, resolveScenario, simulate } from '../../index.js';
import { startSkirmish } from './game.js';
import { houseRuleWarnings } from './warnings.js';

const fight = (rules, knight = {}, mob = {}) =>
  resolveScenario({
    rules: { extends: 'skirmish', ...rules },
    sides: [
      { fighters: [{ name: 'Knight', weapon: 'longsword', armour: 'plate', ...knight }] },
      { fighters: [{ name: 'Peasant', weapon: 'club', count: 3, ...mob }] },
    ],
  });
const texts = (scenario) => houseRuleWarnings(scenario).map(({ text }) => text);
const ofRule = (rule, knight?, mob?) =>
  texts(fight({ modifiers: { mine: { offence: 1, ...rule } } }, knight, mob));

test('a preset’s unused rules and weapon tags are passed over, until a tag looks like a slip', () => {
  expect(texts(fight({ extends: 'skirmish-osr' }))).toEqual([]);
  expect(texts(fight({ extends: 'skirmish-osr', modifiers: { ranks: false } }, { weapon: 'bow' }))).toEqual(
    [],
  );
  expect(houseRuleWarnings(fight({ extends: 'skirmish-osr' }, { tags: ['sheild'] }))).toEqual([
    {
      code: 'unread-tag',
      text: 'No house rule reads the tag "sheild", on Knight. Did you mean "shield"?',
      path: ['sides', 0, 'fighters', 0, 'tags'],
    },
    {
      code: 'idle-modifier',
      text: expect.stringMatching(/"shields" can’t apply.*nobody has "shield". Is the tag "sheild" misspelt/),
      path: ['rules', 'modifiers', 'shields'],
    },
  ]);
});

test('what the designer added is not passed over', () => {
  expect(texts(fight({ modifiers: { shields: true } }))).toEqual([
    expect.stringMatching(/nobody has "shield"\.$/),
  ]);
  expect(texts(fight({}, { tags: ['shield'] }))).toEqual([
    expect.stringMatching(/catalogue’s "shields" would/),
  ]);
  expect(texts(fight({ weapons: { club: { tags: ['blunt'] } } }))).toEqual([
    'No house rule reads the tag "blunt", on the weapon "club".',
  ]);
});

test.each([
  [{ when: { target: 'palte' } }, /nobody has "palte". Did you mean "plate"/],
  [{ when: { target: ['plate', 'mial'] } }, /names "mial", which nobody has. Did you mean "mail"/],
  [{ when: { attacker: 'longsword', target: 'plate' } }, /never happens.* the target wears plate/],
  [{ when: { attackerAlly: 'plate' } }, /never happens that a standing ally/],
  [{ when: { outclassed: 3 } }, /at least 3 above/],
  [{ when: { outnumbering: 4 } }, /at least 4 standing/],
  [{ when: { attacker: 'plate', outnumbering: 2 } }, /at least 2 standing/],
  [{ when: { targetInjuries: 4 } }, /4 injuries and is still standing/],
  [{ when: { target: 'plate' }, unless: { attacker: 'club' } }, /“unless” always holds/],
  [{ when: { firstRounds: 1 }, unless: { firstRounds: 2 } }, /“unless” always holds/],
  [{ when: { outnumbering: 3 }, unless: { outnumbering: 2 } }, /“unless” always holds/],
  [{ when: { targetInjuries: 2 }, unless: { targetInjuries: 1 } }, /“unless” always holds/],
])('warns of %j', (rule, text) => {
  expect(ofRule(rule)).toEqual([expect.stringMatching(text)]);
});

test.each([
  { when: { outclassed: 2 } },
  { when: { outnumbering: 3 } },
  { when: { attackerAlly: 'club' } },
  { when: { targetInjuries: 3 } },
  { unless: { attacker: 'club' } },
  { unless: { attacker: 'silver' } },
  { when: { attacker: 'club' }, unless: { attackerAlly: 'club' } },
  { when: { firstRounds: 2 }, unless: { firstRounds: 1 } },
  { when: { outnumbering: 2 }, unless: { outnumbering: 3 } },
])('says nothing of %j', (rule) => {
  expect(ofRule(rule)).toEqual([]);
});

test('a fighter’s own endurance counts', () => {
  expect(ofRule({ when: { targetInjuries: 4 } }, { endurance: 9 })).toEqual([]);
});

test('a scenario’s figures carry the warnings, and those of a game under way never do', () => {
  const scenario = fight({}, { tags: ['werewolf'], hidden: true });
  const codes = (findings) => findings.map(({ code }) => code);
  for (const findings of [
    odds(scenario).notes,
    simulate(scenario, { games: 5 }).notes,
    audit(scenario).findings,
  ])
    expect(codes(findings)).toContain('unread-tag');
  expect(JSON.stringify(oddsAt(startSkirmish(scenario).state))).not.toContain('werewolf');
});

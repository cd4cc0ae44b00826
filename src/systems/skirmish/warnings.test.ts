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

test.each([
  [
    { unless: { attacker: 'enchantedWeapon' } },
    /nobody has\. "enchantedWeapon" is a trait, .* Give the fighter a tag/,
  ],
  [{ when: { attacker: 'Strong' } }, /can’t apply.* "strong" is a trait/],
  [{ when: { target: ['plate', 'tough'] } }, /"tough" is a trait/],
  [{ unless: { target: 'peasant' } }, /"Peasant" is a name/],
])('says that %j names no label', (rule, text) => {
  expect(ofRule(rule, { enchantedWeapon: true, strong: true })).toEqual([expect.stringMatching(text)]);
});

test('a tag may be spelt like a trait', () => {
  expect(ofRule({ unless: { attacker: 'strong' } }, { strong: true, tags: ['strong'] })).toEqual([]);
});

test.each([
  [{ dice: -1 }, {}, {}, /“dice: -1” does nothing .* rolls one die/],
  [{ dice: -1, unless: { attacker: 'plate' } }, {}, { dice: 2 }, /rolls one die/],
  [{ dice: 1, when: { attacker: 'plate' } }, {}, { dice: 10 }, /rolls 10 dice/],
  [{ hitOn: -1 }, { hitOn: 1 }, {}, /same faces hit/],
  [{ benefitOn: 1 }, { benefitOn: 7 }, {}, /same faces give a benefit/],
  [{ benefitOn: -1 }, { benefitOn: 4 }, {}, /same faces give a benefit/],
  [{ most: 5 }, {}, {}, /no hit deals more/],
  [{ least: 1, when: { attacker: 'plate' } }, {}, {}, /deals fewer/],
  [{ injuries: 2, when: { attacker: 'club' } }, {}, {}, /injuries of no hit/],
  [{ offence: -1, when: { attacker: 'club' } }, {}, {}, /injuries of no hit/],
])('says that %j changes nothing, and it is so', (mine, rules, knight, text) => {
  const scenario = fight({ ...rules, modifiers: { mine } }, knight);
  expect(texts(scenario)).toEqual([expect.stringMatching(text)]);
  expect(odds(scenario).rounds).toBeCloseTo(odds(fight(rules, knight)).rounds, 10);
});

test('says nothing of an effect that another rule, a trait or an option gives work to', () => {
  const weak = { mine: { injuries: 2, when: { attacker: 'club' } } };
  for (const scenario of [
    fight({ modifiers: { mine: { dice: -1 } } }, { dice: 2 }),
    fight({ modifiers: { mine: { dice: -1 }, more: { when: { outnumbering: 2 }, dice: 2 } } }),
    fight({ modifiers: { ...weak, 'ganging-up': true } }),
    fight({ modifiers: weak, insight: 'shared' }),
    fight({ modifiers: weak, wait: true }),
    fight({ modifiers: { mine: { most: 4 } } }),
  ])
    expect(texts(scenario)).toEqual([]);
});

test('names an effect beside a bar, and a number whose option is off', () => {
  expect(ofRule({ when: { firstRounds: 1 }, barred: true })).toEqual([expect.stringMatching(/also bars/)]);
  const numbers = { waitCost: 3, weapons: { club: { heft: 2 } } };
  expect(texts(fight(numbers))).toEqual([
    'The cost of waiting does nothing while the option "wait" is off.',
    'The new heft of "club" does nothing while the option "heft" is off.',
  ]);
  expect(texts(fight({ ...numbers, wait: true, heft: true }))).toEqual([]);
});

test.each([
  [{ when: { target: 'poisoned' } }, { abilities: 'venom' }],
  [{ when: { attacker: 'fire' } }, { abilities: 'fireball' }],
  [{ when: { attacker: 'sleep' } }, { abilities: 'sleep' }],
  [{ when: { attacker: 'enchanted-weapon' } }, { enchantedWeapon: true }],
  [{ when: { attacker: 'plate' }, unless: { attacker: 'longsword' } }, { abilities: 'breath' }],
  [{ when: { attacker: 'plate' }, unless: { attacker: 'guarding' } }, { statuses: 'guarding' }],
  [
    { when: { attacker: 'plate' }, unless: { attackerInjuries: 1 } },
    { injuries: 1, statuses: 'regenerating' },
  ],
])('%j can apply only through %j', (rule, knight) => {
  expect(ofRule(rule, knight)).toEqual([]);
  expect(
    ofRule(rule, { injuries: knight.injuries, tags: knight.statuses === 'guarding' ? 'guarding' : [] }),
  ).toEqual([expect.stringMatching(/can’t apply/)]);
});

test('a tag that only an ability or a status reads is not unread, and one that is named as a status is only a label', () => {
  expect(texts(fight({}, { tags: 'silver' }, { tags: 'undead' }))).toEqual([]);
  expect(texts(fight({}, { tags: 'regenerating' }))).toEqual([
    expect.stringMatching(/only a label.*statuses/),
  ]);
});

test('slips in an ability or a status are pointed out', () => {
  const smite = { name: 'smite', margin: 2, tags: 'magik', when: { target: 'undaed' } };
  const statuses = { numb: { unless: { target: 'plate' } } };
  expect(texts(fight({ statuses }, { abilities: [smite] }))).toEqual([
    expect.stringMatching(/tag "magik", on the ability "smite". Did you mean "magic"/),
    expect.stringMatching(/"smite" names "undaed".*Did you mean "undead"/),
    expect.stringMatching(/"numb", “unless” does nothing/),
  ]);
});

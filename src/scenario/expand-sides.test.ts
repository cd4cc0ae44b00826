import { describe, expect, it } from 'vitest';
import { tune } from '../analysis/index.js';
import { STARTING_BESTIARY } from '../bestiary/starting.js';
import { bestiaryYaml, importCreatures, parseGoals, parseScenario, resolveScenario } from './index.js';

const FILES = {
  'party.csv':
    'name,weapon,armour,injuries,weapon tier,weapon speed,Wits,Brawn\nHask,axe,mail,1,,,9,14\nWren,railgun,,,4,1,15,8',
  'party.yaml': `characters:
  - { name: Hask, weapon: axe, armor: mail, injuries: 1, stats: { Wits: 9, Brawn: 14 } }
  - name: Wren
    weapon: railgun
    stats: { Wits: 15, Brawn: 8 }
    kit: { weapons: { railgun: { tier: 4, speed: 1 } } }`,
  'export.json': JSON.stringify({
    format: 'tiltyard-roster',
    characters: [
      {
        version: 1,
        name: 'Ilse',
        stats: {},
        sheet: { weapon: 'club' },
        injuries: 2,
        kit: { health: ['up', 'hurt', 'down'] },
      },
    ],
  }),
  'sheet.csv': 'Name,Main weapon,Armour worn,Wounds,Player,Level,Charisma\nHask,axe,mail,1,Ann,3,12',
  'kit.csv': 'Name,Level,Kit,Wearing\nHask,3,axe,mail',
  'brawl.csv': 'Name,Level\nHask,3',
  'slip.csv': 'name,weapon\nHask,axe\nWren,dager',
  'monsters.yaml':
    'creatures:\n  - { name: "Eel, Giant", defence: 1, offence: 4, endurance: 6, morale: 9 }\n  - { name: Wolf, morale: 3 }',
  'book.txt': 'Giant Eel: AC 7, HD 4, Att 1 (2d8), ML 9\nWolf: AC 9, HD 2, ML 3',
  'torn.txt': 'Wolf\nArmor Class: 7',
};
const readRules = (file) => ({ file, text: FILES[file] });

function fight(first, second, set = []) {
  return parseScenario(`rules: skirmish\nsides:\n  - ${first}\n  - ${second}`, {
    file: 'fight.yaml',
    readRules,
    set,
  });
}
const PARTY = 'party: party.csv';
const PACK =
  '{ bestiary: monsters.yaml, fighters: [{ creature: giant eel }, { creature: Goblin, count: 3 }] }';

describe('a party from a file', () => {
  it('is written in whole, with its own gear, from CSV or YAML', () => {
    const scenario = fight(PARTY, PACK);
    expect(scenario.sides[0]).toMatchObject({
      name: 'The party',
      fighters: [
        { name: 'Hask', weapon: 'axe', armour: 'mail', injuries: 1 },
        { name: 'Wren', weapon: 'railgun' },
      ],
    });
    expect(scenario.rules.weapons.railgun).toEqual({ tier: 4, speed: 1, heft: 0 });
    expect(fight('party: party.yaml', PACK)).toEqual(scenario);
    expect(resolveScenario(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
  });

  it('follows the side’s own fighters, and can be changed by a setting', () => {
    const set = ['sides.0.fighters.1.injuries=3', 'sides.0.fighters.0.count=2'];
    const { fighters } = fight('{ party: party.csv, fighters: [{ creature: Guard }] }', PACK, set).sides[0];
    expect(fighters.map(({ name, count, injuries }) => `${count} ${name} ${injuries}`)).toEqual([
      '2 Guard 0',
      '1 Hask 3',
      '1 Wren 0',
    ]);
  });

  it('may be the web app’s export, where one who is out stays out on a longer track', () => {
    const { fighters } = fight('{ party: export.json, fighters: [{}] }', PACK).sides[0];
    expect(fighters[1]).toMatchObject({ name: 'Ilse', weapon: 'club', injuries: 4 });
  });

  it('reads headings as people write them, and lists the columns that it leaves', () => {
    const read = (rules, side, other) => {
      const unread = [];
      const { sides } = resolveScenario(
        { rules, sides: [side, other] },
        { readRules, onUnread: (text) => unread.push(text) },
      );
      return [sides[0], ...unread];
    };
    expect(read('skirmish', { party: 'sheet.csv' }, { fighters: [{}] })).toMatchObject([
      { fighters: [{ weapon: 'axe', armour: 'mail', injuries: 1 }] },
      'A skirmish doesn’t read the columns "Player", "Level" and "Charisma" of sheet.csv.',
    ]);
    expect(read('wager', { party: 'sheet.csv', statName: 'CHA' }, { stat: 9 })).toMatchObject([
      { stat: 12, statName: 'Charisma' },
      'A wager doesn’t read the columns "Player" and "Level" of sheet.csv.',
    ]);
    expect(() => read('wager', { party: 'sheet.csv', statName: 'Wits' }, { stat: 9 })).toThrow(
      /has no "Wits".* only "Charisma"/,
    );
  });

  it('is refused for a fight if its weapons may be in a column that is not read', () => {
    expect(() => fight('party: kit.csv', PACK)).toThrow(
      /fight.yaml:3: .*kit.csv gives nobody a weapon, and the columns "Kit" and "Wearing"/,
    );
    expect(fight('party: brawl.csv', PACK).sides[0].fighters).toMatchObject([{ weapon: 'unarmed' }]);
  });

  it('gives a wager its members, and its first speaker’s stat', () => {
    const side = (more) =>
      resolveScenario(
        { rules: 'wager', sides: [{ party: 'party.csv', ...more }, { stat: 9 }] },
        { readRules },
      ).sides[0];
    expect(side({})).toMatchObject({
      stat: 14,
      statName: 'Brawn',
      members: [{ name: 'Hask' }, { stats: { Wits: 15 } }],
    });
    expect(side({ statName: 'wits' }).stat).toBe(9);
    expect(side({ stat: 11 })).toMatchObject({ stat: 11, statName: null });
  });
});

describe('creatures by name', () => {
  const tiers = ({ rules, sides }) =>
    sides[1].fighters.map(({ weapon, armour }) => [rules.weapons[weapon].tier, rules.armour[armour]]);

  it('come from the side’s bestiary, and then from the starting one', () => {
    const scenario = fight(PARTY, PACK);
    expect(scenario.sides[1].fighters).toMatchObject([
      { name: 'Eel, Giant', endurance: 6 },
      { name: 'Goblin', count: 3 },
    ]);
    expect(tiers(scenario)).toEqual([
      [4, 1],
      [2, 1],
    ]);
    expect(tiers(fight(PARTY, PACK.replace('monsters.yaml', 'book.txt')))).toEqual(tiers(scenario));
    expect(fight(PARTY, PACK.replace('Goblin', 'wolf')).sides[1].morale).toBe(3);
  });

  it('give a side the morale of the most numerous, however the counts are set', () => {
    const morale = (...set) => fight(PARTY, PACK, set).sides[1].morale;
    expect([
      morale(),
      morale('sides.1.fighters.0.count=4'),
      morale('sides.1.morale=none'),
      morale('sides.1.morale=5'),
    ]).toEqual([7, 9, null, 5]);
  });

  it('may be changed where they are named', () => {
    const scenario = fight(
      PARTY,
      'fighters: [{ creature: Orc, Name: Chief, Offense: 5, dice: 2, hidden: yes }, { creature: Orc }]',
    );
    expect(scenario.sides[1].fighters[0]).toMatchObject({
      name: 'Chief',
      dice: 2,
      hidden: true,
      endurance: 3,
    });
    expect(tiers(scenario)).toEqual([
      [5, 2],
      [3, 2],
    ]);
  });

  it('need no file when they are listed in the scenario or are in the starting bestiary', () => {
    const fighters = [...STARTING_BESTIARY.map(({ name }) => ({ creature: name })), { creature: 'Imp' }];
    const scenario = resolveScenario({
      rules: 'skirmish',
      sides: [{ fighters: [{}] }, { bestiary: [{ name: 'Imp', offence: 2 }], fighters }],
    });
    expect(tiers(scenario)).toEqual([
      ...STARTING_BESTIARY.map(({ offence, defence }) => [offence, defence]),
      [2, 0],
    ]);
  });

  it('come back from a bestiary file as they went', () => {
    const creatures = [
      ...STARTING_BESTIARY,
      ...['Null', 'Guard #2', '007', '&Co', 'a: b'].map((name) => ({ ...STARTING_BESTIARY[0], name })),
    ];
    expect(importCreatures(bestiaryYaml(creatures)).creatures.map(({ creature }) => creature)).toEqual(
      creatures,
    );
  });
});

it.each([
  ['party: slip.csv', PACK, /slip.csv:3: weapon: .*"dagger"/],
  ['pary: party.csv', PACK, /fight.yaml:3: .*Did you mean "party"/],
  [
    PARTY,
    'fighters: [{ creature: Gobiln }]',
    /fight.yaml:4: sides.1.fighters.0.creature: .*Did you mean "Goblin"/,
  ],
  [PARTY, 'fighters: [{ creatrue: Goblin }]', /Did you mean "creature"/],
  [PARTY, 'fighters: [{ creature: Goblin, count: 499 }]', /limit of 500 fighters/],
  [PARTY, '{ bestiary: torn.txt, fighters: [{ creature: Wolf }] }', /torn.txt:1: "Wolf" has no hit dice/],
])('a slip is named, with its file and line (%#)', (first, second, message) => {
  expect(() => fight(first, second)).toThrow(message);
});

it('a goals file can vary a creature’s count, in a scenario whose files lie beside it', async () => {
  const text = `rules: skirmish\nsides:\n  - ${PARTY}\n  - { bestiary: monsters.yaml, fighters: [{ creature: Goblin }] }`;
  const goals = parseGoals(
    'goals: [{ scenario: far/fight.yaml, want: { second: 20%.. } }]\nvary: [sides.1.fighters.0.count=1..6]',
    {
      file: 'goals.yaml',
      readScenario: (file) => ({ file, text }),
      readRules: (path, from) => readRules(from === 'far/fight.yaml' ? path : 'missing'),
    },
  );
  const [{ changes }] = (await tune(goals)).answers;
  expect(changes).toMatchObject([{ path: 'sides.1.fighters.0.count', value: expect.any(Number) }]);
  expect(changes[0].value).toBeGreaterThan(2);
});

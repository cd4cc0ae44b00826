import { expect, test } from 'vitest';
import { folderWith } from './support/cli.js';

const BOOK = `Marsh Lurker
Armor Class: 4
Hit Dice: 3+1
Attacks: 3 (2 claws, bite)
Damage: 1d3/1d3/1d8 + poison
Morale: 9

Shade
Armor Class: 5

Toll Guard (AC 5, HD 1, #AT 1, D 1d8, ML 8)
`;
const LURKER = { name: 'Marsh Lurker', defence: 2, offence: 3, endurance: 5, dice: 1, attacks: 3, morale: 9 };
const PARTY = 'name,weapon,armour\nHask,longsword,plate\nWren,spear,mail\n';
const fight = (bestiary) =>
  `rules: skirmish\nsides:\n  - party: party.csv\n  - bestiary: ${bestiary}\n    fighters: [{ creature: toll guard, count: 2 }]`;

test('import gives the creatures, what they came from, and what it skipped', async () => {
  const { json, run } = folderWith({ 'book.txt': BOOK, 'mine.yaml': 'base endurance: 1' });
  expect(await json('import - --json', BOOK)).toMatchObject({
    creatures: [{ ...LURKER, notes: ['Damage: 1d3/1d3/1d8 + poison'] }, { name: 'Toll Guard' }],
    skipped: [{ line: 8, reason: '"Shade" has no hit dice.' }],
  });
  const { stdout } = await run('import book.txt --conversion mine.yaml');
  expect(stdout).toMatch(/Endurance +4 +Hit Dice: 3\+1/);
  expect(stdout).toContain('line 8: "Shade" has no hit dice.');
});

test.each(['yaml', 'csv', 'json'])(
  'a bestiary saved as %s serves a scenario, a sweep and a record',
  async (ending) => {
    const saved = `monsters.${ending}`;
    const { json, run, write } = folderWith({
      'book.txt': BOOK,
      'party.csv': PARTY,
      'fight.yaml': fight(saved),
    });
    expect((await run(`import book.txt --out ${saved}`)).stderr).toMatch(/line 8: "Shade".*Saved/s);
    const { rows } = await json('sweep fight.yaml --vary sides.1.fighters.0.count=1,4 --json');
    expect(rows[0].first).toBeGreaterThan(rows[1].first + 0.1);

    const { result } = await json('play fight.yaml --auto --seed 1 --record game.json --json');
    write(saved, '');
    write('party.csv', '');
    expect((await json('replay game.json --json')).result).toBe(result);
  },
);

test('an import that fails or would overwrite changes nothing', async () => {
  const { run, contents } = folderWith({
    'book.txt': BOOK,
    'story.txt': 'Once upon a time.',
    'kept.yaml': 'mine',
  });
  const before = contents();
  for (const [args, message] of [
    ['book.txt --out kept.yaml', 'add --force'],
    ['story.txt --out kept.yaml --force', 'no stat block'],
    ['book.txt --out new.doc', 'ends in .yaml, .csv or .json'],
    ['book.txt --conversion kept.yaml --out new.yaml', 'kept.yaml:1'],
  ])
    expect(await run(`import ${args}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  expect(contents()).toEqual(before);
});

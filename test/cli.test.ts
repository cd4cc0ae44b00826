import { lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exampleNames } from '../src/cli/files.js';
import { exportRecord, savedRecord, stringifyRecord } from '../src/match/index.js';
import { PRESETS } from '../src/scenario/index.js';
import { folderWith } from './support/cli.js';
import { tableFor, wager } from './support/table.js';

/** A wager between people, stopped in its second round. */
function unfinished() {
  const table = tableFor(wager({ cap: 10 }, { tactics: 'attack' }, { tactics: 'defend' }), {
    faces: [5, 19],
  });
  table.move(0, { action: 'attack', bet: 3 });
  table.move(1, { action: 'defend', bet: 2 });
  return table;
}

describe('play', () => {
  test('with no file and no terminal lists the examples', async () => {
    const { status, stdout } = await folderWith().run('play');
    expect(status).toBe(0);
    for (const name of exampleNames()) expect(stdout).toContain(`  ${name} `);
  });

  test.each(exampleNames())(
    '--auto plays %s to an end, and its record tells the same story',
    async (name) => {
      const folder = folderWith();
      const played = await folder.json(
        `play ${name} --auto --seed 1 --max-rounds 200 --json --record a.json`,
      );
      expect(['first', 'second', 'draw', 'stalemate']).toContain(played.result);
      expect(played.rounds).toBeGreaterThan(0);
      expect(await folder.json('replay a.json --json')).toEqual(played);
    },
  );

  test('--auto --seed gives the same record every time, and another seed another', async () => {
    const folder = folderWith({ 'b.json': '' });
    for (const flags of ['7 --record a.json', '7 --record b.json', '7 --record c.json', '8 --record c.json'])
      expect((await folder.run(`play mass-battle --auto --seed ${flags}`)).status).toBe(0);
    expect(folder.read('b.json')).toBe(folder.read('a.json'));
    expect(folder.read('c.json')).not.toBe(folder.read('a.json'));
  });

  test('--auto with no seed rolls fresh dice, and with no --record writes nothing', async () => {
    const folder = folderWith();
    const crowd = 'play knight-and-mob --auto --set sides.1.fighters.0.count=60';
    const [one, another] = [await folder.run(crowd), await folder.run(crowd)];
    expect(one.stdout).toContain('Round 1');
    expect(one.stdout).not.toBe(another.stdout);
    expect(folder.contents()).toEqual({});
  });

  test('--max-rounds stops an endless game as a stalemate', async () => {
    const endless = 'rules: { extends: wager }\nsides: [&a { stat: 9, tactics: probe }, *a]';
    const played = await folderWith().json('play - --auto --seed 1 --max-rounds 25 --json', endless);
    expect(played).toMatchObject({ result: 'stalemate', rounds: 25, cutOff: 1 });
  });

  test('--auto finishes a record: in place, through a link, or into --record', async () => {
    const begun = stringifyRecord(savedRecord(unfinished().match));
    const folder = folderWith({ 'a.json': begun });
    symlinkSync('a.json', join(folder.path, 'link.json'));
    const played = await folder.json('play a.json --auto --seed 3 --json --record b.json');
    expect(played.result).not.toBeNull();
    expect(folder.read('a.json')).toBe(begun);

    await folder.run('play link.json --auto --seed 3');
    expect(folder.read('a.json')).toBe(folder.read('b.json'));
    expect(folder.read('a.json').startsWith(begun.slice(0, -'\n]}\n'.length))).toBe(true);
    expect(lstatSync(join(folder.path, 'link.json')).isSymbolicLink()).toBe(true);
  });
});

describe('replay', () => {
  test('refuses a record of 60 MB that memory would not hold', async () => {
    const record = exportRecord(unfinished().match);
    const round = [
      { type: 'picks', picks: Array(2).fill({ action: 'probe', bet: 1 }), by: 'gm' },
      { type: 'roll', faces: [9, 9], by: 'host' },
    ];
    const inputs = Array(450_000).fill(round).flat();
    const { status, stderr } = await folderWith({ 'a.json': JSON.stringify({ ...record, inputs }) }).run(
      'replay a.json',
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^error: a\.json: .*limit is 500,000 inputs/),
    ]);
  });

  test('tells an unfinished record as text, Markdown and JSON', async () => {
    const folder = folderWith({ 'a.json': stringifyRecord(exportRecord(unfinished().match)) });
    const { stdout: text } = await folder.run('replay a.json');
    expect(text).toContain('  Mirabel succeeds.\n      d20 5 + 1 attack = 6, below Dexterity 14');
    expect(text).toMatch(/Unfinished, in round 2\.\n$/);
    const { stdout: markdown } = await folder.run('replay a.json --markdown');
    expect(markdown).toMatch(/^# Mirabel against Tobb\n\n## Round 1\n/);
    expect(await folder.json('replay - --json', folder.read('a.json'))).toMatchObject({
      result: null,
      rounds: 2,
    });
  });

  test('warns when the replay differs from the game', async () => {
    const edited = stringifyRecord(exportRecord(unfinished().match)).replace('[5,19]', '[19,5]');
    const { status, stderr } = await folderWith().run('replay -', edited);
    expect([status, stderr]).toEqual([0, expect.stringContaining('from round 1, this replay differs')]);
  });

  test('--players leaves out the numbers of hidden fighters', async () => {
    const folder = folderWith();
    await folder.run('play party-and-monster --auto --seed 1 --record a.json');
    expect((await folder.run('replay a.json')).stdout).toContain('margin');
    const { stdout } = await folder.run('replay a.json --players');
    expect(stdout).toContain('Grulm');
    expect(stdout).not.toContain('margin');
  });
});

describe('rules', () => {
  test('lists the presets', async () => {
    const { stdout } = await folderWith().run('rules');
    for (const { name } of PRESETS) expect(stdout).toContain(`  ${name} `);
  });

  test('marks where each option and action comes from', async () => {
    const { stdout } = await folderWith().run('rules court-intrigue');
    expect(stdout).toMatch(/critBelow +3 +original/);
    expect(stdout).toMatch(/rounding +down +ruling/);
    expect(stdout).toMatch(/cap +16 +house/);
    expect(stdout).toMatch(/attack +house +beats Probe/);
    expect(stdout).toMatch(/slander +house +beats .* \+2 to the roll/);
    expect((await folderWith().run('rules wager')).stdout).toMatch(/attack +original +\+1 to the roll/);
  });

  test('shows gear from the rules file that a scenario extends', async () => {
    const { stdout } = await folderWith().run('rules boarding-action');
    expect(stdout).toMatch(/railgun +4 +1 +0/);
    expect(stdout).toContain('fine → grazed → wounded → down');
    expect(stdout).not.toContain('longsword');
  });

  test('says whose each form of an ability is', async () => {
    const sides = [
      { fighters: [{ name: 'Wen', abilities: [{ name: 'cure', uses: 2 }, 'bless'] }] },
      { fighters: [{ name: 'Shaman', abilities: ['cure'] }] },
    ];
    const { stdout } = await folderWith().run('rules -', JSON.stringify({ rules: 'skirmish', sides }));
    expect(stdout).toMatch(/cure +For Wen: .*twice.*\n +bless +Each.*\n +cure +For Shaman: .*once/);
  });

  test('--json prints rules that serve as a rules file', async () => {
    const folder = folderWith();
    const rules = await folder.json(['rules', 'Wager OSR', '--set', 'rules.cap=12', '--json']);
    expect(rules).toMatchObject({ system: 'wager', success: 'at-or-below', cap: 12 });
    folder.write('mine.json', JSON.stringify(rules));
    expect(await folder.json('rules mine.json --json')).toEqual(rules);
  });

  test('reads the rules that a record was played by', async () => {
    const record = stringifyRecord(exportRecord(unfinished().match));
    expect(await folderWith().json('rules - --json', record)).toMatchObject({ cap: 10 });
  });
});

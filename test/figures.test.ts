// What the analysing commands print must be true of the game, and whole.
import papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { folderWith } from './support/cli.js';

const PARTY = `
rules: { extends: wager, maxRounds: 6 }
sides:
  - stat: 14
    statName: Charisma
    members: [{ name: Ann, stats: { Charisma: 14 } }, { name: Bo, stats: { Charisma: 6 } }]
    tactics: { action: attack, bet: 2 }
  - { name: Zoë, stat: 12, tactics: { action: attack, bet: 2 } }
`;
const SURE = 'knight-and-mob --set rules.insight=off';
/** The words of a chart's marks, and of their tooltips. */
const wordsIn = (svg, tag) =>
  [...svg.matchAll(new RegExp(`<${tag}[^>]*>([^<]*)<`, 'g'))].map(([, words]) =>
    words.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );

describe('a party', () => {
  test('rolls against each speaker’s stat in turn: exactly, as a fraction and in simulation', async () => {
    const folder = folderWith({ 'party.yaml': PARTY });
    const { method, first } = await folder.json('odds party.yaml --json');
    expect([method, first.toFixed(6)]).toEqual(['exact', '0.458724']);
    const { fractions } = await folder.json('odds party.yaml --set rules.cap=30 --fractions --json');
    const [over, under] = fractions.first.split('/').map(Number);
    expect(over / under).toBeCloseTo(first, 12);
    const simulated = await folder.json('simulate party.yaml --games 20000 --json');
    expect(Math.abs(simulated.first - first)).toBeLessThan(0.012);
  });

  test('has its order of speaking stated under every figure', async () => {
    const folder = folderWith({ 'party.yaml': PARTY.replace('maxRounds: 6', 'maxRounds: 2, cap: 8') });
    const sweep = 'sweep party.yaml --vary sides.1.stat=11,12';
    const commands = [
      ...[
        'odds',
        'simulate --games 10',
        'advise',
        'audit',
        'audit --csv',
        'audit --svg',
        'compare duel',
        'compare duel --csv',
      ].map((command) => `${command} party.yaml`),
      ...['', ' --csv', ' --svg', ' --vary sides.1.tokens=2,3'].map((more) => sweep + more),
    ];
    for (const command of commands)
      expect((await folder.run(command)).stdout, command).toMatch(/in\s+listed\s+order/);
    expect((await folder.run('compare duel --csv')).stdout).not.toMatch(/assumes/i);
  });
});

test('a simulated figure is never 100% or 0%, and claims no more than its games show', async () => {
  const folder = folderWith();
  const { stdout } = await folder.run(`simulate ${SURE} --games 100`);
  expect(stdout).toMatch(/The knight wins +>96\.30%.*\n +The mob wins +<3\.70%/);
  expect(stdout).toMatch(/Score +>0\.9630/);
  expect(stdout).not.toMatch(/[ \n](100|0)(\.0+)?%/);

  const sweep = `sweep ${SURE} --set sides.1.fighters.0.count=2 --max-states 2 --show first --vary sides.0.fighters.0.dice=3,4`;
  const table = (await folder.run(sweep)).stdout;
  expect(table).toMatch(/3 +>0\.9999 +>99\.9% +<0\.1% .*simulated/);
  for (const chart of [sweep, `${sweep} --vary rules.heft=no,yes`]) {
    const tips = wordsIn((await folder.run(`${chart} --svg`)).stdout, 'title').slice(1);
    const wanted = (tip: string) => (tip.includes(': someone') ? /: <0\.1%$/ : /: >99(\.9)?%$/);
    expect(new Set(tips.map((tip) => wanted(tip).test(tip)))).toEqual(new Set([true]));
  }
  const bars = await folder.run(
    `compare ${SURE} --set sides.1.fighters.0.count=2 --max-states 2 --show first --svg`,
  );
  expect(wordsIn(bars.stdout, 'text')).toContain('>99.9%');
});

test('a sweep’s chart labels every value', async () => {
  const folder = folderWith();
  const weapons = Object.keys((await folder.json('rules skirmish --json')).weapons);
  const initiatives = Array.from({ length: 35 }, (_, index) => `${index + 2}`);
  const byWeapon = `--vary sides.0.fighters.0.weapon=${weapons}`;
  const byInitiative = '--vary sides.0.fighters.0.initiative=2..36';
  for (const [vary, labels] of [
    [byWeapon, weapons],
    [byInitiative, initiatives],
    [`${byWeapon} ${byInitiative}`, [...weapons, ...initiatives]],
  ])
    expect(wordsIn((await folder.run(`sweep duel ${vary} --svg`)).stdout, 'text')).toEqual(
      expect.arrayContaining(labels),
    );
});

test('a saved CSV starts with the mark that Excel needs, and a piped one does not', async () => {
  const folder = folderWith({ 'party.yaml': PARTY });
  const { stdout } = await folder.run('compare party.yaml --csv');
  await folder.run('compare party.yaml --csv --out saved.csv');
  expect(stdout).toMatch(/^title,/);
  expect(folder.read('saved.csv')).toBe(`\ufeff${stdout}`);
  expect(papa.parse(folder.read('saved.csv'), { header: true }).data[0].title).toBe('Attacker against Zoë');
});

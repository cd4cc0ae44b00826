// The analysing commands, run as a user would.
import papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { folderWith } from './support/cli.js';

const WAGER = 'rules: { extends: wager-tuned, cap: 8 }\nsides: [{ stat: 9 }, { stat: 8 }]\n';
const SIZES = 'sides.1.fighters.0.count';
const ODDS = ['method', 'score', 'first', 'second', 'draw', 'stalemate', 'rounds'];
const expectFields = (object, fields) => expect(Object.keys(object)).toEqual(expect.arrayContaining(fields));

describe('odds and simulate', () => {
  test('print who wins, a histogram and each fighter’s fate', async () => {
    const { stdout } = await folderWith().run('odds knight-and-mob --set rules.insight=off');
    for (const part of [
      /Exact: computed/,
      /The knight wins +100%/,
      /Length in rounds.*\n.*█/,
      /Peasant 5 .*%/,
      /Someone falls +0% +100%/,
      /Peasant cannot hurt Sir Aldous/,
    ])
      expect(stdout).toMatch(part);
  });

  test('give the fields of the contract', async () => {
    const folder = folderWith();
    const [exact, solved, simulated] = await Promise.all([
      folder.json('odds duel --fractions --json'),
      folder.json('odds - --json', WAGER.replace(', cap: 8', '')),
      folder.json('simulate duel --games 2000 --seed 3 --json'),
    ]);
    expectFields(exact, ODDS);
    expect(exact.fractions.first).toMatch(/^\d+\/\d+$/);
    expectFields(solved, [...ODDS, 'bounds', 'workingCap', 'capSettled']);
    expect(simulated).toMatchObject({
      method: 'simulated',
      games: 2000,
      cutOff: 0,
      bounds: [expect.any(Number), expect.any(Number)],
    });
  });

  test('warn on standard error of a cap that has not settled', async () => {
    const drifting =
      'rules: wager\nsides: [{ stat: 15, tactics: all-out-attack }, { stat: 9, tactics: { action: all-out-defence, bet: 3 } }]';
    const { stdout, stderr } = await folderWith().run('odds - --json --max-states 1000', drifting);
    expect(JSON.parse(stdout).capSettled).toBe(false);
    expect(stderr).toMatch(/^warning: These figures have not settled/);
  });
});

test('advise reads a scenario, or a record where it stands', async () => {
  const folder = folderWith({ 'w.yaml': WAGER });
  const { choices } = await folder.json('advise w.yaml --json');
  expect(
    choices.map(({ side, mix }) => [side, mix.reduce((sum, { probability }) => sum + probability, 0)]),
  ).toEqual([0, 1].map((side) => [side, expect.closeTo(1, 9)]));
  expectFields(choices[0].mix[0], ['choice', 'probability', 'cost']);

  await folder.run('play w.yaml --auto --seed 1 --record whole.json');
  expect(await folder.run('advise whole.json')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is over/),
  });
  const inputs = [{ type: 'change', change: { type: 'tokens', side: 0, tokens: 1 }, by: 'gm' }];
  folder.write('begun.json', JSON.stringify({ ...JSON.parse(folder.read('whole.json')), inputs }));
  expect((await folder.run('advise begun.json')).stdout).toMatch(/Attacker, with a pile of 1 in round 1/);
});

test('audit gives choices, rounds and findings', async () => {
  const found = await folderWith().json('audit - --json', WAGER);
  expectFields(found.choices[0], ['side', 'name', 'share', 'worth']);
  expectFields(found.findings[0], ['code', 'text']);
  expect(found.rounds).toBeGreaterThan(1);
});

describe('sweep', () => {
  const grid = `sweep knight-and-mob --vary ${SIZES}=1..3 --vary rules.insight=off,shared`;

  test('gives the odds of each combination, with or without threads', async () => {
    const folder = folderWith();
    const [alone, threaded, last] = await Promise.all([
      folder.json(`${grid} --json --workers 1`),
      folder.json(`${grid} --json --workers 2`),
      folder.json(`odds knight-and-mob --set ${SIZES}=3 --json`),
    ]);
    expect(threaded).toEqual(alone);
    expect(alone.rows).toHaveLength(6);
    expect(alone.rows[5]).toMatchObject({
      values: { [SIZES]: 3, 'rules.insight': 'shared' },
      method: 'exact',
      first: last.first,
    });
  });

  test('draws a heat map, or a line for each value', async () => {
    const folder = folderWith();
    const [heat] = await Promise.all([
      folder.run(`${grid} --svg`),
      folder.run(`${grid} --svg --chart line --out lines.svg`),
    ]);
    expect(heat.stdout).toMatch(/^<svg xmlns=.*<title>3, shared: 0\.97<\/title>/s);
    expect(folder.read('lines.svg').match(/<circle/g)).toHaveLength(6);
    expect(heat.stdout).toContain('>Rules, insight<');
  });

  test('takes four paths, and gives what each fight costs', async () => {
    const folder = folderWith();
    const four = `${grid} --vary rules.modifiers.ganging-up=no,yes --vary sides.1.morale=none,7`;
    const [{ rows }, text, csv, last] = await Promise.all([
      folder.json(`${four} --json`),
      folder.run(four),
      folder.run(`${four} --csv`),
      folder.json(
        `odds knight-and-mob --set ${SIZES}=3 --set rules.modifiers.ganging-up=yes --set sides.1.morale=7 --json`,
      ),
    ]);
    expect(rows).toHaveLength(24);
    expect(rows[23].score).toBeCloseTo(last.score, 12);
    expect(text.stdout).toMatch(new RegExp(`3 +shared +yes +[\\d.]+ +${last.score.toFixed(4)}\n`));
    expect(text.stdout).toMatch(/The knight: someone dies.*The mob: flees/s);
    expect(text.stdout).not.toContain('The knight: flees');
    const { data, meta } = papa.parse(csv.stdout, { header: true });
    expect(meta.fields.slice(4, 16)).toEqual([
      ...ODDS,
      'low',
      'high',
      'workingCap',
      'capSettled',
      'sides.0.anyOut',
    ]);
    expect(Number(data[23]['sides.1.fled'])).toBeCloseTo(last.sides[1].fled, 12);
  });

  test('goes on past a side that a count of 0 leaves empty', async () => {
    const { status, stdout, stderr } = await folderWith().run(`sweep knight-and-mob --vary ${SIZES}=0..1`);
    expect(status).toBe(0);
    expect(stdout).toMatch(/0( +–){6} +no fight\n +1 .*exact/);
    expect(stderr).toMatch(/leaves the second side with nobody/);
  });

  test('keeps the rows that fit when others are past the budget', async () => {
    const { stdout, stderr } = await folderWith().run('sweep - --vary rules.cap=6,500 --json', WAGER);
    expect(JSON.parse(stdout).rows.map(({ method }) => method)).toEqual(['solved', null]);
    expect(stderr).toMatch(/no figures for 1 scenario/);
  });

  test.each([
    [`--vary ${SIZES}=1-3`, /two dots/],
    [`--vary ${SIZES}=499..501`, /limit of 500/],
    ['--vary rules.insigt=off', /^error: --vary rules.insigt=off: .*Did you mean "insight"/],
    ['--vary a=1..200 --vary b=1..200', /at most 10,000/],
    ['--vary a=1 b=1 c=1 d=1 e=1', /one to four paths/],
    ['--vary a=1 b=1 a=2', /a is varied twice/],
    ['--vary rules.wait=yes --out mine.yaml', /could overwrite/],
  ])('refuses %s', async (flags, message) => {
    expect(await folderWith().run(`sweep knight-and-mob ${flags}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

test('compare keeps a title as text in a spreadsheet and in a chart', async () => {
  const title = '=1+1, <b>&"';
  const folder = folderWith({ 'w.yaml': `title: '${title}'\n${WAGER}` });
  const [json, csv, svg] = await Promise.all(
    ['json', 'csv', 'svg'].map((format) => folder.run(`compare w.yaml duel --${format}`)),
  );
  expect(JSON.parse(json.stdout).rows).toMatchObject([
    { title, method: 'solved' },
    { title: 'A duel at dawn', method: 'exact' },
  ]);
  expect(papa.parse(csv.stdout, { header: true }).data[0].title).toBe(`'${title}`);
  expect(svg.stdout).toContain('=1+1, &#60;b&#62;&#38;&#34;');
});

test('armour sets every option beside the others', async () => {
  const { stdout } = await folderWith().run('armour');
  expect(stdout).toMatch(/margin +−3 +−2 +−1 +0 +\+1 +\+2 +\+3\n +no option +never +never +24\.0 +6\.4/);
  expect(stdout).toMatch(/Chance to win.*wait +0% +1\.8% +44\.3%/s);
});

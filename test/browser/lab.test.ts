import Papa from 'papaparse';
import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { audit, compareArmour, odds, strategyMap } from '../../src/analysis/index.js';
import { parseScenario } from '../../src/scenario/index.js';
import { describeTactics } from '../../src/scenario/title.js';
import { percent } from '../../src/shared-analysis/wording.js';
import { describeWagerChoice } from '../../src/systems/wager/wording.js';
import { packScenario } from '../../src/web/setup/link.js';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, inspectBoth, unfold } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { downloaded, example, pick, region } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

const workers = (page: Page) => page.workers().length;
const cells = (page: Page, row: string) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: row, exact: true }) })
    .first()
    .getByRole('cell')
    .allTextContents();

test('a worker solves, audits and maps a wager as the library does, and its link can be played', async () => {
  const text = `
    rules: { extends: wager-tuned, cap: 12 }
    sides: [{ name: <i>Mirabel</i>, stat: 12 }, { name: Tobb, stat: 10 }]`;
  const page = await open(`${host.url}#/lab?s=${packScenario(parseScenario(text))}`);
  await sees(page, percent(odds(parseScenario(text)).first, 1));
  await field(page.getByRole('group', { name: 'Second side' }), 'Stat').fill('11');
  const scenario = parseScenario(text, { set: ['sides.1.stat=11'] });
  if (scenario.system !== 'wager') throw new Error('not a wager');
  await sees(page, odds(scenario).score.toFixed(4));
  await sees(page, 'Solved: optimal play');
  // One for full answers and one for estimates, however many edits there have been.
  expect(workers(page)).toBeLessThanOrEqual(2);
  await inspectBoth(page, 'lab-odds');

  await press(page, 'Audit');
  const { findings, choices } = audit(scenario);
  await sees(page, findings[0].text);
  expect(await cells(page, choices[0].title)).toEqual([
    percent(choices[0].share, 1),
    choices[0].worth?.toFixed(4),
  ]);
  await inspectBoth(page, 'lab-audit');

  await press(page, 'Strategy');
  // The bottom right square.
  const pane = page.locator('.pane');
  await pane.waitFor();
  const { width, height } = (await pane.boundingBox()) ?? { width: 0, height: 0 };
  await pane.click({ position: { x: width - 3, y: height - 3 } });
  await eventually(() => field(page, 'Pile of Tobb').inputValue()).toBe('1');
  await field(page, 'Pile of Tobb').fill('3');
  const [best] = strategyMap(scenario).cells.find(({ piles }) => `${piles}` === '12,3')?.mixes[0] ?? [];
  await sees(
    region(page, 'Best play at these piles'),
    `${describeWagerChoice(best.choice)} ${percent(best.probability, 1)}`,
  );
  await inspectBoth(page, 'lab-map');

  await pick(page, 'Bets');
  await press(page, 'Share');
  const link = await field(page, 'Link to this lab page').inputValue();
  expect(link).toBe(page.url());
  await inspectBoth(page, 'lab-share');
  const friend = await open(link, PHONE);
  await friend.getByRole('radio', { name: 'Bets', checked: true }).waitFor();
  await press(friend, 'Odds');
  await sees(friend, odds(scenario).score.toFixed(4));
  await press(friend, 'Play this');
  await friend.getByRole('heading', { name: '<i>Mirabel</i> against Tobb', level: 1 }).waitFor();
  await sees(friend, 'Wager, round 1');
  await eventually(() => friend.workers().filter((worker) => /\/worker-/.test(worker.url())).length).toBe(0);
});

test('a skirmish gets exact odds, a sweep over two paths, and the armour options compared', async () => {
  const page = await open(`${host.url}#/lab?example=bake-off&view=nonsense`);
  await press(page, 'Open…');
  await follow(page, /^A duel at dawn/);
  const duel = (...set: string[]) => odds(parseScenario(example('duel'), { set }));
  await sees(page, percent(duel().first, 1));
  await sees(page, 'Exact: computed, not sampled.');
  await inspectBoth(page, 'lab-fates');

  await press(page, 'Sweep');
  await choose(page, 'Vary', 'The fencer, Ysolt, dice');
  await choose(page, 'And also', 'The captain, Captain Rook, armour');
  await field(page, 'Also over').fill('leather, plate, =mithril');
  await sees(page, 'No figure. The captain, Captain Rook, armour: These rules have no armour "=mithril"');
  const expected = [1, 2, 3, 4].map(
    (dice) => duel(`sides.0.fighters.0.dice=${dice}`, 'sides.1.fighters.0.armour=plate').first,
  );
  expect(await cells(page, 'plate')).toEqual(expected.map((chance) => percent(chance, 1)));
  await inspectBoth(page, 'lab-sweep');
  const rows = Papa.parse<string[]>((await downloaded(page, 'Save as CSV')).text).data;
  expect(Number(rows[2][rows[0].indexOf('first')])).toBeCloseTo(expected[0], 12);
  expect(rows[3][1]).toBe("'=mithril");

  await press(page, 'Armour');
  await eventually(() => region(page, 'Chance to win').getByRole('cell').allTextContents()).toEqual(
    compareArmour().map(({ win }) => percent(win, 1)),
  );
  await pick(page, 'Attacks needed');
  await eventually(async () => (await cells(page, 'No option')).slice(0, 3)).toEqual([
    'never',
    'never',
    '24',
  ]);
  await inspectBoth(page, 'lab-armour');
});

test('the lab turns from a wager to an optimal skirmish and back, with the library’s figures', async () => {
  const page = await open(`${host.url}#/lab?example=bake-off`);
  await field(page.getByRole('group', { name: 'Second side' }), 'Stat').fill('7');
  await pick(page, 'Skirmish');
  await page.getByRole('radio', { name: /^Crunchy skirmish/ }).click();
  await field(page.getByRole('group', { name: 'Second side' }), 'How many').fill('2');
  for (const name of ['First side', 'Second side']) {
    const side = page.getByRole('group', { name });
    await unfold(side, 'Tactics');
    await side.getByRole('radio', { name: 'Optimal' }).click();
  }
  const set = ['rules=skirmish-crunchy', 'sides.0.tactics=optimal', 'sides.1.tactics=optimal'];
  const fight = (count: number) =>
    parseScenario(example('knight-and-mob'), { set: [...set, `sides.1.fighters.0.count=${count}`] });
  await sees(page, 'Solved: optimal play');
  await sees(page, describeTactics(fight(2)));
  await sees(page, odds(fight(2)).score.toFixed(4));

  await press(page, 'Audit');
  const { findings, choices } = audit(fight(2));
  for (const { text } of findings) await sees(page, text);
  expect(await page.locator('.audited td:nth-child(2)').allTextContents()).toEqual(
    choices.map(({ share }) => percent(share, 1)),
  );

  await press(page, 'Sweep');
  await field(page, 'Over').fill('1..3');
  await sees(page, '3 scenarios: 3 solved.');
  const { data } = Papa.parse<Record<string, string>>((await downloaded(page, 'Save as CSV')).text, {
    header: true,
  });
  for (const count of [1, 2, 3]) {
    const { score, rounds } = odds(fight(count));
    expect(Number(data[count - 1].score)).toBeCloseTo(score, 12);
    expect(Number(data[count - 1].rounds)).toBeCloseTo(rounds ?? Number.NaN, 12);
  }

  await pick(page, 'Wager');
  expect(await field(page.getByRole('group', { name: 'Second side' }), 'Stat').inputValue()).toBe('7');
});

test('the lab weighs house rules, warns of slips, and sweeps four paths', async () => {
  const set = [
    'rules=skirmish-osr',
    'sides.0.fighters.0.armour=leather',
    'sides.0.fighters.0.tags=[shield, fornt]',
    'sides.0.fighters.0.endurance=6',
    'sides.1.morale=7',
  ];
  const fight = (...more: string[]) => parseScenario(example('knight-and-mob'), { set: [...set, ...more] });
  const page = await open(`${host.url}#/lab?s=${packScenario(fight())}`);
  await sees(
    region(page, 'Results'),
    'No house rule reads the tag "fornt", on Sir Aldous. Did you mean "front"?',
  );
  const [knight, mob] = odds(fight()).sides ?? [];
  expect(await cells(page, 'Someone dies')).toEqual([percent(knight.anyDead, 1), percent(mob.anyDead, 1)]);
  expect(await cells(page, 'Flees')).toEqual(['–', percent(mob.fled, 1)]);
  await sees(page, 'Sir Aldous (endurance 6)');
  await inspectBoth(page, 'lab-losses');

  await press(page, 'Audit');
  const [shields] = audit(fight()).modifiers ?? [];
  await eventually(async () => (await cells(page, 'Without shields'))[0]).toBe(
    shields.without.score.toFixed(4),
  );
  await inspectBoth(page, 'lab-modifiers');

  await press(page, 'Sweep');
  await field(page, 'Over').fill('0..4');
  await sees(page, /leaves the second side with nobody/);
  await inspectBoth(page, 'lab-sweep-losses');
  await choose(page, 'And also', 'House rules, Shields');
  await choose(page, 'Thirdly', 'House rules, Shields, number to hit');
  await field(page, 'Third values').fill('2');
  await choose(page, 'Fourthly', 'The mob, morale');
  await field(page, 'Fourth values').fill('5, 9');
  const last = fight('sides.1.fighters.0.count=4', 'rules.modifiers.shields.hitOn=2', 'sides.1.morale=9');
  await eventually(async () => (await cells(page, 'yes · 2 · 9')).at(-1)).toBe(percent(odds(last).first, 1));
  await inspectBoth(page, 'lab-sweep-four');
  await page.reload();
  await choose(page, 'And also', 'Nothing else');
  await sees(page, '2 · 9');

  await press(page, 'Armour');
  await sees(page, 'Rule: shields');
  await sees(page, /"ranks" is left out/);
  await inspectBoth(page, 'lab-own-rules');
});

test('a labelled estimate stands in while a slow answer is on its way', async () => {
  const page = await open(`${host.url}#/lab?example=adventurers-and-orcs&view=audit`);
  await sees(page, 'A quick estimate.');
  await sees(page, /habits in place of optimal play/);
  await sees(page, 'Without ranks');
  await inspect(page, 'lab-estimate');
  await press(page, 'Odds');
  await sees(page, 'Exact: computed, not sampled.');
  expect(await page.getByText('A quick estimate.').count()).toBe(0);

  const set = ['sides.0.tactics=optimal', 'sides.1.tactics=optimal'];
  await page.goto(
    `${host.url}#/lab?s=${packScenario(parseScenario(example('adventurers-and-orcs'), { set }))}`,
  );
  await sees(page, 'A quick estimate.');
  await sees(page, /^Simulated: [\d,]+ games/);
  await press(page, 'Cancel');
  await eventually(() => workers(page)).toBe(0);
});

test('work past the budget is refused with the size that would fit, or labelled as simulated', async () => {
  const link = (name: string, ...set: string[]) =>
    `${host.url}#/lab?s=${packScenario(parseScenario(example(name), { set }))}`;
  const page = await open(link('bake-off', 'rules.cap=500'));
  await sees(page.getByRole('alert'), /A cap of 500 is past the budget.* A cap of \d+ would fit/);
  expect(await page.getByRole('button', { name: 'Compute again' }).count()).toBe(0);
  await inspectBoth(page, 'lab-refused');
  await page.goto(`${link('bake-off')}&view=sweep&x=rules.cap=8,500`);
  await sees(page, '2 scenarios: 1 solved.');
  await sees(page, /No figure\. .* would fit/);

  const horde = ['rules=skirmish-crunchy', 'sides.1.fighters.0.count=40'];
  await page.goto(link('knight-and-mob', ...horde, 'sides.0.tactics=optimal', 'sides.1.tactics=optimal'));
  await sees(page.getByRole('alert'), /Sir Aldous against \d+ × Peasant would fit/);

  const habits = ['sides.0.tactics={ action: attack }', 'sides.1.tactics={ action: defend }'];
  await page.goto(link('bake-off', 'rules.cap=5000', ...habits));
  await sees(page, 'These figures are simulated instead.');
  await sees(page, /^Simulated: [\d,]+ games.* 95% interval/);
});

test('long work shows its progress, and cancelling ends its worker', async () => {
  const page = await open(
    `${host.url}#/lab?example=bake-off&view=sweep&x=sides.0.stat=4..20&y=sides.1.tokens=1..200`,
  );
  await sees(page, /Sweeping: [1-9]\d* of 3,400/);
  expect(await page.getByRole('progressbar').getAttribute('max')).toBe('3400');
  await press(page, 'Cancel');
  await sees(page, 'Stopped before it was done.');
  await eventually(() => workers(page)).toBe(0);

  await press(page, 'Compute again');
  await sees(page, /Sweeping: \d+ of 3,400/);
  // A new question takes the place of the one under way.
  await choose(page, 'And also', 'Nothing else');
  await field(page, 'Over').fill('4');
  await sees(page, '1 scenario: 1 solved.');
  await field(page, 'Over').fill('1..99999');
  await sees(page, 'A sweep holds at most 10,000 scenarios.');
});

test('a skirmish that is too large to solve gets simulated advice, with its errors', async () => {
  const set = ['rules=skirmish-crunchy', 'sides.1.fighters.0.count=20', 'sides.1.tactics=optimal'];
  const scenario = parseScenario(example('knight-and-mob'), { set });
  const page = await open(`${host.url}#/lab?s=${packScenario(scenario)}&view=advice`);
  await sees(page, 'Advised');
  await sees(page, /0\.\d{4} ± 0\.\d{4}/);
  await sees(page, /Simulated: [\d,]+ games, seed 1/);
  await inspectBoth(page, 'lab-advice');
});

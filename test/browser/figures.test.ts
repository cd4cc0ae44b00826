import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/index.js';
import { packScenario } from '../../src/web/setup/link.js';
import { eventually, PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, inspectBoth, unfold } from './support/forms.js';
import { downloaded, example, region, startYard } from './support/yard.js';

const open = useBrowser();
const varied = (page: Page, label: string) =>
  page.getByRole('combobox', { name: label, exact: true }).locator('option:checked').textContent();

test('a table’s odds and advice say whose tactics they assume, or why there are none', async () => {
  const yard = await startYard();
  const battle = await yard.create(parseScenario(example('mass-battle')), { settings: { advice: true } });
  const page = await open(battle.seats[0]);
  const odds = region(page, 'The odds');
  await press(page, 'Show the odds');
  await sees(odds, '31.0%');
  await sees(odds, /The river levy: optimal/);
  await battle.command({ type: 'player', seat: 1, player: 'computer' });
  await sees(odds, /The river levy: always Defend, bet 2 \(as the computer plays\)/);
  await unfold(odds, 'Advice');
  await sees(odds, /takes it that The river levy always plays Defend, bet 2/);
  await inspectBoth(page, 'table-odds');

  const troll = await yard.create(parseScenario(example('party-and-monster')), {
    settings: { advice: true },
  });
  await page.goto(troll.seats[0]);
  await sees(page, 'Odds and advice would give away a hidden fighter’s numbers.');
  expect(await page.getByRole('button', { name: /the odds$/ }).count()).toBe(0);
  await page.goto(troll.gm);
  await sees(odds, /Only you see this\. Players get no odds or advice/);

  const horde = await yard.create(
    parseScenario(example('knight-and-mob'), {
      set: ['rules.insight=personal', 'sides.1.fighters.0.count=150'],
    }),
  );
  await page.goto(horde.gm);
  await sees(odds, /Simulated: /);
  await sees(odds, /too large to solve/);
  expect(await odds.getByRole('definition').allTextContents()).toEqual([
    expect.stringMatching(/^<\d/),
    expect.stringMatching(/^>9/),
  ]);
});

test('a sweep follows its fighter, says when it is gone, and keeps what was typed', async () => {
  const { url } = await startYard();
  const scenario = parseScenario(`
    rules: skirmish
    sides:
      - { name: Us, fighters: [{ name: Ann, weapon: axe }, { name: Bo, weapon: club }, { name: Cy, weapon: club }] }
      - { name: Zoë, fighters: [{ weapon: spear }] }`);
  const page = await open(`${url}#/lab?s=${packScenario(scenario)}&view=sweep`);
  await choose(page, 'Vary', 'Us, Bo, dice');
  await field(page, 'Over').fill('2..3');
  await choose(page, 'Vary', 'Us, Bo, weapon');
  await sees(page, /scenarios: \d+ exact/);
  await page.setViewportSize(PHONE.viewport);
  await eventually(() => page.locator('.lines text').allTextContents()).toEqual(
    expect.arrayContaining(Object.keys(Reflect.get(scenario.rules, 'weapons'))),
  );
  await page.setViewportSize({ width: 1280, height: 800 });
  await inspectBoth(page, 'lab-sweep-labels');
  await choose(page, 'Vary', 'Us, Bo, dice');
  expect(await field(page, 'Over').inputValue()).toBe('2..3');

  // With a fault in the form, the results are away while Ann goes.
  const count = field(page.getByRole('group', { name: 'Second side' }), 'How many');
  await count.fill('');
  await press(page, 'Remove Ann');
  await count.fill('1');
  await eventually(() => varied(page, 'Vary')).toBe('Us, Bo, dice');
  await page.reload();
  await sees(page, '2 scenarios: 2 exact.');
  const { text } = await downloaded(page, 'Save as CSV');
  expect(text).toMatch(/^\ufeffsides\.0\.fighters\.0\.dice,/);

  await press(page, 'Remove Bo');
  await sees(page, '“Us, Bo, dice” is no longer in the scenario. Pick something else to vary.');
  expect(await page.getByRole('button', { name: 'Save as CSV' }).count()).toBe(0);
});

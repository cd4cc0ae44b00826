import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { PRESETS, parseRules } from '../../src/scenario/index.js';
import { packRules } from '../../src/web/setup/link.js';
import { sees, useBrowser } from './support/browser.js';
import { choose, follow, inspectBoth } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { downloaded, example, region, startYard } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

async function printedPages(page: Page, format: string) {
  await page.evaluate(() => document.fonts.ready);
  const pdf = await page.pdf({ format });
  return pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length;
}

const many = (count: number, entry: object) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`house-made-${index}`, entry]));

test('the reference gives only the rules in force', async () => {
  const page = await open(`${host.url}#/rules`);
  const handout = page.getByRole('article');
  await sees(handout, 'Slim wager');
  await sees(handout, 'a bet of 1 or 2');
  const slim = await handout.innerText();
  expect(slim).not.toMatch(/all in|crit|whole pile|extra/i);
  await choose(page, 'Rule set', 'Original wager');
  await sees(handout, 'All In');
  expect(slim.length).toBeLessThan(0.7 * (await handout.innerText()).length);
  await choose(page, 'Rule set', 'Tuned wager');
  await sees(handout, 'Only a side with fewer tokens may go All In.');
  await inspectBoth(page, 'rules-wager');
  await choose(page, 'Rule set', 'Original skirmish');
  await sees(handout, 'How a skirmish is played');
  expect(await handout.textContent()).not.toMatch(/insight|heft|waiting/i);
  expect(
    await handout
      .getByRole('row', { name: /^4 or 5/ })
      .getByRole('cell')
      .allTextContents(),
  ).toEqual([...'0001234']);
  await choose(page, 'Rule set', 'Crunchy skirmish');
  await sees(handout, 'They serve only you.');
  await inspectBoth(page, 'rules-skirmish');
});

test('every preset prints on one page, and so do 20 actions or 60 weapons', async () => {
  const action = { roll: 1, shield: 1, extra: 1, presses: true, versus: { probe: -3 } };
  const crowded = [
    {
      extends: 'wager-tuned',
      cap: 20,
      maxRounds: 9,
      twentyFails: true,
      extraFrom: 'opponent',
      actions: many(15, action),
    },
    { extends: 'skirmish-crunchy', weapons: many(50, { tier: 2, speed: 2 }), armour: many(15, { tier: 1 }) },
  ].map((rules) => parseRules(JSON.stringify(rules)));
  const page = await open(host.url, { colorScheme: 'dark' });
  for (const rules of [...PRESETS.map((preset) => preset.rules), ...crowded]) {
    await page.goto(`${host.url}#/rules?r=${packRules(rules)}`);
    await page.reload();
    await sees(page, `How a ${rules.system} is played`);
    expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
  }
  // Not even the smallest type holds this many, and none is cut off to make it fit.
  const endless = parseRules(
    JSON.stringify({ extends: 'skirmish', weapons: many(400, { tier: 2, speed: 2 }) }),
  );
  await page.goto(`${host.url}#/rules?r=${packRules(endless)}`);
  await sees(page, 'House made 399');
  expect(await printedPages(page, 'A4')).toBeGreaterThan(1);
});

test('a group’s own gear, health track and figures are marked as house rules', async () => {
  const rules = parseRules(
    '{ extends: skirmish-crunchy, waitCost: 3, health: [up, down], weapons: { axe: { tier: 3 }, gun: { tier: 4, speed: 1 } }, armour: { mail: 3 } }',
  );
  const page = await open(`${host.url}#/rules?r=${packRules(rules, 'Our way')}`);
  const handout = page.getByRole('article');
  await sees(handout, 'Our way');
  expect(await handout.getByRole('rowheader', { name: /‡/ }).allTextContents()).toEqual([
    'Axe‡',
    'Gun‡',
    'Mail‡',
  ]);
  await sees(handout, 'up → down.‡');
  await sees(handout, /at 3 less initiative.*‡/);
  await sees(region(page, 'Every option'), 'Cost of waiting: 3 house');
});

test('a group’s changes are told apart from the house rules of its preset', async () => {
  const page = await open(`${host.url}#/rules`);
  const handout = page.getByRole('article');
  const own = () => handout.locator('.passages .own').allInnerTexts();
  await sees(handout, 'Beats Probe (−4 to the roll); loses to Defend');
  expect(await own()).toEqual([]);
  expect(await handout.innerText()).not.toMatch(/Our changes|★/);

  const show = (text) => page.goto(`${host.url}#/rules?r=${packRules(parseRules(text), 'Our way')}`);
  await show('{ extends: wager-slim, maxBet: 3, lowerWins: no, actions: { defend: { shield: 1 } } }');
  await sees(
    handout,
    'Our changes to the slim wager. Largest bet: 3 (was 2). Lower total wins: off (was on). Actions: changed Defend.',
  );
  expect((await own()).join('\n')).toMatch(/a bet from 1 to 3.*\nDefend‡.*loses 1 fewer/s);
  expect((await own()).join()).not.toMatch(/Attack‡|go to the bank/);
  await inspectBoth(page, 'rules-own-changes');

  await show(
    '{ extends: skirmish-osr, heft: yes, weapons: { bow: { tier: 3 }, club: null }, modifiers: { volley: yes } }',
  );
  await sees(handout, 'Heft: on (was off). Weapons: changed Bow; removed Club. House rules: added Volley.');
  expect((await own()).map((text) => /^\w+/.exec(text)?.[0])).toEqual(['Heft', 'Volley', 'Bow']);
  await inspectBoth(page, 'rules-own-gear');
});

test('neither a handout nor its address holds a hidden fighter’s gear, or a key', async () => {
  const yard = await startYard();
  const table = await yard.create(example('party-and-monster'));
  const page = await open(`${yard.url}#/new?example=party-and-monster`);
  async function isFitForPlayers() {
    await sees(page, 'How a skirmish is played');
    await page.waitForURL(/[?]r=/);
    const query = new URLSearchParams(page.url().split('?')[1]);
    const everything = [
      await page.innerText('main'),
      (await downloaded(page, 'Rules file')).text,
      Buffer.from(query.get('r') ?? '', 'base64url'),
    ];
    expect(everything.join()).not.toMatch(/claws|stone.hide|Grulm/i);
    expect(query.has('key')).toBe(false);
  }
  await follow(page, 'Handout');
  await isFitForPlayers();
  for (const link of [table.seats[3], table.gm]) {
    await page.goto(link);
    await follow(page, 'Rules in force');
    await isFitForPlayers();
  }
  await page.reload();
  await sees(page, 'The troll under the bridge · Crunchy skirmish');
  await follow(page, 'Back to the table');
  await page.waitForURL(table.gm);
});

test('the abilities and statuses in use are explained, on one page', async () => {
  const rules = parseRules('{ extends: skirmish-osr, abilities: { bash: { on: benefit, gives: stunned } } }');
  const traits = 'ability:cure,ability:sleep,ability:venom,status:warded';
  const page = await open(`${host.url}#/rules?r=${packRules(rules)}&traits=${traits}`);
  const handout = page.getByRole('article');
  for (const text of ['Cure: One ally', 'Bash: After a hit', 'Poisoned: The bearer takes 1'])
    await sees(handout, text);
  expect(await handout.textContent()).not.toMatch(/fireball/i);
  expect(await printedPages(page, 'A4')).toBe(1);
  await inspectBoth(page, 'rules-abilities');
});

import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { PRESETS, parseRules } from '../../src/scenario/index.js';
import { packRules } from '../../src/web/setup/link.js';
import { sees, useBrowser } from './support/browser.js';
import { choose, inspectBoth } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';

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
  await sees(handout, 'Tuned wager');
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

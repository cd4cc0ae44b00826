import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { startStaticHost } from './support/static-host.js';
import { downloaded, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

/** The whole button is on the screen, with nothing over it, and with no scrolling. */
async function isInSight(page: Page, name: string) {
  const inSight = await page.getByRole('button', { name }).evaluate((button) => {
    const { left, top, width, bottom } = button.getBoundingClientRect();
    return [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y) === button);
  });
  expect(inSight).toEqual([true, true]);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

test('with no server, one device is passed round behind a cover, and the record plays on at a server', async () => {
  const phone = await open(host.url, PHONE);
  await sees(phone, 'games live only in this browser');
  await press(phone.getByRole('article', { name: "The duke's bake-off" }), 'Start');
  await isInSight(phone, 'Pass the device for round 1');
  await press(phone, 'Pass the device for round 1');
  await press(phone, 'I am Mirabel');
  await phone.getByLabel('What does Mirabel do?').fill('Spun sugar!');
  await inspect(phone, 'pass-hand');
  await seal(phone, 'All-out Defence');
  await sees(phone, 'Hand the device to Old Tobb');
  expect(await phone.locator('body').textContent()).not.toContain('All-out Defence');
  await inspect(phone, 'cover');

  await phone.reload();
  await press(phone, 'Pass the device for round 1');
  await press(phone, 'I am Old Tobb');
  await sees(phone.getByRole('dialog'), 'Spun sugar!');
  expect(await phone.getByRole('dialog').getByRole('radio', { checked: true }).count()).toBe(0);
  await seal(phone, 'Probe');
  await sees(region(phone, 'The reveal'), 'All-out Defence');
  await isInSight(phone, 'Pass the device for round 2');

  await press(phone, 'Table');
  const record = await downloaded(phone, 'Export the record');
  expect(record.name).toBe('the-dukes-bake-off.record.json');
  await phone.goto(host.url);
  await sees(phone.getByRole('list', { name: 'Open' }), 'Wager, round 2');
  await inspect(phone, 'home-local');

  const yard = await startYard();
  const gm = await open(yard.url, { colorScheme: 'dark' });
  const give = (text: string) =>
    gm
      .getByLabel('Import a record')
      .setInputFiles({ name: record.name, mimeType: 'application/json', buffer: Buffer.from(text) });
  await give(record.text.slice(0, -40));
  await sees(gm, 'The record is not JSON in UTF-8, or is cut off.');
  await inspect(gm, 'home-dark');
  await give(record.text);
  await sees(story(gm), 'Spun sugar!');
  await sees(gm, 'Wager, round 2');
});

test('with no server, a hidden monster is covered from the start', async () => {
  const page = await open(host.url);
  await press(page.getByRole('article', { name: 'The troll under the bridge' }), 'Start');
  await press(page, 'Pass');
  await sees(story(page), 'Isaude passes.');
  await sees(region(page, 'The troll'), 'Its numbers are hidden');
  await press(page, 'Uncover the hidden figures');
  await sees(region(page, 'The troll'), 'claws, stone hide');
});

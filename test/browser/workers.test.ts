import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { eventually, press, sees, useBrowser } from './support/browser.js';
import { field, follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { region, seal, story } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

const SCRIPT = '**/assets/worker-*.js';
const LOST = 'The calculator stopped, or did not load.';

/** A worker that closes itself sends no event, like one that the browser ends. */
async function endWorkers(page: Page) {
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.close()).catch(() => {})));
}

test('when a worker does not load, the computer still moves and figures say why, and both recover', async () => {
  const page = await open(host.url, { serviceWorkers: 'block' });
  await page.context().route(SCRIPT, (route) => route.fulfill({ status: 404 }));
  await press(page.getByRole('article', { name: /bake-off/ }), 'Play the computer');
  await seal(page, 'Probe');
  await sees(region(page, 'The reveal'), 'Probe');
  await sees(story(page), 'more simply');
  await press(page, 'Show the odds');
  await sees(region(page, 'The odds'), LOST);
  await follow(page, 'Lab');
  await sees(page, LOST);
  await press(page, 'Goals');
  await press(page, 'Pin this as a goal');
  await sees(page.locator('details.goal'), LOST);
  await press(page, 'Search');
  await sees(region(page, 'Answers'), LOST);
  await press(page, 'Odds');
  await sees(page.locator('.computed'), LOST);

  await page.context().unroute(SCRIPT);
  await press(page, 'Compute again');
  await sees(page, /^Solved/);
  await press(page, 'Goals');
  await press(page, 'Check again');
  await sees(page, /^Now \d/);
  await page.goBack();
  await sees(region(page, 'The odds'), /Mean length/);
});

test('a worker that dies without a word is replaced', async () => {
  const page = await open(`${host.url}#/lab?example=bake-off`, { serviceWorkers: 'block' });
  await sees(page, /^Solved/);
  await endWorkers(page);
  await eventually(() => page.workers().length).toBe(0);
  await field(page.getByRole('group', { name: 'Second side' }), 'Stat').fill('3');
  await sees(page.getByRole('status'), 'The figures are ready.');
  expect(page.workers().length).toBeGreaterThan(0);
});

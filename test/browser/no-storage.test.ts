import { expect, test } from 'vitest';
import { press, sees, useBrowser } from './support/browser.js';
import { visit } from './support/campaign.js';
import { example, seal, startYard } from './support/yard.js';

const open = useBrowser();

test('with storage blocked, every page opens, the lab computes and a server’s game is played', async () => {
  const yard = await startYard();
  const { seats } = await yard.create(example('bake-off'));
  const page = await open(yard.url, { serviceWorkers: 'block' });
  // This is what a browser does when it is told to keep no site data.
  await page.context().addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get: refuse });
    IDBFactory.prototype.open = refuse;
  });
  await page.reload();
  for (const label of ['New', 'Lab', 'Roster', 'Campaign', 'Rules', 'Yard']) {
    await visit(page, label);
    await page.locator('main .page h1').first().waitFor();
    expect(await page.getByText('Something went wrong').count(), label).toBe(0);
  }
  await visit(page, 'Lab');
  await press(page, 'Goals');
  await press(page, 'Pin this as a goal');
  await press(page, 'Add stakes and players');
  await press(page, 'See the odds');
  await sees(page, /of 1 goal met/);
  await press(page, 'Play this');
  await sees(page, 'Wager, round 1');

  await page.goto(seats[0]);
  await seal(page, 'Probe');
  await sees(page, /Take it back/);
});

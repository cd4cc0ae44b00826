import { expect, onTestFinished, test } from 'vitest';
import { press, sees, useBrowser } from './support/browser.js';
import { follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { downloaded, example, region, seal, startYard } from './support/yard.js';

const open = useBrowser();

test('after one visit to a sub-path, the lab and a game work with the host gone', async () => {
  const host = await startStaticHost();
  onTestFinished(host.stop);
  const page = await open(host.url);
  const scope = await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  expect(scope).toBe(host.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser context is a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await page.context().setOffline(true);
  // Nothing may come from the ordinary cache, which a browser empties when it likes.
  await devtools.send('Network.clearBrowserCache');
  await page.reload();
  await sees(page, 'games live only in this browser');
  await follow(page, 'Lab');
  await sees(page, /^Solved/);
  await press(page, 'Play this');
  await press(page, 'Pass the device for round 1');
  for (const name of ['Attacker', 'Defender']) {
    await press(page, `I am ${name}`);
    await page.getByRole('radio', { name: 'Probe', exact: true }).click();
    await press(page, 'Seal: Probe, bet 1');
  }
  await sees(region(page, 'The reveal'), 'Probe');

  await page.reload();
  await sees(page, 'Wager, round 2');
  await press(page, 'Table');
  expect(JSON.parse((await downloaded(page, 'Export the record')).text).format).toBe('tiltyard-record');
});

test('a player’s page does not fetch the whole app, and the GM’s does', async () => {
  const yard = await startYard();
  const { seats } = await yard.create(example('bake-off'));
  const page = await open(seats[0]);
  await seal(page, 'Probe');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await follow(page, 'New');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(yard.url);
});

import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { alteredApp } from './support/altered-app.js';
import { eventually, press, sees, useBrowser } from './support/browser.js';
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
  await page.goto(`${host.url}?utm_source=chat&from=a/`);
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

/** Gives every script and style a new name, as a new version's build does, and the page a new title. */
function upgrade(folder: string) {
  const renamed = (text: string) => text.replace(/-[\w-]{8}(?=\.(js|css)\b)/g, '$&-new');
  const assets = readdirSync(join(folder, 'assets')).filter((name) => /\.(js|css)$/.test(name));
  for (const name of ['index.html', 'sw.js', ...assets.map((asset) => `assets/${asset}`)]) {
    const text = renamed(readFileSync(join(folder, name), 'utf8'))
      .replace('<html', '<html data-version="new"')
      .replace(/"revision":"/g, '$&new');
    writeFileSync(join(folder, name), text);
    renameSync(join(folder, name), join(folder, renamed(name)));
  }
}

test('an open page keeps its files when a new version takes over, and they go once it has closed', async () => {
  const folder = alteredApp('');
  const host = await startStaticHost(folder);
  onTestFinished(host.stop);
  const page = await open(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  upgrade(folder);
  await page.evaluate(async () => {
    const takenOver = new Promise((done) =>
      navigator.serviceWorker.addEventListener('controllerchange', done),
    );
    await (await navigator.serviceWorker.ready).update();
    await takenOver;
  });
  const newer = await page.context().newPage();
  await newer.goto(host.url);
  expect(await newer.locator('html').getAttribute('data-version')).toBe('new');

  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await press(page.getByRole('article', { name: /bake-off/ }), 'Play the computer');
  await seal(page, 'Probe');
  await sees(region(page, 'The reveal'), 'Probe');
  expect(await page.getByText('more simply').count()).toBe(0);
  await follow(page, 'Lab');
  await sees(page, /^Solved/);

  const last = await page.context().newPage();
  await Promise.all([page.close(), newer.close()]);
  const oldScripts = () =>
    last.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.filter(({ url }) => /(?<!-new)\.js$/.test(url)).length;
    });
  await last.goto(host.url);
  await eventually(oldScripts).toBe(0);
});

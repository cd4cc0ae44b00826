// A new Chromium is made to lack what the oldest browsers lack.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { OLDEST } from '../../scripts/browsers.js';
import { FEATURES, REMOVE_NEWER } from '../support/newer-features.js';
import { alteredApp } from './support/altered-app.js';
import { PHONE, press, sees, useBrowser } from './support/browser.js';
import { follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { example, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

/** Misspelling one of these has a new browser drop what an old one drops. */
const NEWER_CSS =
  /:has(?=\()|@container|\bsubgrid\b|\b(color-mix|light-dark|oklch)(?=\()|(?<=\d)([dsl]v[hw]|cq[iwh]|lh)\b|(?<=[{;])(translate|rotate|scale|text-wrap)(?=:)|(?<=overflow(-[xy])?:)clip|@layer/g;

const oldApp = () =>
  alteredApp(REMOVE_NEWER, (name, text) =>
    name.endsWith('.css')
      ? text.replace(NEWER_CSS, '$&x')
      : name.startsWith('worker')
        ? REMOVE_NEWER + text
        : text,
  );

/** What the built scripts may name although an old browser lacks it. */
const ALLOWED = {
  'behind a check for it': [
    'canParse',
    'captureStackTrace',
    'Float16Array',
    'moveBefore',
    'togglePopover',
    'wakeLock',
  ],
  'the name of something else': ['actions', 'dump', 'external', 'grow', 'range', 'take', 'when'],
};

test('the built scripts, libraries included, use no newer built-in that has no polyfill', () => {
  const code = readdirSync('dist/web/assets')
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`dist/web/assets/${name}`, 'utf8'))
    .join('\n');
  const words = new Set(code.match(/\w+/g));
  const qualified = new Set(
    [...code.matchAll(/\b(?=([A-Z]\w+\.\w+|(?:navigator|crypto)\.\w+))/g)].map(
      ([, name]) => name[0].toUpperCase() + name.slice(1),
    ),
  );
  // Shorter names are the minifier's.
  const called = new Set(code.match(/(?<=\.)\w{3,}(?=(\?\.)?\()/g));
  const old = new Set(FEATURES.filter(({ lacking }) => lacking.length === 0).map(({ name }) => name));
  const used = FEATURES.filter(({ owner, name, lacking }) => {
    if (lacking.length === 0) return false;
    if (owner === 'globalThis') return !old.has(name) && words.has(name);
    return qualified.has(`${owner}.${name}`) || (old.has(owner) && !old.has(name) && called.has(name));
  }).map(({ name }) => name);

  const polyfilled = [...readFileSync('src/web/polyfills.ts', 'utf8').matchAll(/\.([a-z-]+)\.js/g)].map(
    ([, name]) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  );
  expect(used).toContain('toSorted');
  const excused = [...polyfilled, ...Object.values(ALLOWED).flat()];
  expect([...new Set(used)].filter((name) => !excused.includes(name))).toEqual([]);
});

test('an old TV and old phones follow a wager and a skirmish, and look as new ones do', async () => {
  const yard = await startYard({ webFolder: oldApp() });
  const wager = await yard.create(example('bake-off'));
  const tv = await open(wager.tv, { viewport: { width: 1920, height: 1080 } });
  expect(
    await tv.evaluate(() => [typeof AbortSignal.timeout, typeof reportError, typeof structuredClone]),
  ).toEqual(Array(3).fill('undefined'));
  const [mirabel, tobb] = [await open(wager.seats[0], PHONE), await open(wager.seats[1], PHONE)];

  const card = mirabel.locator('label', { has: mirabel.getByRole('radio', { name: 'Probe', exact: true }) });
  const lookAfter = async (action) => {
    await pick(mirabel, action);
    await mirabel.mouse.move(0, 0);
    await mirabel.evaluate(() => document.activeElement.blur());
    return card.screenshot();
  };
  expect((await lookAfter('Attack')).equals(await lookAfter('Probe')), 'a picked card looks the same').toBe(
    false,
  );
  for (const page of [mirabel, tobb]) await seal(page, 'Probe');
  await sees(region(tv, 'The reveal'), 'Probe');

  const newTv = await open((await (await startYard()).create(example('bake-off'))).tv, {
    viewport: tv.viewportSize(),
  });
  const scaleOf = (page) => region(page, 'Mirabel').evaluate((element) => getComputedStyle(element).fontSize);
  expect(await scaleOf(tv)).toBe(await scaleOf(newTv));

  const skirmish = await yard.create(example('knight-and-mob'));
  await tv.goto(skirmish.tv);
  await mirabel.goto(skirmish.seats[0]);
  yard.load(5, 2);
  await press(mirabel, /^Attack Peasant 2/);
  await sees(region(tv, 'The mob'), '4 of 5 standing');
});

test('an old browser runs the lab and plays the computer, in workers', async () => {
  const host = await startStaticHost(oldApp());
  onTestFinished(host.stop);
  const page = await open(host.url, { serviceWorkers: 'block' });
  await follow(page, 'Lab');
  await sees(page, /^Solved/);
  for (const name of ['New', 'Roster', 'Rules', 'Yard']) {
    await follow(page, name);
    await page.getByRole('heading', { level: 1 }).first().waitFor();
  }
  await press(page.getByRole('article', { name: /bake-off/ }), 'Play the computer');
  await seal(page, 'Probe');
  await sees(region(page, 'The reveal'), 'Probe');
  await follow(page, 'Yard');
  await press(page.getByRole('article', { name: 'The knight and the mob' }), 'Play the computer');
  await press(page, /^Attack Peasant 1/);
  await sees(story(page), /Peasant \d .*Sir Aldous/);
  expect(
    await page
      .workers()
      .at(-1)
      .evaluate(() => typeof structuredClone),
  ).toBe('undefined');
});

test('a browser that cannot run the app is told which ones can', async () => {
  const yard = await startYard();
  const page = await open(yard.url, { javaScriptEnabled: false });
  const { chrome, firefox, safari } = OLDEST;
  const browsers = `Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`;
  await sees(page, browsers);
  expect(readFileSync('README.md', 'utf8')).toContain(browsers);

  const working = await open(yard.url);
  await sees(working, 'Set up your own');
  expect(await working.getByText(browsers).count()).toBe(0);
});

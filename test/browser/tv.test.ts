import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, sees, TV, useBrowser } from './support/browser.js';
import { BAKE_OFF, example, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

/** What a 1080p smart TV reports. */
const SMALL_TV = {
  viewport: { width: 960, height: 540 },
  deviceScaleFactor: 2,
  serviceWorkers: 'block',
} as const;
const NEWER_THAN_CHROMIUM_94 =
  /:has\(|(?<=\d)[dsl]vh|subgrid|color-mix\(|light-dark\(|@container|(?<=[{;])(translate|rotate|scale):/g;

/** Spoils the CSS that an old TV doesn't know, so that Chromium drops it as the TV would. */
async function openOldTv(link: string) {
  const tv = await open(link, SMALL_TV);
  await tv.route('**/*.css', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(NEWER_THAN_CHROMIUM_94, (name) =>
      name.replace(/[a-z]/, 'x$&'),
    );
    await route.fulfill({ response, body });
  });
  await tv.reload();
  return tv;
}

async function fits(tv: Page, name: string) {
  await inspect(tv, name);
  await eventually(() => tv.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
}

test('an old TV of 960×540 shows a whole wager, and a whole skirmish with every fighter’s condition', async () => {
  const yard = await startYard();
  const wager = await yard.create(example('argument'));
  const tv = await openOldTv(wager.tv);
  for (const seat of [0, 3]) await seal(await open(wager.seats[seat], PHONE), 'Probe');
  await sees(tv, 'Round 1 revealed');
  await fits(tv, 'small-tv-wager');

  const battle = await yard.create({
    rules: 'skirmish',
    sides: [
      {
        name: 'The mob',
        fighters: [
          { name: 'Peasant', weapon: 'club', count: 12, initiative: 9 },
          { name: 'Rat', count: 60 },
        ],
      },
      {
        name: 'The watch',
        fighters: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => ({
          name,
          weapon: 'polearm',
          armour: 'padded',
        })),
      },
    ],
  });
  await tv.goto(battle.tv);
  yard.load(4, 4, 4, 4);
  await battle.command({ type: 'orders', seat: 0, orders: { habit: 'spread', lastRound: 1 } });
  await battle.command({ type: 'change', change: { type: 'injuries', fighter: 2, injuries: 1 } });
  await battle.command({ type: 'change', change: { type: 'leave', fighters: [0, 20, 21], how: 'fled' } });
  await sees(region(tv, 'The mob'), '58 healthy · 2 fled');
  const word = region(tv, 'The mob').getByText('bruised', { exact: true });
  expect(await word.evaluate((span) => getComputedStyle(span).clipPath)).toBe('none');
  await fits(tv, 'small-tv-skirmish');
  await battle.command({ type: 'change', change: { type: 'end', result: 'second' } });
  await sees(tv, 'Victory for');
  await fits(tv, 'small-tv-ending');
});

test.each([
  ['small', SMALL_TV],
  ['large', TV],
])('a %s TV that shows the odds has room for the losses and the story', async (size, screen) => {
  const yard = await startYard();
  const table = await yard.create(example('knight-and-mob'), {
    settings: { advice: true },
    players: ['person', 'computer'],
  });
  await table.command({ type: 'orders', seat: 0, orders: { habit: 'focus', lastRound: 2 } });
  const tv = await open(table.tv, screen);
  await sees(region(tv, 'The odds'), /\d%/);
  await eventually(() => region(tv, 'The odds').locator('[aria-busy=true]').count()).toBe(0);
  await fits(tv, `${size}-tv-odds`);
  await tv.getByRole('table', { name: 'What it costs' }).waitFor();
  const { y, height } = await story(tv).boundingBox();
  expect(height).toBeGreaterThan(screen.viewport.height / 3);
  expect(y + height).toBeLessThan(screen.viewport.height);
});

test('a screen stays awake while the table is live, and again when the page is shown again', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF);
  const phone = await open(table.seats[0], PHONE);
  // Headless Chromium has no screen to keep awake.
  await phone.addInitScript(() => {
    const locks = new Set();
    document.addEventListener('visibilitychange', () => document.hidden && locks.clear());
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => void locks.delete(lock) };
      locks.add(lock);
      return lock as WakeLockSentinel;
    };
    Object.assign(window, { locks });
  });
  await phone.reload();
  const held = () => phone.evaluate('locks.size');
  const hide = (value: boolean) =>
    phone.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await eventually(held).toBe(1);
  await hide(true);
  expect(await held()).toBe(0);
  await hide(false);
  await eventually(held).toBe(1);
  await table.command({ type: 'change', change: { type: 'end', result: 'draw' } });
  await eventually(held).toBe(0);
});

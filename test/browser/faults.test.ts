import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { eventually, INSECURE_HOST, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, confirm, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

async function bakeOff() {
  const yard = await startYard();
  return { yard, table: await yard.create(BAKE_OFF) };
}

test('half-typed words, a picked card and the focus outlast other people’s moves', async () => {
  const { table } = await bakeOff();
  const [mirabel, tobb] = [await open(table.seats[0]), await open(table.seats[1])];
  await pick(mirabel, 'Probe');
  await mirabel.getByLabel('What does Mirabel do?').pressSequentially('I fold');
  await seal(tobb, 'Defend');
  await table.command({ type: 'change', change: { type: 'tokens', side: 0, tokens: 3 } });
  await sees(region(mirabel, 'Mirabel'), '3 tokens');
  await mirabel.keyboard.type(' the egg whites');

  await tobb.getByLabel('Add to the story').pressSequentially('Bah,');
  await press(mirabel, 'Seal: Probe, bet 1');
  await sees(story(tobb), 'I fold the egg whites');
  await sees(tobb, 'Round 1 revealed');
  await tobb.keyboard.type(' soufflé');
  await tobb.reload();
  expect(await tobb.getByLabel('Add to the story').inputValue()).toBe('Bah, soufflé');
  await eventually(() => mirabel.getByLabel('What does Mirabel do?').inputValue()).toBe('');
});

test('a phone that reloads or loses its network comes back to the present, with its sealed choice', async () => {
  const { table } = await bakeOff();
  const [mirabel, tobb] = [await open(table.seats[0], PHONE), await open(table.seats[1])];
  await seal(mirabel, 'All-out Attack', 2);
  await sees(mirabel, 'Sealed: All-out Attack, bet 2');
  await mirabel.reload();
  await sees(mirabel, 'Sealed: All-out Attack, bet 2');
  await inspect(mirabel, 'sealed-phone');

  await mirabel.context().setOffline(true);
  await seal(tobb, 'Defend');
  await sees(tobb, 'Round 1 revealed');
  await mirabel.context().setOffline(false);
  await sees(mirabel, 'Round 1 revealed');

  await pick(mirabel, 'Probe');
  await pick(tobb, 'Probe');
  await Promise.all([mirabel, tobb].map((page) => press(page, 'Seal: Probe, bet 1')));
  for (const page of [mirabel, tobb]) await sees(page, 'Round 2 revealed');
});

test('a phone that slept, or whose stream died without a word, does not leave both sides waiting', async () => {
  const { table } = await bakeOff();
  const [mirabel, tobb] = [await open(table.seats[0], PHONE), await open(table.seats[1])];
  const hide = (value: boolean) =>
    mirabel.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await seal(mirabel, 'Probe');
  await sees(mirabel, 'Sealed: Probe');
  await hide(true);
  await seal(tobb, 'Probe');
  await sees(tobb, 'Round 1 revealed');
  await hide(false);
  await sees(mirabel, 'Round 1 revealed');

  // The first stream after this reload gives the present view, then stays open and silent.
  await mirabel.clock.install();
  await mirabel.addInitScript(() => {
    const ask = fetch;
    globalThis.fetch = async (...request) => {
      const response = await ask(...request);
      if (!response.url.endsWith('/events') || !response.body) return response;
      globalThis.fetch = ask;
      let heard = '';
      const deaf = new TransformStream({
        transform(chunk, onward) {
          if (!/data: .*\n\n/.test(heard)) onward.enqueue(chunk);
          heard += new TextDecoder().decode(chunk);
        },
      });
      return new Response(response.body.pipeThrough(deaf), response);
    };
  });
  await mirabel.reload();
  await seal(mirabel, 'Defend');
  await sees(mirabel, 'Sealed: Defend');
  await seal(tobb, 'Defend');
  await sees(tobb, 'Round 2 revealed');
  await mirabel.clock.fastForward('01:00');
  await sees(mirabel, 'Round 2 revealed');
});

test('a browser that will store nothing can still play, and says what it can’t keep', async () => {
  const { table } = await bakeOff();
  const mirabel = await open(table.seats[0], PHONE);
  await mirabel.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await mirabel.reload();
  await sees(mirabel, 'keep this page’s link');
  await mirabel.getByLabel('What does Mirabel do?').pressSequentially('I whisk.');
  await seal(mirabel, 'Probe');
  await sees(story(mirabel), 'I whisk.');
});

test('a double tap counts once, even when the answer puts the next question under the finger', async () => {
  const yard = await startYard();
  const mob = (name: string) => ({ fighters: [{ name, weapon: 'club', count: 4 }] });
  const table = await yard.create({ rules: 'skirmish', sides: [mob('Rat'), mob('Cat')] });
  const gm = await open(table.gm);
  const attack = gm.getByRole('button', { name: /Attack Cat 1/ });
  await attack.click();
  await sees(gm, 'Rat 2 to act');
  await attack.dblclick({ delay: 60 });
  // Once this is taken, so is everything sent before it.
  await press(gm, 'Pass');
  await sees(story(gm), 'Rat 3 passes.');

  await gm.getByRole('button', { name: 'Undo' }).dblclick({ delay: 60 });
  await confirm(gm, 'Flee');
  await sees(story(gm), 'Rat 3 flees.');
});

test('a whole round is played by keyboard, and the reveal holds back the piles until it has played', async () => {
  const { yard, table } = await bakeOff();
  const [mirabel, tobb] = [
    await open(table.seats[0], { reducedMotion: 'no-preference' }),
    await open(table.seats[1]),
  ];
  await mirabel.getByLabel('What does Mirabel do?').focus();
  for (const key of ['Tab', 'Tab', 'ArrowRight', 'Tab', 'Tab', 'Enter', 'Tab', 'ArrowRight', 'Tab', 'Enter'])
    await mirabel.keyboard.press(key);
  await sees(mirabel, 'Sealed: Defend, bet 3');
  await mirabel.keyboard.press('Tab');
  expect(await mirabel.locator(':focus').innerText()).toBe('Take it back');

  const firstSight = await mirabel.evaluateHandle(() => ({
    pile: new Promise((resolve) => {
      const look = () =>
        document.querySelector('.reveal') && resolve(document.querySelector('.pile')?.textContent);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  yard.load(18, 5);
  await seal(tobb, 'Probe');
  expect(await firstSight.evaluate(({ pile }) => pile)).toBe('7 tokens');
  await sees(region(mirabel, 'Mirabel'), '4 tokens');
});

test('over plain HTTP on a LAN, a GM starts a conflict and copies an invitation that works', async () => {
  const yard = await startYard();
  const gm = await open(`http://${INSECURE_HOST}:${yard.port}/`, PHONE);
  expect(await gm.evaluate(() => isSecureContext)).toBe(false);
  await sees(gm, 'A duel at dawn');
  await inspect(gm, 'home-phone');
  await press(gm.getByRole('article', { name: 'A duel at dawn' }), 'Start');
  await press(gm, 'Seats');
  await press(region(gm, 'Ysolt'), 'Copy');
  await sees(gm, 'Copied');
  await press(gm, 'Close');
  await gm.getByLabel('Add to the story').press('ControlOrMeta+V');
  const link = await gm.getByLabel('Add to the story').inputValue();
  expect(link).toMatch(`http://${INSECURE_HOST}:${yard.port}/#/table/`);
  await inspect(gm, 'gm-phone');
  await press(await open(link, PHONE), /Attack Captain Rook/);
  await sees(story(gm), 'Ysolt misses Captain Rook.');
});

test('more tabs than a browser has connections for one host all keep up', async () => {
  const { table } = await bakeOff();
  const first = await open(table.seats[0]);
  const tabs = [first];
  for (const link of [table.seats[1], table.gm, ...Array(5).fill(table.tv)]) {
    const tab = await first.context().newPage();
    await tab.goto(link);
    await sees(tab, 'round 1');
    tabs.push(tab);
  }
  await seal(tabs[0], 'Probe');
  await seal(tabs[1], 'Probe');
  for (const tab of tabs) await sees(tab, 'Round 1 revealed');
});

test('names and narration stay text, however long, and a player’s page is within 150 kB of script', async ({
  annotate,
}) => {
  const yard = await startYard();
  const markup = '<img src=x onerror=alert(1)><b id=bold>&amp;';
  const name = markup + 'W'.repeat(150);
  const table = await yard.create({
    title: markup,
    rules: 'wager',
    sides: [
      { name, stat: 10, statName: markup, stakes: markup, tokens: 200 },
      { name: 'Bo', stat: 10 },
    ],
  });
  const player = await open(table.seats[0], PHONE);
  await player.getByLabel(/^What does/).fill(`${markup}\n${'W'.repeat(300)}`);
  await seal(player, 'Probe');
  await sees(story(player), markup);
  expect(await player.getByRole('heading', { level: 1 }).innerText()).toBe(markup);
  await eventually(() => player.title()).toBe(`${markup} · Tiltyard`);
  expect(await player.locator('main img, #bold').count()).toBe(0);
  await inspect(player, 'long-names');

  const loaded = await player.evaluate(() =>
    performance.getEntriesByType('resource').map((entry) => entry.name),
  );
  const scripts = await Promise.all(
    loaded
      .filter((url) => url.endsWith('.js'))
      .map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  expect(scripts.length).toBeGreaterThan(1);
  const total = scripts.reduce((sum, bytes) => sum + bytes);
  await annotate(`${total} bytes of script, gzipped`);
  expect(total).toBeLessThanOrEqual(150_000);
});

test('a table that the server has no memory for says so, and opens once there is room', async () => {
  let now = Date.now();
  const yard = await startYard({ maxMemory: 4 * 1_048_576, now: () => now });
  async function longTable() {
    const table = await yard.create(BAKE_OFF);
    for (let said = 0; said < 60; said++) await table.command({ type: 'say', text: 'word '.repeat(2_000) });
    return table;
  }
  // There is memory for only one of them, so the first is put away as the second grows.
  const first = await longTable();
  now += 60_000;
  await longTable();
  const page = await open(first.tv);
  await sees(page, 'The server’s memory is taken up by other conflicts');
  await inspect(page, 'no-memory');
  now += 60_000;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await sees(story(page), 'word word');
});

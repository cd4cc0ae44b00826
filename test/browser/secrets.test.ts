import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, downloaded, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

/** Keeps each view that the page is streamed from now on, and gives a way to read the last. */
async function overhear(page: Page) {
  await page.addInitScript(() => {
    const ask = fetch;
    globalThis.fetch = async (...request) => {
      const response = await ask(...request);
      if (!response.url.endsWith('/events') || !response.body) return response;
      const decoder = new TextDecoder();
      const tap = new TransformStream({
        transform(chunk, onward) {
          sessionStorage.heard = (sessionStorage.heard ?? '') + decoder.decode(chunk, { stream: true });
          onward.enqueue(chunk);
        },
      });
      return new Response(response.body.pipeThrough(tap), response);
    };
  });
  await page.reload();
  return async () => {
    const heard: string = await page.evaluate(() => sessionStorage.heard);
    const last = [...heard.matchAll(/^data: (.*)\n/gm)].at(-1)?.[1] ?? '';
    // How far the reader has read depends on the clock.
    const { id, table, seen, version, ...view } = JSON.parse(last);
    return view;
  };
}

test('the opponent, the TV and the GM are sent, shown and can export the same, whatever was sealed', async () => {
  async function play(action: string, bet: number) {
    const yard = await startYard({ now: () => 0 });
    const table = await yard.create(BAKE_OFF);
    const mirabel = await open(table.seats[0]);
    const others = [await open(table.gm), await open(table.seats[1]), await open(table.tv)];
    const [gm] = others;
    const ears = await Promise.all(others.map(overhear));
    const learnt: unknown[] = [];
    async function note(status: string) {
      for (const [index, page] of others.entries()) {
        await sees(region(page, 'Mirabel'), status);
        learnt.push(await ears[index](), await page.locator('.wager-sides, .story').allInnerTexts());
      }
    }
    async function exportAll() {
      for (const page of others) learnt.push(await downloaded(page, 'Markdown'));
      await press(gm, 'Table');
      learnt.push(await downloaded(gm, 'Export the record'));
      await press(gm, 'Close');
    }

    await seal(mirabel, action, bet);
    await note('Sealed');
    await exportAll();
    await press(mirabel, 'Take it back');
    await note('Choosing');
    await seal(mirabel, action, bet);
    await note('Sealed');
    await table.command({ type: 'change', change: { type: 'tokens', side: 0, tokens: 5 } });
    await note('5 tokens');
    await table.command({ type: 'undo' });
    await note('7 tokens');
    await exportAll();
    await Promise.all([mirabel, ...others].map((page) => page.close()));
    return learnt;
  }
  const first = await play('Probe', 1);
  expect(first[0]).toMatchObject({ role: 'gm', seats: [{ status: 'sealed' }, { status: 'due' }] });
  expect(await play('All-out Attack', 4)).toEqual(first);
});

test('a player is offered no undo and nobody else’s move, and their link can make neither', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF);
  const [mirabel, tobb] = [await open(table.seats[0]), await open(table.seats[1])];
  const [sent] = await Promise.all([mirabel.waitForRequest(/\/commands$/), seal(mirabel, 'Defend', 2)]);
  await sees(region(tobb, 'Mirabel'), 'Sealed');
  expect(await tobb.getByRole('button', { name: /Undo|Amend|Take it back|Seats/ }).count()).toBe(0);

  const { prompt } = sent.postDataJSON();
  const headers = { Authorization: `Bearer ${table.seats[1].split('/').at(-1)}` };
  for (const data of [
    { type: 'undo' },
    { type: 'withdraw', prompt },
    { type: 'move', prompt, choice: { action: 'probe', bet: 1 } },
    { type: 'change', change: { type: 'concede', side: 0 } },
  ])
    expect((await tobb.request.post(sent.url(), { headers, data })).status(), data.type).toBe(403);
  await seal(tobb, 'Probe');
  await sees(story(tobb), 'Mirabel: Defend, bet 2.');
});

test('a choice sealed behind the cover stays hidden from whoever holds the device next', async () => {
  const yard = await startYard();
  const gm = await open(yard.url, PHONE);
  await press(gm.getByRole('article', { name: "The duke's bake-off" }), 'Start');
  await sees(gm, 'How will you play?');
  await inspect(gm, 'welcome');
  await press(gm, 'Share this device');
  await press(gm, 'Pass the device for round 1');
  await press(gm, 'I am Mirabel');
  await seal(gm, 'All-out Defence');
  await sees(gm, 'Hand the device to Old Tobb');
  await press(gm, 'Close');
  await inspect(gm, 'passing');
  await pick(gm, 'Play Mirabel');
  await sees(gm, 'Sealed by its player');
  expect(await gm.locator('body').textContent()).not.toContain('All-out Defence');

  await press(gm, 'Take it back');
  await seal(gm, 'Probe');
  await sees(gm, 'Sealed: Probe');
});

import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { ENTRIES } from '../server/support/campaign.js';
import { clientOf } from '../server/support/yard.js';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { addCharacter, card, enlist, rosterHas, tab, visit } from './support/campaign.js';
import { field, follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, downloaded, region, startYard } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

const SAMPLES = 'test/fixtures/browser';
const OLD_KEY = /^tiltyard\.(character|rule-set)\./;

function oldItems(sample) {
  const { storage } = JSON.parse(readFileSync(`${SAMPLES}/${sample}`, 'utf8'));
  return storage.localStorage.filter(({ name }) => OLD_KEY.test(name));
}

const withStorage = (url, localStorage) => ({
  storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
});
const oldKeys = async (page) =>
  (await page.evaluate(() => Object.keys(localStorage))).filter((key) => OLD_KEY.test(key));
const campaignsOf = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('tiltyard.campaigns')) ?? []);

async function exported(page) {
  await visit(page, 'Campaign');
  await tab(page, 'Settings');
  return JSON.parse((await downloaded(page, 'Export the campaign')).text).entries;
}

function expectWhole(entries, items) {
  expect(items.length).toBeGreaterThan(1);
  for (const { value } of items) {
    const { version: _, ...data } = JSON.parse(value);
    expect(entries.filter((entry) => entry.data.name === data.name)).toMatchObject([{ data }]);
  }
}

test.each(['0.1.0.json', 'a72ff40.json'])(
  'the roster and rule sets of %s move into a campaign at the first save, once and whole, and stay if that fails',
  async (sample) => {
    const [yard, items] = [await startYard(), oldItems(sample)];
    const page = await open(`${yard.url}#/roster`, withStorage(yard.url, items));
    await rosterHas(page, { Zoë: 'Battered' });
    await page.route('**/api/campaigns', (route) => route.abort(), { times: 1 });
    await press(page, 'New character');
    await field(dialog(page), 'Name').fill('Bo');
    await press(page, 'Save');
    await sees(page, 'The server cannot be reached');
    expect(await oldKeys(page)).toHaveLength(items.length);
    await press(page, 'Save');
    await rosterHas(page, { Bo: 'Healthy', Zoë: 'Battered' });
    expectWhole(await exported(page), items);
    await sees(page, 'It is kept on the server');

    await visit(page, 'Roster');
    await press(page, 'Delete Zoë');
    await press(dialog(page), 'Delete');
    await card(page, 'Zoë').waitFor({ state: 'detached' });
    await page.reload();
    await rosterHas(page, { Bo: 'Healthy' });
    expect(await oldKeys(page)).toEqual([]);
  },
);

test('a browser that already has a campaign is asked where its old roster should go', async () => {
  const [yard, items] = [await startYard(), oldItems('a72ff40.json')];
  const { gmKey } = await clientOf(() => yard.url).must('POST', 'campaigns', {
    body: { name: 'The Marches', entries: ENTRIES },
  });
  const chosen = [...items, { name: 'tiltyard.open-campaign', value: JSON.stringify(gmKey) }];
  for (const [button, others] of [
    ['Give them their own campaign', 0],
    ['Add them here', 1],
  ]) {
    const page = await open(`${yard.url}#/roster`, { ...PHONE, ...withStorage(yard.url, chosen) });
    await sees(page, 'also has 1 character and 1 rule set');
    if (others) await inspect(page, 'old-roster');
    await press(page, button);
    await card(page, 'Zoë').waitFor();
    await eventually(() => oldKeys(page)).toEqual([]);
    expect(await card(page, 'Hask').count()).toBe(others);
    expectWhole(await exported(page), items);
  }
});

test('a quick duel makes no campaign, and never speaks of one', async () => {
  const yard = await startYard();
  const page = await open(yard.url, withStorage(yard.url, oldItems('0.1.0.json')));
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/campaign') && asked.push(request.url()));
  await page.goto(`${yard.url}#/new?example=duel`);
  await field(page, 'Title').fill('A quick one');
  expect(await page.innerText('main')).not.toMatch(/campaign|bestiary|encounter/i);
  await press(page, 'Begin');
  await sees(page, 'Skirmish, round 1');
  expect([asked, await campaignsOf(page)]).toEqual([[], []]);
});

test('two tabs that make their first save at once end with one campaign', async () => {
  const [yard, items] = [await startYard(), oldItems('0.1.0.json')];
  const one = await open(`${yard.url}#/roster`, withStorage(yard.url, items));
  const two = await one.context().newPage();
  await two.goto(one.url());
  // Neither hears from the server until both have asked it for a campaign.
  const waiting = [];
  await one.context().route('**/api/campaigns', (route) => {
    if (waiting.push(route) === 2) for (const each of waiting) void each.continue();
  });
  await Promise.all([addCharacter(one, 'Ash'), addCharacter(two, 'Bo')]);
  expect(waiting).toHaveLength(2);
  for (const page of [one, two]) await rosterHas(page, { Ash: 'Healthy', Bo: 'Healthy', Zoë: 'Battered' });
  expect(await campaignsOf(one)).toHaveLength(1);
});

test('a server’s host key is asked for once, and whoever has none keeps their roster in the browser', async () => {
  const yard = await startYard({ hostKey: 'the-key-of-the-club' });
  const gm = await open(`${yard.url}#/new?blank=skirmish`, withStorage(yard.url, oldItems('0.1.0.json')));
  await enlist(gm, 'First side', 'Zoë');
  await press(gm, 'Begin');
  await field(gm, 'Host key').fill('the-key-of-the-club');
  await press(gm, 'Continue');
  await sees(gm, 'Skirmish, round 1');

  const guest = await open(`${yard.url}#/roster`, PHONE);
  await press(guest, 'New character');
  await field(dialog(guest), 'Name').fill('Bo');
  await press(guest, 'Save');
  await field(guest, 'Host key').waitFor();
  await inspect(guest, 'first-save-host-key');
  await guest.keyboard.press('Escape');
  await sees(guest, 'Nothing was saved');
  await press(guest, 'Save');
  await press(guest, 'Keep it in this browser instead');
  await sees(guest, 'kept only in this browser');
  await card(guest, 'Bo').waitFor();
  await visit(guest, 'New');
  await follow(guest, /^A blank skirmish/);
  await enlist(guest, 'First side', 'Bo');
  await follow(guest, 'copy the campaign to the server');
  // A reissue that was cut off would lose the only key to a campaign in the browser.
  await press(guest, 'Show the GM’s link');
  await sees(dialog(guest), 'Open in a new tab');
  expect(await dialog(guest).getByRole('button', { name: 'Reissue' }).count()).toBe(0);
  await guest.keyboard.press('Escape');
  await press(guest, 'Copy it to the server');
  await field(guest, 'Host key').fill('the-key-of-the-club');
  await press(guest, 'Continue');
  await sees(guest, 'Nothing has been fought yet');
  await tab(guest, 'Settings');
  await sees(guest, 'It is kept on the server');
  await rosterHas(guest, { Bo: 'Healthy' });
});

test.each(['a server', 'no server'])(
  'with localStorage blocked and %s, the roster and the rules work',
  async (place) => {
    const { url } = place === 'a server' ? await startYard() : host;
    const page = await open(url);
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied for this document.', 'SecurityError');
          },
        });
    });
    await page.reload();
    await visit(page, 'Rules');
    await sees(page, 'Every option');
    await visit(page, 'Roster');
    await addCharacter(page, 'Bo');
    await sees(page, 'keep the GM’s link');
    await visit(page, 'New');
    await follow(page, /^A blank skirmish/);
    await enlist(page, 'First side', 'Bo');
    await press(region(page, 'Rules'), 'Save these rules');
    await field(page, 'Name for these rules').fill('Ours');
    await press(dialog(page), 'Save');
    await sees(page, 'Saved “Ours”');
    await press(page, 'Begin');
    await sees(page, 'Skirmish, round 1');
  },
);

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { RECORD_VERSION } from '../../src/match/format.js';
import { parseRules, parseScenario, type Scenario } from '../../src/scenario/index.js';
import { eventually, press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, upload } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, downloaded, region, seal } from './support/yard.js';

// A sample is what one release left in a browser, and what it meant. Samples are never edited or removed.
// KEEP_SAMPLE=1 adds this release's.
const FOLDER = 'test/fixtures/browser';

interface Sample {
  readonly storage: Omit<Awaited<ReturnType<BrowserContext['storageState']>>['origins'][0], 'origin'>;
  readonly links: { readonly lab: string; readonly handout: string };
  readonly scenario: Scenario;
  readonly roster: { readonly characters: object[] };
  readonly records: Record<string, object>;
}

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

const HARVEST = 'extends: skirmish-crunchy\nweapons: { scythe: { tier: 2, speed: 1, heft: 1 } }';
const [WAGER, FIGHT] = ["The duke's bake-off", 'Reaping'];
const json = async (page: Page, button: string) => JSON.parse((await downloaded(page, button)).text);

async function recordsIn(page: Page) {
  await page.goto(host.url);
  await page.getByText('Finished (1)').click();
  const records: Sample['records'] = {};
  for (const title of [WAGER, FIGHT]) records[title] = await json(page, `Export the record of ${title}`);
  return records;
}

/** Leaves one of everything that the app keeps. */
async function useEverything(): Promise<Sample> {
  const page = await open(`${host.url}#/new`);
  await upload(page, 'Import a file', 'Harvest.yaml', HARVEST);
  await sees(page, 'Saved the rule set');
  await follow(page, 'Roster');
  await press(page, 'New character');
  await field(dialog(page), 'Name').fill('Zoë');
  await field(page, 'Name of a new stat').fill('Wisdom');
  await press(page, 'Add stat');
  await choose(page, 'Weapon', 'Scythe (2)');
  await choose(page, 'Health', 'Battered');
  await field(page, 'Strong').check();
  await press(page, 'Save');
  const roster = await json(page, 'Export');

  await page.goto(`${host.url}#/new?example=duel`);
  await field(page, 'Title').fill(FIGHT);
  await page.getByRole('radio', { name: /^Harvest/ }).click();
  await choose(region(page, 'First side'), 'Weapon', 'Scythe (2)');
  const scenario = parseScenario((await downloaded(page, 'Export')).text);
  const handout = (await page.getByRole('link', { name: 'Handout' }).getAttribute('href')) ?? '';
  await press(page, 'See the odds');
  await press(page, 'Sweep');
  await choose(page, 'Vary', 'The fencer, Ysolt, dice');
  await choose(page, 'And also', 'Rules, Heft');
  await choose(page, 'Show', 'Mean rounds');
  await press(page, 'Share');
  const lab = new URL(await field(page, 'Link to this lab page').inputValue()).hash;
  await page.keyboard.press('Escape');
  await press(page, 'Add stakes and players');
  for (const side of ['First side', 'Second side'])
    await region(page, side).getByRole('radio', { name: 'Computer', exact: true }).click();
  await press(page, 'Begin');
  await sees(page, 'Add fighters to the roster');

  await page.goto(`${host.url}#/new?example=bake-off`);
  await press(page, 'Begin');
  await press(page, 'Pass the device for round 1');
  for (const name of ['Mirabel', 'Old Tobb']) {
    await press(page, `I am ${name}`);
    await seal(page, 'Probe');
  }
  await press(page, 'Pass the device for round 2');
  await press(page, 'I am Mirabel');
  await seal(page, 'All-out Attack', 3);
  await press(page, 'I am Old Tobb');
  await page.getByLabel('What does Old Tobb do?').fill('He reaches for the');

  const records = await recordsIn(page);
  const [{ origin: _, ...storage }] = (await page.context().storageState({ indexedDB: true })).origins;
  return { storage, links: { lab, handout }, scenario, roster, records };
}

async function opensWhole({ storage, links, scenario, roster, records }: Sample) {
  const origins = [{ origin: new URL(host.url).origin, ...storage }];
  const page = await open(host.url, { storageState: { cookies: [], origins } });
  // A record is exported in the present format, with all that it held.
  const upgraded = Object.entries(records).map(([title, record]) => [
    title,
    { ...record, version: RECORD_VERSION },
  ]);
  expect(await recordsIn(page)).toMatchObject(Object.fromEntries(upgraded));

  // The wager goes on from the sealed choice and the half-typed line.
  await follow(page, WAGER);
  await press(page, 'Pass the device for round 2');
  await press(page, 'I am Old Tobb');
  expect(await page.getByLabel('What does Old Tobb do?').inputValue()).toBe('He reaches for the');
  await seal(page, 'Defend');
  await sees(region(page, 'The reveal'), 'All-out Attack');

  await follow(page, 'Roster');
  await sees(page.getByRole('listitem', { name: 'Zoë' }), 'Battered');
  expect(await json(page, 'Export')).toMatchObject(roster);
  await upload(page, 'Import', 'roster.json', JSON.stringify(roster));
  await sees(page, 'The roster has them all already.');

  await page.goto(host.url + links.handout);
  await sees(page.getByRole('article'), 'Harvest');
  expect(parseRules((await downloaded(page, 'Rules file')).text)).toMatchObject(scenario.rules);

  await page.goto(host.url + links.lab);
  await eventually(() => region(page, 'The sweep’s figures').getByRole('cell').count()).toBe(8);
  const shown = page.getByRole('combobox', { name: 'Show', exact: true }).locator('option:checked');
  await eventually(() => shown.textContent()).toBe('Mean rounds');
  await press(page, 'Share');
  expect(parseScenario((await downloaded(page, 'Export the scenario')).text)).toMatchObject(scenario);
}

test('what this release keeps in a browser opens whole in another', async () => {
  const sample = await useEverything();
  await opensWhole(sample);
  if (!process.env.KEEP_SAMPLE) return;
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(`${FOLDER}/${version}.json`, `${JSON.stringify(sample, null, 2)}\n`, { flag: 'wx' });
});

test.each(readdirSync(FOLDER))('the sample %s opens whole', (file) =>
  opensWhole(JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))),
);

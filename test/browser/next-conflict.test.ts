import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/index.js';
import { END } from '../server/support/campaign.js';
import { clientOf } from '../server/support/yard.js';
import { PHONE, press, sees, useBrowser } from './support/browser.js';
import { enlist } from './support/campaign.js';
import { choose, field, follow, inspectBoth, upload } from './support/forms.js';
import { dialog, downloaded, region, startYard } from './support/yard.js';

const open = useBrowser();

const PACK = `
rules: { extends: skirmish, health: [fine, hurt, down] }
sides: [{ fighters: [{}] }, { fighters: [{ name: Wolf, count: 5 }] }]`;

async function setUpNext(gm: Page) {
  await press(gm, 'Next conflict');
  await follow(gm, 'Set one up');
}

/** The GM's view of the table's latest conflict. */
async function viewOf(url: string, link: string) {
  const headers = { Authorization: `Bearer ${link.split('/').at(-1)}` };
  const get = async (path: string) => (await fetch(`${url}api/${path}`, { headers })).json();
  return get(`conflicts/${(await get('table')).current}`);
}

test('the computer stays, the lab forgets nothing, and a player who sat one out is seated again', async () => {
  const yard = await startYard();
  const members = ['Ann', 'Bo'].map((name) => ({ name, stats: { Wits: 12 } }));
  const table = await yard.create(
    {
      title: 'Parley',
      rules: 'wager',
      sides: [
        { stat: 12, members },
        { name: 'Duke', stat: 12, tactics: 'attack' },
      ],
    },
    { players: ['person', 'person', 'computer'] },
  );
  const [gm, bo] = [await open(table.gm), await open(table.seats[1], PHONE)];
  const players = async () => (await viewOf(yard.url, table.gm)).seats.map(({ player }) => player);

  await setUpNext(gm);
  await follow(gm, /^A blank wager/);
  await region(gm, 'Second side')
    .getByRole('radio', { name: 'Computer', exact: true, checked: true })
    .waitFor();
  await field(gm, 'Title').fill('Ann alone');
  await field(region(gm, 'First side'), 'Name').fill('Ann');
  await field(region(gm, 'First side'), 'Tokens').fill('2');
  await field(region(gm, 'Second side'), 'Tokens').fill('2');
  await press(gm, 'Begin');
  await sees(dialog(gm), 'The computer will play Defender.');
  await press(gm, 'Move the table on');
  await sees(bo, 'Ann alone');
  expect(await players()).toEqual(['person', 'computer']);

  await setUpNext(gm);
  await follow(gm, /^The knight and the mob/);
  await region(gm, 'Second side').getByRole('radio', { name: 'Easy computer' }).click();
  await field(gm, 'Real dice').check();
  await press(gm, 'See the odds');
  await press(gm, 'Share');
  const key = table.gm.split('/').at(-1);
  expect(await field(gm, 'Link to this lab page').inputValue()).not.toContain(key);
  expect(gm.url()).not.toContain(key);
  await gm.reload();
  await sees(gm, 'This comes next at the table of Ann alone');
  await sees(gm, 'At the table: the computer plays The mob and real dice.');
  await press(gm, 'Add stakes and players');
  expect(await field(gm, 'Real dice').isChecked()).toBe(true);
  await gm.goBack();
  await press(gm, 'Play this');
  await choose(gm, 'Whoever played Ann', 'Only watches');
  await choose(gm, 'Whoever last played Bo', 'Sir Aldous');
  await inspectBoth(gm, 'reseat');
  await press(gm, 'Move the table on');
  await sees(bo, 'Skirmish, round 1');
  expect(await viewOf(yard.url, table.seats[1])).toMatchObject({ role: 0, settings: { dice: 'typed' } });
  expect(await players()).toEqual(['person', 'easy']);
});

test('survivors keep their numbers, healing in the roster counts, and a short track heals nobody', async () => {
  const yard = await startYard();
  const gm = await open(`${yard.url}#/roster`);
  const card = (name: string) => gm.getByRole('listitem', { name });
  for (const [name, health] of [
    ['Hask', 'Bloodied'],
    ['Wen', 'Healthy'],
    ['Isa', 'Healthy'],
  ]) {
    await press(gm, 'New character');
    await field(dialog(gm), 'Name').fill(name);
    await choose(gm, 'Health', health);
    await press(gm, 'Save');
    await card(name).waitFor();
  }
  await follow(gm, 'New');
  await upload(gm, 'Import a file', 'pack.yaml', PACK);
  await enlist(gm, 'First side', 'Hask', 'Wen');
  await press(region(gm, 'First side'), 'Add a fighter');
  await field(region(gm, 'First side'), 'Called').fill('Isa');
  await press(gm, 'Begin');
  await sees(gm, 'Skirmish, round 1');
  const table = { gm: gm.url() };
  const key = table.gm.split('/').at(-1);
  const { id } = await viewOf(yard.url, table.gm);
  const send = (body) => clientOf(() => yard.url).must('POST', `conflicts/${id}/commands`, { key, body });
  const injure = (fighter: number, injuries: number) =>
    send({ type: 'change', change: { type: 'injuries', fighter, injuries } });
  for (const [fighter, injuries] of [
    [1, 2],
    [2, 1],
    [5, 3],
    [7, 1],
  ])
    await injure(fighter, injuries);

  await send(END);
  await follow(gm, 'Roster');
  await sees(card('Wen'), 'Broken, and out');
  await sees(card('Hask'), 'Bloodied');
  await press(gm, 'Heal everyone');
  await press(gm, 'Heal them');
  await sees(card('Wen'), 'Healthy');

  await sees(card('Isa'), 'Healthy');

  await gm.goBack();
  await press(gm, 'Start the next conflict');
  await follow(gm, 'Set one up');
  await follow(gm, /^The next fight/);
  const { sides } = parseScenario((await downloaded(gm, 'Export')).text);
  expect(
    sides.map(({ fighters }) => fighters.map(({ name, count, injuries }) => [name, count, injuries])),
  ).toEqual([
    [
      ['Hask', 1, 0],
      ['Wen', 1, 0],
      ['Isa', 1, 1],
    ],
    [
      ['Wolf', 2, 0],
      ['Wolf 4', 1, 0],
      ['Wolf 5', 1, 1],
    ],
  ]);
  await press(gm, 'Begin');
  await press(gm, 'Move the table on');
  await sees(gm, 'Skirmish, round 1');
  const { fighters } = await viewOf(yard.url, table.gm);
  expect(fighters.slice(3).map(({ name }) => name)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 4', 'Wolf 5']);
});

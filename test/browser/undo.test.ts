import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

test('the GM reads what Undo will do, takes back a seal and then a round, and redoes it with the same dice', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF);
  const gm = await open(table.gm);
  const [mirabel, tobb] = [await open(table.seats[0], PHONE), await open(table.seats[1], PHONE)];
  const buttons = region(gm, 'Undo and redo');
  await sees(buttons, 'There is nothing to take back.');

  yard.load(5, 19);
  await seal(mirabel, 'Attack', 3);
  await seal(tobb, 'Defend', 2);
  await sees(story(mirabel), 'Round 2');
  await seal(mirabel, 'Probe');
  await sees(buttons, 'Take back the sealed choice of Mirabel.');
  await press(buttons, 'Undo');
  await sees(story(mirabel), 'Mirabel must choose again.');
  expect(await story(mirabel).locator('.undone').count()).toBe(0);

  await sees(buttons, 'Take back both choices of round 1 and the roll.');
  await press(buttons, 'Undo');
  await sees(story(tobb).locator('.undone'), 'd20 19');
  const headings = () => story(tobb).locator('.entry-round:not(.undone) span').allInnerTexts();
  await eventually(headings).toEqual(['Round 1', 'Round 1']);
  await sees(buttons, 'Restore both choices of round 1 and the roll.');
  await inspect(gm, 'undone');
  await inspect(tobb, 'undone-phone');

  await gm.reload();
  await press(buttons, 'Redo');
  await sees(story(tobb).locator('.entry-checks:not(.undone)'), 'd20 19');
  await eventually(headings).toEqual(['Round 1', 'Round 1', 'Round 2']);
});

test('a latecomer’s phone follows an undo and a redo, with no new link', async () => {
  const yard = await startYard();
  const sides = ['Hask', 'Wolf'].map((name) => ({ fighters: [{ name, weapon: 'axe' }] }));
  const table = await yard.create({ rules: 'skirmish', sides });
  const troop = { name: 'Isaude', weapon: 'dagger' };
  await table.command({ type: 'change', change: { type: 'reinforce', side: 0, troop } });
  const gm = await open(table.gm);
  await press(gm, 'Seats');
  const link = await region(gm, 'Isaude').getByRole('link').first().getAttribute('href');
  const isaude = await open(new URL(link, yard.url).href, PHONE);
  const orders = isaude.getByText('Standing orders');
  await orders.waitFor();

  await table.command({ type: 'undo' });
  await sees(story(isaude), 'The GM takes back the arrival of Isaude.');
  await orders.waitFor({ state: 'detached' });
  await inspect(isaude, 'latecomer-undone');
  await table.command({ type: 'redo' });
  await orders.waitFor();
});

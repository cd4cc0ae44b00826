import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, dialog, pick, region, seal, startYard, story } from './support/yard.js';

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

test('a bonus that is pressed while a round is being revealed does not land on the next', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF);
  const gm = await open(table.gm, { reducedMotion: 'no-preference' });
  await sees(gm, 'Waiting for Mirabel');
  await gm.clock.install();
  await gm.clock.pauseAt(Date.now() + 60_000);
  for (const seat of [0, 1])
    await table.command({ type: 'move', prompt: `s${seat}-1`, choice: { action: 'defend', bet: 1 } });
  await sees(gm, 'The choices are revealed');
  await region(gm, 'Mirabel').getByRole('radio', { name: '2' }).dispatchEvent('click');
  await sees(gm, 'That was meant for round 1, and it is now round 2.');
  await gm.clock.resume();
  await sees(gm, 'Wager, round 2');
  expect(await story(gm).innerText()).not.toContain('role-play bonus');
});

test('a choice made behind the cover stays covered, after another table is played in the same browser', async () => {
  const yard = await startYard();
  const tables = [await yard.create(BAKE_OFF), await yard.create({ ...BAKE_OFF, title: 'The rematch' })];
  const gm = await open(yard.url);
  for (const table of tables) {
    await gm.goto(table.gm);
    await sees(gm, 'Waiting for Mirabel and Old Tobb');
    await pick(gm, 'Pass it round');
    await press(gm, 'Pass the device for round 1');
    await press(gm, 'I am Mirabel');
    await seal(gm, 'Probe');
    await sees(gm, 'Hand the device to Old Tobb');
    await press(gm, 'Close');
  }
  await gm.goto(tables[0].gm);
  await sees(gm, 'Mirabel against Old Tobb');
  await pick(gm, 'Play Mirabel');
  await sees(gm, 'Sealed by its player');

  // Nor does a choice made in plain view uncover the earlier one, when an undo brings that back.
  await tables[0].command({ type: 'change', change: { type: 'tokens', side: 0, tokens: 3 } });
  await seal(gm, 'Defend');
  await sees(gm, 'Sealed: Defend');
  for (const _ of [1, 2]) await tables[0].command({ type: 'undo' });
  await sees(gm, 'Sealed by its player');
});

const WOLVES = {
  rules: 'skirmish',
  sides: [
    { name: 'The pack', fighters: [{ name: 'Wolf', weapon: 'axe', count: 3, initiative: 9 }] },
    { name: 'The hunter', fighters: [{ name: 'Hask', weapon: 'axe', armour: 'mail' }] },
  ],
};

test('a run of real dice that is undone is offered again, filled in', async () => {
  const yard = await startYard();
  const table = await yard.create(WOLVES, { settings: { dice: 'typed' } });
  const gm = await open(table.gm);
  await press(gm, 'All 3 attack, focused');
  await sees(gm, 'Roll 3d6');
  await gm.keyboard.type('152\n');
  await sees(story(gm), 'Wolf 2 hits Hask');
  await press(gm, 'Undo');
  await sees(gm, 'These were undone.');
  const dice = gm.getByRole('group', { name: 'The dice' }).locator('input');
  expect(await dice.evaluateAll((all) => all.map(({ value }) => value))).toEqual(['1', '5', '2']);
  await inspect(gm, 'dice-again');
  await dice.nth(1).fill('3');
  await press(gm, 'Enter the dice');
  await sees(story(gm).locator('li:not(.undone)'), 'Wolf 2 misses Hask');
});

test('what was typed for reinforcements that are undone does not appear on the next', async () => {
  const yard = await startYard();
  const table = await yard.create(WOLVES);
  const join = () =>
    table.command({ type: 'change', change: { type: 'reinforce', side: 1, troop: { name: 'Dog' } } });
  await join();
  const gm = await open(table.gm);
  await press(gm, /Amend Dog/);
  await gm.getByLabel('Strong').click();
  await press(dialog(gm), 'Close');
  await table.command({ type: 'undo' });
  await join();
  await sees(story(gm), 'The GM takes back the arrival of Dog');
  await eventually(() => story(gm).getByText('Reinforcements for').count()).toBe(2);
  await press(gm, /Amend Dog/);
  expect(await gm.getByLabel('Strong').isChecked()).toBe(false);
});

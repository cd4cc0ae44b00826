import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { confirm, dialog, region, startYard, story } from './support/yard.js';

const open = useBrowser();

function brawl(peasants: number, rules: object = {}) {
  return {
    rules: { extends: 'skirmish', ...rules },
    sides: [
      { name: 'The mob', fighters: [{ name: 'Peasant', weapon: 'club', count: peasants, initiative: 9 }] },
      { name: 'The knight', fighters: [{ name: 'Aldous', weapon: 'longsword', armour: 'plate' }] },
    ],
  };
}

test('with real dice, a mob of twelve attacks at once and is one entry from the keyboard', async () => {
  const yard = await startYard();
  const table = await yard.create(brawl(12, { wait: true, insight: 'shared' }), {
    settings: { dice: 'typed' },
  });
  const [gm, knight] = [await open(table.gm), await open(table.seats[1], PHONE)];
  // Against plate, their habit would be to wait for an opening.
  await gm.getByRole('button', { name: 'All 12 attack, focused' }).press('Enter');
  await sees(gm, 'Peasant 1 attacks Aldous. Then 11 more attacks');
  await gm.keyboard.type('1 2 3 7');
  await sees(gm, 'Give a whole number from 1 to 6.');
  await gm.keyboard.press('Backspace');
  await gm.keyboard.type('6123');
  await inspect(gm, 'mob-dice');
  await gm.reload();
  await sees(gm, 'Roll 12d6');
  await gm.getByLabel('Peasant 9', { exact: true }).fill('1');
  await gm.keyboard.press('Enter');
  await sees(gm, 'This die is missing.');
  await gm.keyboard.type('22\n');

  await sees(gm, 'Roll 3d6');
  await gm.keyboard.type('123\n');
  await sees(knight, 'Aldous to act');
  const faces = knight.getByRole('list', { name: 'The latest blows' }).getByRole('img');
  expect(await faces.evaluateAll((dice) => dice.map((die) => die.ariaLabel?.at(-1)).join(''))).toBe(
    '123612322123',
  );
  expect(await story(knight).innerText()).not.toContain('waits');
  await sees(region(knight, 'The knight'), '1 insight held by The mob');
  await inspect(knight, 'insights');
});

test('the subdue switch stays with its seat, leaving asks first, and the GM can return whoever left', async () => {
  const yard = await startYard();
  const table = await yard.create(brawl(2, { insight: 'personal' }));
  const [gm, knight] = [await open(table.gm), await open(table.seats[1], PHONE)];
  await gm.getByLabel('Strike to subdue').click();
  yard.load(6);
  await press(gm, /^Subdue Aldous/);
  await sees(gm, 'Peasant 1 finds an opening');
  expect(await gm.getByRole('button', { name: /Amend|Reinforcements|Break and flee/ }).count()).toBe(0);
  await press(gm, /^Take 1 insight/);
  await sees(region(knight, 'The knight'), '1 insight held by Peasant 1');
  await press(gm, /^Subdue Aldous/);
  await sees(gm, 'Aldous to act');
  expect(await gm.getByLabel('Strike to subdue').isChecked()).toBe(false);

  await press(knight, 'Flee');
  await sees(dialog(knight), 'leaves nobody standing for The knight');
  await inspect(knight, 'flee');
  await press(knight, 'Cancel');
  await confirm(knight, 'Surrender');
  await sees(region(gm, 'The ending'), 'Victory for The mob');
  expect(await story(gm).innerText()).not.toContain('flees');
  expect(await knight.getByRole('button', { name: /^Return/ }).count()).toBe(0);
  await inspect(gm, 'return');
  await press(gm, 'Return Aldous to the fight');
  await sees(gm, 'Peasant 1 to act');
  expect(await gm.getByLabel('Strike to subdue').isChecked()).toBe(true);
});

test('“Apply to all” copies the whole sheet, and one dialog’s changes are kept and undone together', async () => {
  const yard = await startYard();
  const table = await yard.create(brawl(3));
  await table.command({
    type: 'change',
    change: { type: 'sheet', fighters: [0], sheet: { weapon: 'spear' } },
  });
  const gm = await open(table.gm);
  const mob = () => region(gm, 'The mob').innerText();
  const before = await mob();
  await press(gm, /Amend Peasant 1/);
  await gm.getByLabel('Strong').click();
  expect(await dialog(gm).locator('summary:visible').allInnerTexts()).toEqual(['Statuses and abilities']);
  await gm.getByLabel('Health').selectOption({ label: 'bloodied' });
  await gm.getByLabel('Apply to all 3').click();
  await press(gm, 'Make the change');
  await sees(region(gm, 'The mob'), 'bloodied');
  expect((await mob()).match(/club|spear.*strong/g)).toEqual(['spear, no armour, initiative +9, strong']);
  await table.command({ type: 'undo' });
  await eventually(mob).toBe(before);

  await press(gm, /Amend Peasant 2/);
  await gm.getByLabel('Health').selectOption({ label: 'bruised' });
  await confirm(gm, 'Flee', dialog(gm));
  await sees(region(gm, 'The mob'), '2 of 3 standing');
  await press(gm, /Amend Peasant 2/);
  await press(dialog(gm), 'Return to the fight');
  await sees(region(gm, 'The mob'), '3 of 3 standing');
  await sees(region(gm, 'The mob'), 'bruised');

  await press(region(gm, 'The knight'), 'Reinforcements');
  await dialog(gm).getByLabel('Name').fill('Squire');
  await gm.goto(yard.url);
  await gm.goBack();
  await press(region(gm, 'The knight'), 'Reinforcements');
  await press(gm, 'Send them in');
  await sees(region(gm, 'The knight'), 'Squire');
});

test('a latecomer’s phone follows an undo and a redo, and namesakes are picked by number', async () => {
  const yard = await startYard();
  const table = await yard.create(brawl(3));
  const troop = { name: 'Peasant', weapon: 'club', count: 3 };
  await table.command({ type: 'change', change: { type: 'reinforce', side: 0, troop } });
  const gm = await open(table.gm);
  await press(gm, 'Seats');
  const late = await open(await gm.getByLabel('Link for Peasant 4–6').inputValue(), PHONE);
  await press(gm, 'Close');
  await sees(late, 'You play Peasant 4–6');
  await press(gm, 'Undo');
  await sees(late, 'You have no seat just now');
  await press(gm, 'Redo');
  await sees(late, 'You play Peasant 4–6');

  await press(gm, 'All 3 attack, focused');
  await sees(gm, 'Aldous to act');
  expect(await gm.getByRole('button', { name: /^Attack Peasant/ }).allInnerTexts()).toEqual([...'123456']);
  await inspect(gm, 'namesakes');
});

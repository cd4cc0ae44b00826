import { expect, test } from 'vitest';
import { eventually, inspect, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, dialog, example, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

const SECRETS = /claws|stone.hide|tough\b|margin/i;

test('a shared device covers a hidden monster’s sheet, arithmetic and odds until the GM uncovers them', async () => {
  const yard = await startYard();
  const table = await yard.create(example('party-and-monster'));
  const gm = await open(table.gm);
  await press(gm, 'Show the odds');
  await press(gm, 'Share this device');
  await sees(gm, 'hidden figures are covered');
  yard.load(5, 1);
  await press(gm, /Attack Grulm.*No telling/);
  await sees(story(gm), 'Isaude hits Grulm');
  expect(await gm.locator('main').textContent()).not.toMatch(SECRETS);
  expect(await region(gm, 'The odds').count()).toBe(0);
  await inspect(gm, 'shared-covered');

  await press(gm, /Amend Grulm/);
  expect(await dialog(gm).textContent()).not.toMatch(SECRETS);
  await press(gm, 'Uncover the sheet');
  await sees(dialog(gm), 'Hide its numbers');
  expect(await dialog(gm).getByLabel('Tough').isChecked()).toBe(true);
  await press(gm, 'Close');
  await press(gm, 'Uncover the odds');
  await sees(gm, 'Hide the odds');

  await press(gm, 'Uncover the hidden figures');
  await sees(region(gm, 'The troll'), 'claws, stone hide');
  await sees(story(gm), 'margin');
  await gm.keyboard.press('Enter');
  await sees(gm, 'hidden figures are covered');
  expect(await gm.locator('main').textContent()).not.toMatch(SECRETS);

  await press(gm, 'Uncover the hidden figures');
  await gm.reload();
  await sees(gm, 'hidden figures are covered');

  // On the monster's own turn, its other weapons and its number of dice would give it away.
  await table.command({ type: 'settings', settings: { dice: 'typed' } });
  await press(gm, 'Pass');
  await sees(gm, 'Grulm to act');
  await press(gm, 'Change weapon');
  expect(await dialog(gm).getByRole('button').allInnerTexts()).toEqual(['', 'Uncover the weapons']);
  await press(gm, 'Close');
  await press(gm, /^Attack Hask.*No telling/);
  await press(gm, 'Uncover the dice');
  await sees(gm, 'Grulm, die 2');
  await gm.keyboard.type('61\n');
  await sees(gm, 'Uncover the roll of Grulm');
  expect(await gm.getByRole('img', { name: 'd6 showing 6' }).count()).toBe(0);
  expect(await gm.locator('main').textContent()).not.toMatch(/2d6 6/);

  await press(gm, 'Table');
  await gm.getByLabel('Players can see this screen').click();
  await sees(region(gm, 'The troll'), 'claws, stone hide');

  // Players scan their codes from any GM's screen, and the monster's would show them its sheet.
  await press(gm, 'Seats');
  await gm.getByRole('img', { name: 'QR code for Hask' }).waitFor();
  expect(await gm.getByLabel(/(code|Link) for Grulm/).count()).toBe(0);
  await press(gm, 'Uncover the code for Grulm');
  expect(await gm.getByLabel('Link for Grulm').inputValue()).toBe(table.seats[3]);
});

test('a shared device covers the seats’ codes, hides a choice from a new tab, and stays shared at the next conflict', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF);
  const gm = await open(table.gm);
  // As version 0.1.0 stored it.
  await gm.evaluate((id) => localStorage.setItem(`tiltyard.device.${id}`, '"pass"'), table.id);
  await gm.reload();
  await press(gm, 'Pass the device for round 1');
  await press(gm, 'I am Mirabel');
  await seal(gm, 'All-out Defence');
  await sees(gm, 'Hand the device to Old Tobb');
  await press(gm, 'Close');

  await press(gm, 'Seats');
  const codes = () =>
    dialog(gm)
      .getByRole('img', { name: /^QR code/ })
      .evaluateAll((all) => all.map((code) => code.ariaLabel));
  await eventually(codes).toEqual(['QR code for the TV']);
  expect(await gm.getByLabel(/^Link for/).count()).toBe(1);
  await press(gm, 'Uncover the code for Old Tobb');
  await press(gm, 'Uncover the code for Mirabel');
  await eventually(codes).toEqual(['QR code for Mirabel', 'QR code for the TV']);
  await inspect(gm, 'shared-seats');
  const [tab] = await Promise.all([
    gm.context().waitForEvent('page'),
    region(gm, 'Mirabel').getByRole('link', { name: 'Open in a new tab' }).click(),
  ]);
  await sees(tab, 'Sealed by its player');
  expect(await tab.locator('main').textContent()).not.toContain('All-out Defence');
  await press(gm, 'Close');
  await pick(gm, 'Only the GM');
  await tab.reload();
  await sees(tab, 'Sealed by its player');
  await pick(gm, 'Pass it round');

  await table.next({ ...BAKE_OFF, title: 'The rematch' });
  await sees(gm, 'The rematch');
  await sees(gm, 'Pass the device for round 1');

  await gm.getByRole('link', { name: 'The conflict before' }).click();
  await sees(gm, 'The latest conflict');
  expect(await gm.getByRole('button', { name: /Amend|Pass the device|Take back/ }).count()).toBe(0);
});

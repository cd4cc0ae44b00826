import { expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/index.js';
import { press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, inspectBoth, upload } from './support/forms.js';
import { dialog, downloaded, region, startYard } from './support/yard.js';

const open = useBrowser();

test('a character goes from a wager to blows, and carries the injury into the next fight', async () => {
  const yard = await startYard();
  const page = await open(`${yard.url}#/roster`);
  await press(page, 'New character');
  await field(dialog(page), 'Name').fill('Hask');
  await field(page, 'Name of a new stat').fill('Strength');
  await press(page, 'Add stat');
  await field(page, 'Strength').fill('15');
  await choose(page, 'Weapon', 'Axe (2)');
  await choose(page, 'Armour', 'Mail (2)');
  await inspectBoth(page, 'character');
  await press(page, 'Save');
  const card = page.getByRole('listitem', { name: 'Hask' });
  await sees(card, 'Healthy');

  const [first, second] = [region(page, 'First side'), region(page, 'Second side')];
  async function enlistHask() {
    await press(first, 'From the roster');
    await dialog(page).getByRole('checkbox', { name: /^Hask/ }).check();
  }
  await page.goto(`${yard.url}#/new?blank=wager`);
  await enlistHask();
  await inspectBoth(page, 'roster-picker');
  await press(page, 'Add to this side');
  expect(await field(first, 'Stat').inputValue()).toBe('15');
  await field(second, 'Name').fill('Bandit');
  await press(page, 'Begin');
  await press(page, 'Next conflict');
  await follow(page, 'Set one up');
  await follow(page, /^It comes to blows/);
  await sees(first, 'offence 2, defence 2');
  await choose(second, 'Weapon', 'Shortsword (2)');
  for (const side of [first, second])
    await side.getByRole('radio', { name: 'Computer', exact: true }).click();
  // The bandit is quicker, and hits for one injury. Then Hask's 6 deals four.
  yard.load(4, 6);
  await press(page, 'Begin');
  await press(page, 'Move the table on');

  await follow(page, 'Add fighters to the roster');
  await sees(card, 'Bruised');
  expect(await page.getByRole('checkbox', { name: /^Hask/ }).isDisabled()).toBe(true);
  await page.getByRole('checkbox', { name: /^Bandit/, checked: false }).check();
  await inspectBoth(page, 'roster-from-fight');
  await press(page, 'Save to the roster');
  await sees(page.getByRole('listitem', { name: 'Bandit' }), 'Broken, and out');

  await page.goto(`${yard.url}#/new?blank=skirmish`);
  await page.reload();
  await enlistHask();
  await press(page, 'Add to this side');
  expect(parseScenario((await downloaded(page, 'Export')).text).sides[0]).toMatchObject({
    fighters: [{ name: 'Hask', weapon: 'axe', armour: 'mail', injuries: 1 }],
  });
  await follow(page, 'Roster');
  await press(card, 'Heal a step');
  await sees(card, 'Healthy');
});

test('what cannot be read is kept, and a roster moves to another browser by file', async () => {
  const yard = await startYard();
  const page = await open(`${yard.url}#/roster`);
  const unreadable = {
    'tiltyard.character.1': '{"version":1,"name":"Isa',
    'tiltyard.character.2': '{"version":2}',
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), unreadable);
  await page.reload();
  await sees(page, 'It is damaged.');
  await sees(page, 'It is in format 2');
  await press(page, 'New character');
  await field(dialog(page), 'Name').fill('<i>Wen</i>');
  await choose(page, 'Health', 'Battered');
  await press(page, 'Save');
  await sees(page, '<i>Wen</i>');
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
  await inspectBoth(page, 'roster');

  const file = await downloaded(page, 'Export');
  const other = await open(`${yard.url}#/roster`);
  await upload(other, 'Import', file.name, file.text.slice(0, -30));
  await sees(other, 'is cut short');
  await upload(other, 'Import', file.name, file.text);
  await sees(other.getByRole('listitem', { name: '<i>Wen</i>' }), 'Battered');
});

test('two tabs edit one character without undoing each other, and a reload loses nothing', async () => {
  const yard = await startYard();
  const one = await open(`${yard.url}#/roster`);
  await press(one, 'New character');
  await field(dialog(one), 'Name').fill('Hask');
  await field(one, 'Name of a new stat').fill('Strength');
  await one.reload();
  await field(one, 'Name of a new stat').fill('Wits');
  await press(one, 'Save');
  const card = one.getByRole('listitem', { name: 'Hask' });
  await sees(card, 'Strength 10, Wits 10');

  const two = await one.context().newPage();
  await two.goto(one.url());
  for (const tab of [one, two]) await press(tab, 'Edit');
  await choose(two, 'Health', 'Battered');
  await field(two, 'Strength').fill('12');
  await press(two, 'Save');
  await sees(card, 'Battered');
  await choose(one, 'Weapon', 'Axe (2)');
  await field(one, 'Strength').fill('15');
  await press(one, 'Save');
  await sees(one, 'has also changed the Strength of "Hask".');
  await sees(card, 'Strength 12');
  await press(one, 'Save');
  for (const kept of ['Strength 15', 'Battered', /axe/i]) await sees(card, kept);

  await press(one, 'Edit');
  await sees(two, 'Strength 15');
  await press(two, 'Delete Hask');
  await press(dialog(two), 'Delete');
  await sees(one, 'Nobody has signed the roll yet');
  await press(one, 'Save');
  await sees(one, 'has deleted "Hask".');
  expect(await card.count()).toBe(0);
  await press(one, 'Save');
  await sees(card, 'Strength 15');

  await press(one, 'New character');
  await field(dialog(one), 'Name').fill('hask');
  await press(one, 'Save');
  await dialog(one)
    .locator('.field', { hasText: 'The roster already has a Hask.' })
    .locator(':focus')
    .waitFor();
  await inspectBoth(one, 'character-fault');
  await one.keyboard.press('Escape');
  await upload(one, 'Import', 'roster.json', '{"format": "tiltyard-');
  expect(await one.getByRole('alert').textContent()).toBe(
    'roster.json is not a roster, or is cut short or damaged. Export the roster again.',
  );
});

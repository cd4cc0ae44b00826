import { expect, test } from 'vitest';
import { eventually, PHONE, press, sees, useBrowser } from './support/browser.js';
import { example, pick, region, startYard, story } from './support/yard.js';

const open = useBrowser();

test('“Tell it now” sends the stat with the words, and a bonus that is refused does not stay selected', async () => {
  const yard = await startYard();
  const table = await yard.create(example('argument'));
  const [gm, isaude] = [await open(table.gm), await open(table.seats[0], PHONE)];
  await isaude.getByLabel('What does Isaude do?').fill('I quote scripture.');
  await pick(isaude, 'Wisdom 10');
  await isaude.reload();
  await press(isaude, 'Tell it now');
  await sees(story(gm), 'I quote scripture.');
  expect(await region(gm, 'The company').innerText()).toContain('against Wisdom 10');
  expect(await isaude.getByRole('radio', { name: 'Wisdom 10' }).isChecked()).toBe(true);

  const bonus = gm.getByRole('group', { name: 'Role-play bonus for The company' });
  const error = { code: 'storage', message: 'The disk is full.' };
  await gm.route('**/commands', (route) => route.fulfill({ status: 422, json: { error } }));
  await bonus.getByLabel('2').click();
  await sees(gm, error.message);
  await eventually(() => bonus.getByLabel('0').isChecked()).toBe(true);
  await press(gm, 'Table');
  await gm.getByLabel('Real dice').click();
  await eventually(() => gm.getByLabel('Real dice').isChecked()).toBe(false);
});

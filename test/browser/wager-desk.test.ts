import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { BAKE_OFF, dialog, example, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

test('“Tell it now” sends the stat with the words, and a bonus that is refused does not stay selected', async () => {
  const yard = await startYard();
  const table = await yard.create(example('argument'));
  const [gm, isaude] = [await open(table.gm), await open(table.seats[0], PHONE)];
  for (const box of ['What does Isaude do?', 'Add to the story'])
    await isaude.getByLabel(box).fill('Amen. '.repeat(2000));
  await eventually(() => isaude.getByText('Shorten it to 10,000 characters').count()).toBe(2);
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

test('one dialog is one amendment, its typing outlasts a reload, and whoever must choose again is told', async () => {
  const yard = await startYard();
  const table = await yard.create(BAKE_OFF);
  const [gm, mirabel, tobb] = [
    await open(table.gm),
    await open(table.seats[0], PHONE),
    await open(table.seats[1]),
  ];
  await seal(mirabel, 'Attack', 5);
  await press(gm, 'Amend Mirabel');
  await gm.getByLabel('Stat').fill('Baking');
  await gm.getByLabel('Score').fill('160');
  await sees(dialog(gm), 'Give a whole number from 1 to 100.');
  await gm.getByLabel('Score').fill('16');
  await gm.getByLabel('Tokens').fill('3');
  await gm.reload();
  await press(gm, 'Amend Mirabel');
  await sees(dialog(gm), 'changes that you began');
  await inspect(gm, 'amend-left-over');
  await press(gm, 'Make the change');
  await sees(region(tobb, 'Mirabel'), 'Baking 16');
  await sees(region(tobb, 'Mirabel'), '3 tokens');

  await mirabel.reload();
  await sees(mirabel.getByRole('alert'), 'amended, so your choice no longer stands. Choose again.');
  await sees(gm, 'Mirabel must choose again.');
  await inspect(mirabel, 'choose-again');
  expect(await tobb.getByRole('alert').count()).toBe(0);
  await table.command({ type: 'undo' });
  await sees(region(tobb, 'Mirabel'), '7 tokens');
  expect(await region(tobb, 'Mirabel').innerText()).not.toContain('Baking');

  await sees(mirabel, 'Sealed: Attack, bet 5');
  expect(await mirabel.getByRole('alert').count()).toBe(0);
  await seal(tobb, 'Probe');
  await sees(tobb, 'Round 1 revealed');
  await table.command({ type: 'undo' });
  await sees(tobb.getByRole('alert'), 'The GM has undone a move, so your choice no longer stands.');
});

test('nothing is offered that would be refused: against the computer, or while the dice are due', async () => {
  const yard = await startYard();
  const sides = [BAKE_OFF.sides[0], { name: 'The pirates', stat: 12 }];
  const table = await yard.create(
    { ...BAKE_OFF, sides },
    { players: ['person', 'computer'], settings: { dice: 'typed' } },
  );
  const [gm, mirabel] = [await open(table.gm), await open(table.seats[0])];
  // The offer would last only while the computer thinks.
  await mirabel.evaluate(() =>
    new MutationObserver(() => {
      if (/Take it back|taken back/.test(document.body.textContent)) sessionStorage.offered = true;
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await press(gm, 'Amend Mirabel');
  await gm.getByLabel('Tokens').fill('9');
  await seal(mirabel, 'Probe');
  await sees(dialog(gm), 'Nothing can be amended until the dice on the table are settled.');
  expect(await mirabel.evaluate(() => sessionStorage.offered)).toBeUndefined();
  await press(gm, 'Close');
  expect(await gm.getByRole('button', { name: /^Amend/ }).count()).toBe(0);
  expect(await gm.getByRole('group', { name: /Role-play bonus/ }).count()).toBe(0);

  await gm.getByLabel('d20 for Mirabel').focus();
  await gm.keyboard.type('1 14\n');
  await sees(region(mirabel, 'The reveal'), 'd20 14');
  await sees(gm, 'Wager, round 2');
  await press(gm, 'Amend Mirabel');
  expect(await gm.getByLabel('Tokens').inputValue()).toBe('9');
  await press(gm, 'Discard them');
  await press(gm, 'Close');

  await press(mirabel, 'Concede');
  await sees(dialog(mirabel), 'Victory goes to The pirates.');
  await press(dialog(mirabel), 'Concede');
  await sees(region(gm, 'The ending'), 'Victory for The pirates');
  expect(await gm.locator('main').innerText()).not.toContain('pirates wins');
});

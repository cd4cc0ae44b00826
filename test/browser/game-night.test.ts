import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, TV, useBrowser } from './support/browser.js';
import { confirm, dialog, downloaded, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

test('a party’s wager survives a restart, and leads into a skirmish with a mob on the same links', async () => {
  const yard = await startYard();
  const gm = await open(yard.url);
  await sees(gm, 'Talking past the gate');
  await inspect(gm, 'home');
  await press(gm.getByRole('article', { name: 'Talking past the gate' }), 'Start');
  await sees(gm, 'Waiting for Isaude and The gate sergeant.');

  await press(gm, 'Invite the players');
  const linkFor = (name: string) => gm.getByLabel(`Link for ${name}`).inputValue();
  const isaude = await open(await linkFor('Isaude'), PHONE);
  const sergeant = await open(await linkFor('The gate sergeant'), { ...PHONE, colorScheme: 'dark' });
  const hasksLink = await linkFor('Hask');
  const tv = await open(await linkFor('the TV'), { ...TV, colorScheme: 'dark' });
  await inspect(gm, 'seats');
  await press(gm, 'Close');

  // Round 1: words, a bonus, another stat from the sheet, and a choice taken back.
  await isaude
    .getByLabel('What does Isaude do?')
    .fill('I hold up the bishop’s letter, with my thumb over the date.');
  await press(isaude, 'Tell it now');
  await sees(story(gm), 'thumb over the date');
  await gm.getByRole('group', { name: 'Role-play bonus for The company' }).getByLabel('2').click();
  await sees(isaude, 'role-play bonus 2');
  await seal(isaude, 'Probe');
  await sees(region(tv, 'The company'), 'Sealed');
  await press(isaude, 'Take it back');
  await pick(isaude, 'Wisdom 10');
  await pick(isaude, 'Defend');
  await inspect(isaude, 'wager-phone');
  await seal(isaude, 'Defend', 2);
  await sees(isaude, 'Sealed: Defend, bet 2');
  await sees(tv, 'Waiting for The gate sergeant.');
  for (const other of [gm, tv]) expect(await other.locator('main').innerText()).not.toContain('Defend');

  await yard.restart(async () => {
    await sees(isaude, 'The connection is lost');
    await inspect(isaude, 'disconnected');
  });
  yard.load(11, 17);
  await seal(sergeant, 'Attack', 3);
  for (const page of [gm, isaude, sergeant, tv]) {
    await sees(region(page, 'The reveal'), 'd20 11 − 1 defend − 2 role-play = 8, at or below Wisdom 10');
    await sees(region(page, 'The company'), '9 tokens');
  }
  await sees(isaude, 'Brother Wen speaks for The company this round.');
  await inspect(tv, 'wager-tv');
  await inspect(sergeant, 'wager-phone-dark');
  await press(sergeant, 'On to round 2');
  const card = await sergeant.getByRole('radio', { name: 'Defend', exact: true }).boundingBox();
  expect(card?.y).toBeLessThan(PHONE.viewport.height / 2);

  // Round 2: the GM plays a seat that nobody holds, with a stat that is on no sheet.
  await press(gm, 'Amend The company');
  await dialog(gm).getByLabel('Stat').fill('Theology');
  await dialog(gm).getByLabel('Score').fill('16');
  await inspect(gm, 'amend-side');
  await press(gm, 'Make the change');
  await pick(gm, 'Play The company');
  await pick(gm, 'All In');
  await inspect(gm, 'wager-gm');
  await seal(gm, 'All In');
  yard.load(15, 19);
  await seal(sergeant, 'Defend');
  await sees(region(isaude, 'The ending'), 'They are let in, weapons and all');
  await sees(region(gm, 'The ending'), 'never fell below the starting 6 tokens');
  await inspect(gm, 'ending');

  await press(gm, 'Start the next conflict');
  await sees(dialog(gm), 'The knight and the mob');
  await inspect(gm, 'next');
  await press(gm, /The knight and the mob/);
  await gm.getByLabel('Whoever played Hask').selectOption({ label: 'Peasant' });
  await inspect(gm, 'reseat');
  await press(gm, 'Move the table on');
  const [knight, mob] = [isaude, sergeant];
  await sees(knight, 'You play Sir Aldous');
  await sees(await open(hasksLink), 'You play Peasant');

  yard.load(4, 2);
  await knight.getByLabel('Strike to subdue').click();
  await press(knight, /Subdue Peasant 2.*4 injuries on a hit, 5 on a 6/);
  await sees(region(tv, 'The mob'), 'Peasant: 4 of 5 standing');

  // A club is useless against plate until a 6 is taken as insight.
  yard.load(6);
  await sees(mob, 'Can’t get through');
  await inspect(mob, 'skirmish-phone-dark');
  await press(mob, /Attack Sir Aldous/);
  await sees(mob, 'Peasant 1 finds an opening');
  await inspect(mob, 'benefit');
  await press(mob, /Take 1 insight/);
  await sees(mob, 'Only a 6 gets through: 1 injury');
  yard.load(2, 6, 5);
  await press(mob, 'All 3 attack, focused');
  await sees(story(gm), 'Peasant 5 hits Sir Aldous');
  await sees(knight, 'round 2');
  await inspect(knight, 'skirmish-phone');

  await press(region(gm, 'The knight'), 'Reinforcements');
  await dialog(gm).getByLabel('Name').fill('Squire');
  await dialog(gm).getByLabel('How many').fill('2');
  await dialog(gm).getByLabel('Weapon', { exact: true }).selectOption({ label: 'Spear (2)' });
  await inspect(gm, 'reinforce');
  await press(gm, 'Send them in');
  await sees(region(tv, 'The knight'), 'Squire: 2 of 2 standing');

  await press(gm, /Amend Sir Aldous/);
  await dialog(gm).getByLabel('Health').selectOption({ label: 'bloodied' });
  await inspect(gm, 'amend-fighter');
  await press(gm, 'Make the change');
  await sees(region(mob, 'The knight'), 'bloodied');
  await press(gm, 'Undo');
  await sees(story(mob), 'The GM takes back the change to Sir Aldous.');
  expect(await region(mob, 'The knight').innerText()).not.toContain('bloodied');
  expect(await story(mob).locator('.undone').innerText()).toContain('now bloodied');
  await inspect(gm, 'skirmish-gm');
  await inspect(tv, 'skirmish-tv');

  await press(gm, 'Seats');
  await sees(await open(await linkFor('Squire')), 'You play Squire');
  await press(gm, 'Close');

  await confirm(gm, 'Break and flee', region(gm, 'The mob'));
  await sees(region(tv, 'The ending'), 'The tithe is collected');
  const { name, text } = await downloaded(knight, 'Markdown');
  expect(name).toBe('the-knight-and-the-mob.md');
  expect(text).toContain('Peasant 1 and 3 others flee.');

  await gm.getByRole('link', { name: 'Yard', exact: true }).click();
  const finished = gm.getByRole('list', { name: 'Finished' }).getByRole('link');
  await eventually(() => finished.allInnerTexts()).toEqual([
    'The knight and the mob',
    'Talking past the gate',
  ]);
  await finished.last().click();
  await sees(region(gm, 'The ending'), 'Victory for The company');
});

import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { confirm, dialog, example, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

test('a hidden monster’s numbers reach no player, whether dice are real or the computer plays it', async () => {
  const yard = await startYard();
  const table = await yard.create(example('party-and-monster'), { settings: { advice: true } });
  const gm = await open(table.gm, { colorScheme: 'dark' });
  const isaude = await open(table.seats[1], PHONE);
  await sees(region(gm, 'The troll'), 'claws, stone hide');

  await press(gm, 'Table');
  await gm.getByLabel('Real dice').click();
  await sees(story(isaude), 'The GM will enter real dice.');
  await inspect(gm, 'tools');
  await press(gm, 'Close');

  await press(isaude, /Attack Grulm.*No telling/);
  await sees(isaude, 'Waiting for the GM to roll.');
  await gm.getByLabel('Isaude, die 1').fill('7');
  await gm.getByLabel('Isaude, die 2').fill('3');
  await press(gm, 'Enter the dice');
  expect(await gm.locator('input:invalid').count()).toBe(1);
  await gm.getByLabel('Isaude, die 1').fill('5');
  await inspect(gm, 'real-dice');
  await press(gm, 'Enter the dice');
  await sees(story(isaude), 'The GM enters real dice.');
  await sees(story(isaude), '2d6 5 3');

  await press(gm, 'Seats');
  await region(gm, 'Grulm').getByLabel('Played by').selectOption({ label: 'The computer' });
  await sees(story(isaude), 'The computer now plays Grulm.');
  await press(gm, 'Close');
  await press(gm, /Wait for an opening/);
  await sees(story(isaude), 'Brother Wen waits for an opening.');
  await sees(gm, 'Grulm, die 2');
  yard.load(4, 2);
  await press(gm, 'Roll for me');
  await sees(story(isaude), /Grulm hits/);
  await sees(story(gm), '2d6 4 2');

  expect(await isaude.locator('main').innerText()).not.toMatch(/claws|stone hide|tough|margin|2d6 4 2|%/i);
  expect(await region(isaude, 'The odds').count()).toBe(0);
  await inspect(isaude, 'hidden-phone');

  await press(gm, /Amend Grulm/);
  await gm.getByLabel('Hide its numbers').click();
  await press(gm, 'Make the change');
  await sees(region(isaude, 'The troll'), 'claws, stone hide');

  await press(gm, 'Table');
  await dialog(gm).getByLabel('Result').selectOption({ label: 'Victory for The troll' });
  await press(gm, 'End the conflict');
  await sees(region(isaude, 'The ending'), 'The troll eats well');
});

test('odds and advice are the GM’s alone until turned on, and the computer answers a bet', async () => {
  const yard = await startYard();
  const scenario = {
    rules: { extends: 'wager', cap: 4 },
    sides: [
      { name: 'Ann', stat: 12, tokens: 2 },
      { name: 'Bo', stat: 12, tokens: 2 },
    ],
  };
  const table = await yard.create(scenario, { players: ['person', 'computer'] });
  const [gm, ann] = [await open(table.gm), await open(table.seats[0])];
  await press(gm, 'Show the odds');
  await sees(region(gm, 'The odds'), 'Solved');
  const [first, second] = await region(gm, 'The odds').getByRole('definition').allInnerTexts();
  expect(first).toBe(second);
  await sees(ann, 'Your move.');
  expect(await region(ann, 'The odds').count()).toBe(0);

  await press(gm, 'Table');
  await gm.getByLabel('Odds and advice for players').click();
  await press(ann, 'Show the odds');
  await ann.getByText('Advice', { exact: true }).click();
  await eventually(() => ann.getByRole('columnheader').allInnerTexts()).toEqual(['Ann', 'Play', 'Cost']);
  await inspect(ann, 'odds');

  yard.load(1, 20);
  await seal(ann, 'All In');
  await sees(region(ann, 'The reveal'), 'Crit!');
  await sees(region(ann, 'The ending'), 'Victory for Ann');
});

test('a stalemate can be played on from, after a change of weapon is thought of', async () => {
  const yard = await startYard();
  const fighter = (name: string) => ({ name, fighters: [{ name, armour: 'plate' }] });
  const table = await yard.create({ rules: 'skirmish', sides: [fighter('Ann'), fighter('Bo')] });
  const gm = await open(table.gm);
  await sees(region(gm, 'The ending'), 'nobody standing can hurt an opponent');
  await press(gm, 'Play on');
  await press(gm, 'Change weapon');
  await press(dialog(gm), /polearm/);
  await sees(region(gm, 'Ann'), 'polearm, plate');
  await confirm(gm, 'Surrender');
  await sees(region(gm, 'The ending'), 'Victory for Ann');
});

import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, TV, useBrowser } from './support/browser.js';
import {
  BAKE_OFF,
  dialog,
  downloaded,
  example,
  pick,
  region,
  seal,
  startYard,
  story,
} from './support/yard.js';

const open = useBrowser();

/** Nobody scrolls a TV. */
const belowTheFold = (tv: Page) => tv.evaluate(() => document.documentElement.scrollHeight - innerHeight);

test('a speaker hands over the floor, undo clears a reveal, and a concession replays at the terminal', async () => {
  const yard = await startYard();
  const table = await yard.create(example('argument'));
  const [isaude, hask, sergeant] = [
    await open(table.seats[0]),
    await open(table.seats[2], PHONE),
    await open(table.seats[3], PHONE),
  ];
  const gm = await open(table.gm);
  await press(isaude, 'Let Hask speak');
  await hask.getByLabel('What does Hask do?').fill('I lean on the portcullis until it creaks.');
  await seal(hask, 'Attack', 2);
  await sees(region(sergeant, 'The latest words'), 'until it creaks');
  await inspect(sergeant, 'latest-words');
  await seal(sergeant, 'Probe');
  await sees(gm, 'Round 1 revealed');

  await press(gm, 'Undo');
  for (const page of [hask, sergeant]) await sees(page, 'Pick an action');
  expect(await region(hask, 'The reveal').count()).toBe(0);
  expect(await story(hask).locator('.undone').allInnerTexts()).toContainEqual(
    expect.stringContaining('Attack, bet 2'),
  );

  await press(sergeant, 'Concede');
  await sees(dialog(sergeant), 'They are let in, weapons and all');
  await inspect(sergeant, 'concede');
  await press(dialog(sergeant), 'Concede');
  await sees(region(isaude, 'The ending'), 'Victory for The company');
  await press(gm, 'Table');
  const { text } = await downloaded(gm, 'Export the record');
  const replayed = execFileSync(process.execPath, ['dist/cli/main.js', 'replay', '-', '--json'], {
    input: text,
  });
  expect(JSON.parse(`${replayed}`)).toMatchObject({ result: 'first' });
});

test('real dice lie on the table under roll-first, and an open declaration is seen by all', async () => {
  const yard = await startYard();
  const table = await yard.create(
    { ...BAKE_OFF, rules: { extends: 'wager-tuned', order: 'roll-first' } },
    { settings: { dice: 'typed', declare: 'open', advice: true } },
  );
  const [gm, tobb, tv] = [await open(table.gm), await open(table.seats[1], PHONE), await open(table.tv, TV)];
  await gm.getByLabel('d20 for Mirabel').fill('3');
  await gm.getByLabel('d20 for Old Tobb').fill('19');
  await press(gm, 'Enter the dice');
  await region(tobb, 'Mirabel').getByRole('img', { name: 'd20 showing 3' }).waitFor();
  await pick(gm, 'Play Mirabel');
  await pick(gm, 'Attack');
  await press(gm, /^Declare: Attack/);
  await sees(region(tobb, 'Mirabel'), 'Attack, bet');
  await pick(tobb, 'Probe');
  await inspect(tobb, 'declared');
  await press(tobb, /^Declare: Probe/);
  await sees(region(tv, 'The reveal'), 'd20 19');
  await sees(tv, 'Waiting for the GM to roll.');
  expect(await belowTheFold(tv)).toBe(0);
  await inspect(tv, 'tuned-tv');
});

test('a newcomer plays the computer from the first page, and fights it by keyboard alone', async () => {
  const yard = await startYard();
  const page = await open(yard.url);
  const computer = (title: string) =>
    page.getByRole('article', { name: title }).getByRole('button', { name: 'Play the computer' });
  await computer("The duke's bake-off").click();
  await sees(page, 'Your move.');
  // Whatever the computer picks, these settle the round: All In would roll a tie again.
  yard.load(1, 20);
  await seal(page, 'Defend');
  await sees(page, 'Round 1 revealed');
  await inspect(page, 'against-computer');

  const focused = () => page.evaluate(() => document.activeElement?.textContent ?? '');
  async function tabTo(words: RegExp) {
    for (let stop = 0; stop < 60 && !words.test(await focused()); stop++) await page.keyboard.press('Tab');
    expect(await focused()).toMatch(words);
    await eventually(() => page.locator(':focus').getAttribute('aria-disabled')).not.toBe('true');
    await page.keyboard.press('Enter');
  }
  await tabTo(/^Yard$/);
  await sees(page, 'Your conflicts');
  await inspect(page, 'home-listed');
  await computer('A duel at dawn').press('Enter');
  await sees(page, 'Ysolt to act');
  await tabTo(/^Change weapon$/);
  await sees(dialog(page), 'It takes the whole turn.');
  await page.keyboard.press('Escape');
  await eventually(focused).toBe('Change weapon');
  await tabTo(/^Attack Captain Rook/);
  await sees(story(page), 'Captain Rook misses Ysolt.');
  await sees(page, 'Ysolt to act');
  await tabTo(/^Flee$/);
  await sees(dialog(page), 'leaves nobody standing');
  await tabTo(/^Flee$/);
  await sees(region(page, 'The ending'), 'After 2 rounds. Captain Rook: healthy.');
  await inspect(page, 'skirmish-ending');
});

test('twelve peasants spread their blows with one click, keep their numbers, and fit on a TV', async () => {
  const yard = await startYard();
  const table = await yard.create({
    rules: 'skirmish',
    sides: [
      { name: 'The mob', fighters: [{ name: 'Peasant', weapon: 'club', count: 12, initiative: 9 }] },
      {
        name: 'The watch',
        fighters: ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => ({
          name,
          weapon: 'polearm',
          armour: 'padded',
        })),
      },
    ],
  });
  const [mob, ann, tv] = [
    await open(table.seats[0], PHONE),
    await open(table.seats[1], PHONE),
    await open(table.tv, TV),
  ];
  yard.load(4, 4, 4, 4);
  await inspect(mob, 'mob');
  await press(mob, 'All 12 attack, spread');
  await eventually(() => region(tv, 'The watch').getByText('bruised').count()).toBe(4);

  await sees(ann, 'Ann to act');
  await sees(ann.getByRole('list', { name: 'The latest blows' }), 'Peasant × 12: 4 hits.');
  await inspect(ann, 'many-targets');
  await press(ann, 'Change weapon');
  await inspect(ann, 'rearm');
  await press(ann, 'Close');
  yard.load(6);
  await press(ann, /^Attack Peasant 7/);
  await sees(region(tv, 'The mob'), '11 of 12 standing');
  expect(await region(tv, 'The mob').locator('.down b').allInnerTexts()).toEqual(['Peasant 7']);
  expect(await belowTheFold(tv)).toBe(0);
  await inspect(tv, 'mob-tv');
});

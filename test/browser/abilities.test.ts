import { expect, test } from 'vitest';
import { eventually, inspect, PHONE, press, sees, TV, useBrowser } from './support/browser.js';
import { dialog, pick, region, startYard, story } from './support/yard.js';

const open = useBrowser();

const LAIR = {
  rules: 'skirmish',
  sides: [
    {
      name: 'The party',
      fighters: [
        { name: 'Wen', weapon: 'club', initiative: 30, abilities: [{ name: 'cure', uses: 2 }, 'bless'] },
        { name: 'Mira', weapon: 'club', initiative: 20, abilities: ['sleep', 'magic-missile'] },
        { name: 'Hask', weapon: 'club', initiative: 20, injuries: 1 },
      ],
    },
    {
      name: 'The lair',
      fighters: [
        { name: 'Spider', weapon: 'club', initiative: 10, endurance: 7, abilities: ['venom'] },
        {
          name: 'Troll',
          initiative: 5,
          endurance: 8,
          hidden: true,
          statuses: ['regenerating'],
          abilities: ['breath'],
        },
        { name: 'Rat', count: 24 },
      ],
    },
  ],
};

test('players bless, cast sleep and cure from their phones, and the GM changes statuses and uses', async () => {
  const yard = await startYard();
  const table = await yard.create(LAIR);
  const [wen, mira] = [await open(table.seats[0], PHONE), await open(table.seats[1], PHONE)];
  const [gm, tv] = [await open(table.gm), await open(table.tv, TV)];

  await pick(wen, 'Cure, 2 of 2 left');
  await sees(wen, 'Heals 1 injury');
  await inspect(wen, 'cure');
  await pick(wen, 'Bless, 1 of 1 left');
  await press(wen, 'Use bless on all 3');
  await eventually(() => region(tv, 'The party').getByText('blessed').count()).toBe(3);
  await press(wen, /^Explain Hask/);
  await sees(dialog(wen), 'Blessed. When the bearer attacks');
  await inspect(wen, 'status-explained');
  await press(wen, 'Close');

  await pick(mira, 'Sleep, 1 of 1 left');
  await sees(mira, /Spider.*endurance/);
  for (const rat of [2, 3, 4, 5, 6, 7, 3, 9]) await press(mira, `Rat ${rat}`);
  expect(await mira.getByRole('button', { name: 'Rat 8', exact: true }).isDisabled()).toBe(true);
  await inspect(mira, 'sleep');
  yard.load(5, 5, 1, 5, 5, 5);
  await press(mira, /^Sleep: Rat 2 and 5 others/);
  await sees(region(tv, 'The lair'), '19 healthy · 5 asleep, out');
  await inspect(tv, 'abilities-tv');

  await press(gm, /^Amend Mira/);
  await press(gm, 'Restore a use of sleep');
  await sees(region(mira, 'The party'), 'sleep (1 of 1 left)');
  await press(gm, 'Poisoned');
  await sees(region(mira, 'The party'), 'poisoned');
  await inspect(gm, 'amend-statuses');
  await press(gm, 'Close');
  await press(gm, /^Amend Rat 2 /);
  await press(gm, 'Bring back Rat 2');
  await sees(region(tv, 'The lair'), '4 asleep');
  await pick(gm, 'All 24');
  await press(gm, 'Asleep');
  await sees(region(tv, 'The lair'), '24 healthy');
  await press(gm, 'Close');

  await press(gm, /^Amend Troll/);
  await press(gm, 'Drained');
  await sees(dialog(gm), 'Drained. When');
  await gm.getByLabel('Tell the players').check();
  await press(gm, 'Held');
  await sees(region(mira, 'The lair'), 'held');
  expect(await mira.innerText('body')).not.toMatch(/drained|regenerating|breath/i);
  await press(gm, 'Close');

  await press(region(gm, 'The lair'), 'Reinforcements');
  await press(gm, 'From the bestiary');
  await gm.getByLabel('Find in the starting bestiary').fill('ghoul');
  await press(dialog(gm), 'Ghoul');
  await press(gm, 'Send them in');
  await sees(region(mira, 'The lair'), 'paralysis');
});

test('on one device with real dice, a hidden troll’s breath stays covered, and poison says what ends it', async () => {
  const yard = await startYard();
  const [party, lair] = LAIR.sides;
  const table = await yard.create(
    {
      ...LAIR,
      sides: [
        { ...party, fighters: party.fighters.slice(0, 2) },
        { ...lair, fighters: lair.fighters.slice(0, 2) },
      ],
    },
    { settings: { dice: 'typed' } },
  );
  const gm = await open(table.gm, PHONE);
  await press(gm, 'Share this device');
  await press(gm, 'Pass');
  await sees(gm, 'Mira to act');
  await pick(gm, 'Magic missile, 1 of 1 left');
  await press(gm, /^Use magic missile on Spider/);
  await sees(gm, 'Mira uses magic missile on Spider.');
  await press(gm, 'Undo');
  await press(gm, 'Pass');
  await press(gm, /^Attack Wen/);
  await sees(gm, 'Spider attacks Wen.');
  await gm.keyboard.type('4\n');
  await sees(region(gm, 'The party'), 'poisoned');

  await sees(gm, 'Troll to act');
  expect(await gm.innerText('body')).not.toMatch(/regenerating|breath/i);
  await press(gm, 'Uncover any abilities');
  await inspect(gm, 'uncovered-abilities');
  await press(gm, 'Use breath on Wen and Mira');
  await press(gm, 'Uncover the dice');
  await sees(gm, 'Troll, at Mira');
  await gm.keyboard.type('11\n');

  await pick(gm, 'Cure, 2 of 2 left');
  await press(gm, /^Use cure on Wen/);
  await sees(gm, 'Wen is poisoned. That ends on 5 or more.');
  await sees(gm.getByRole('list', { name: 'Help still to land' }), 'Wen’s cure');
  await inspect(gm, 'recovery-roll');
  await gm.keyboard.type('5\n');
  await sees(story(gm), 'no longer poisoned');
  await sees(gm.getByRole('list', { name: 'The latest blows' }), 'Wen heals 2 injuries');
});

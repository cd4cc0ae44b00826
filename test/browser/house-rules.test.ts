import { test } from 'vitest';
import { inspect, PHONE, press, sees, TV, useBrowser } from './support/browser.js';
import { dialog, region, startYard, story } from './support/yard.js';

const open = useBrowser();

const AMBUSH = {
  rules: 'skirmish-osr',
  sides: [
    {
      name: 'The ogre',
      fighters: [{ name: 'Ogre', weapon: 'axe', endurance: 30, attacks: 2, die: 10, initiative: 9 }],
    },
    {
      name: 'The guards',
      morale: 7,
      fighters: [
        { name: 'Pike', weapon: 'spear', tags: ['front', 'shield'], endurance: 1 },
        { name: 'Archer', weapon: 'bow', tags: ['rear', 'surprised'], count: 2 },
      ],
    },
  ],
};

test('several attacks on a real d10, bars, a lost turn and a rout reach the GM, a phone and a TV', async () => {
  const yard = await startYard();
  const table = await yard.create(AMBUSH, { settings: { dice: 'typed' } });
  const [gm, ogre, tv] = [
    await open(table.gm, PHONE),
    await open(table.seats[0], PHONE),
    await open(table.tv, TV),
  ];
  await sees(ogre, 'Ogre to act: attack 1 of 2');
  await sees(ogre, 'Can’t attack Archer 1 and Archer 2 (ranks).');
  await sees(region(tv, 'The guards'), 'No target (surprise)');
  await sees(region(tv, 'The guards'), 'Morale 7');
  await inspect(ogre, 'house-turn');
  await press(ogre, /^Attack Pike.*d10, hits on 5\+ \(shields\).*4 on a 6\+/);
  await sees(gm, 'Roll a d10');
  await gm.keyboard.type('4\n');
  await sees(ogre, 'attack 2 of 2');
  await sees(story(ogre), 'Ogre misses Pike (attack 1 of 2; shields).');
  await press(ogre, /^Attack Pike/);
  await sees(gm, 'Roll a d10');
  await gm.keyboard.type('0\n');

  await sees(gm, 'They flee if the sum is above 7.');
  await tv.getByRole('img', { name: 'd10 showing 10' }).waitFor();
  await sees(tv, 'Testing morale');
  await inspect(gm, 'house-morale');
  await gm.getByLabel('The guards, die 1').focus();
  await gm.keyboard.type('62\n');
  await sees(region(tv, 'The ending'), 'The guards fled.');
  await inspect(tv, 'house-rout');
  await table.command({ type: 'undo' });
  await sees(gm, 'Roll 2d6');
  await gm.keyboard.type('11\n');
  // A person plays the surprised archers, who could still flee.
  await sees(gm, 'Can’t attack Ogre (surprise).');
  await inspect(gm, 'house-barred');
  await press(gm, /All 2 pass/);
  await sees(story(ogre), 'Archer 2 passes.');
  await sees(ogre, 'Skirmish, round 2');
});

test('the GM’s forms take every house trait, and a blank means the usual', async () => {
  const yard = await startYard();
  const gm = await open((await yard.create(AMBUSH)).gm, PHONE);
  await press(gm, /Amend Ogre/);
  await gm.getByLabel('Health').selectOption({ label: 'battered (12 of 30 injuries)' });
  await gm.getByLabel('Own die').fill('');
  await gm.getByLabel('Another tag').pressSequentially('Shield, Hill giant');
  await inspect(gm, 'house-amend');
  await press(gm, 'Make the change');
  await sees(region(gm, 'The ogre'), 'battered (12 of 30 injuries)');
  await sees(region(gm, 'The ogre'), 'initiative +9, endurance 30, 2 attacks, shield, hill giant');

  // With the usual endurance its 12 injuries would kill it, were it not healed first.
  await press(gm, /Amend Ogre/);
  await gm.getByLabel('Endurance').fill('');
  await gm.getByLabel('Health').selectOption({ label: 'bruised' });
  await press(gm, 'Make the change');
  await sees(region(gm, 'The ogre'), 'initiative +9, 2 attacks');
  await sees(gm, 'Ogre to act');

  await press(region(gm, 'The guards'), 'Reinforcements');
  await dialog(gm).getByLabel('Name').fill('Hound');
  await gm.getByLabel('Endurance').fill('2');
  await gm.getByRole('radio', { name: 'Random' }).click();
  await press(gm, 'Send them in');
  await sees(region(gm, 'The guards'), 'endurance 2, plays random');
});

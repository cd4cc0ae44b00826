import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow } from './support/forms.js';
import { confirm, dialog, pick, region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

const SMALL_TV = { viewport: { width: 960, height: 540 } };
const SECRETS = /claws|stone hide|tough/i;

test('an evening: a party’s wager, a hidden troll, and the wolves that come after, all on the same links', async () => {
  const yard = await startYard();
  const gm = await open(yard.url);
  await press(gm.getByRole('article', { name: 'Talking past the gate' }), 'Start');
  await press(gm, 'Invite the players');
  const linkFor = (name: string) => gm.getByLabel(`Link for ${name}`).inputValue();
  const isaude = await open(await linkFor('Isaude'), PHONE);
  const tv = await open(await linkFor('the TV'), SMALL_TV);
  await press(gm, 'Close');
  const keepsSecrets = async (...pages: Page[]) => {
    for (const page of pages) expect(await page.locator('main').innerText()).not.toMatch(SECRETS);
  };

  // The wager. The GM speaks for the sergeant, and then for whoever has no phone.
  await press(gm, 'Show the odds');
  await sees(region(gm, 'The odds'), /listed order|in turn/);
  await seal(isaude, 'Defend', 2);
  await pick(gm, 'Play The gate sergeant');
  yard.load(5, 19);
  await seal(gm, 'Attack', 3);
  await sees(isaude, 'Brother Wen speaks for The company this round.');
  await inspect(gm, 'evening-1-wager-gm');
  await inspect(tv, 'evening-2-wager-tv');
  await seal(gm, 'All In');
  await pick(gm, 'Play The company');
  yard.load(3, 19);
  await seal(gm, 'Defend');
  await sees(region(tv, 'The ending'), 'Victory for The company');

  // The troll, played by the computer.
  await press(gm, 'Start the next conflict');
  await follow(gm, 'Set one up');
  await follow(gm, /^The troll under the bridge/);
  await region(gm, 'Second side').getByRole('radio', { name: 'Computer', exact: true }).click();
  await press(gm, 'Begin');
  await inspect(gm, 'evening-3-reseat');
  await press(gm, 'Move the table on');
  await sees(isaude, 'You play Isaude');
  await inspect(isaude, 'evening-4-troll-phone');
  yard.load(6, 2);
  await press(isaude, /^Attack Grulm/);
  await press(isaude, /^Take 1 insight/);
  yard.load(1, 3, 2);
  await press(gm, /^Attack Grulm/);
  await sees(story(tv), /Grulm misses/);
  await press(gm, 'Undo');
  await sees(story(isaude), 'Brother Wen must choose again.');
  await inspect(gm, 'evening-5-troll-undone-gm');
  await press(gm, 'Redo');
  await sees(tv, 'Waiting for Hask.');
  await press(gm, /^Amend Hask/);
  await choose(gm, 'Health', 'bloodied');
  await press(gm, 'Make the change');
  await inspect(tv, 'evening-6-troll-tv');
  await keepsSecrets(isaude, tv);
  await press(gm, /^Amend Grulm/);
  await confirm(gm, 'Flee', dialog(gm));
  await sees(region(isaude, 'The ending'), 'The bridge is free to cross');

  // Wolves come next, and the party is as hurt as it was left.
  await press(gm, 'Start the next conflict');
  await follow(gm, 'Set one up');
  await follow(gm, /^The next fight/);
  const pack = region(gm, 'Second side');
  await field(pack, 'Name').fill('The wolves');
  await field(pack, 'Called').fill('Wolf');
  await field(pack, 'How many').fill('2');
  await inspect(gm, 'evening-7-next-set-up');
  await press(gm, 'Begin');
  await press(gm, 'Move the table on');
  await sees(isaude, 'Skirmish, round 1');
  await press(region(gm, 'The wolves'), 'Reinforcements');
  await field(dialog(gm), 'Name').fill('Wolf');
  await field(dialog(gm), 'How many').fill('2');
  await choose(gm, 'Weapon', 'Dagger (1)');
  await press(gm, 'Send them in');
  await sees(story(tv), 'Wolf 3 and Wolf 4');
  await sees(region(tv, 'The party'), 'bloodied');
  await keepsSecrets(isaude, tv);
  await inspect(gm, 'evening-8-wolves-gm');
  await inspect(tv, 'evening-9-wolves-tv');
});

import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import {
  addCharacter,
  beginNext,
  card,
  endFight,
  enlist,
  rosterHas,
  setUpNext,
  tab,
  visit,
  wound,
} from './support/campaign.js';
import { choose, field, follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, region, startYard } from './support/yard.js';

const open = useBrowser();

async function toTable(page: Page, title: string) {
  await visit(page, 'Campaign');
  await follow(card(page, title), 'Go to the table');
}

/** The GM prepares at a desk and runs most fights from a phone. `secondOf` opens the campaign on that. */
async function threeEvenings(desk: Page, name: string, secondOf: (desk: Page) => Promise<Page>) {
  const look = (page: Page, scene: string) => inspect(page, `${name}-${scene}`);

  // The first evening: nobody has made a campaign, and the fight is set up by hand.
  await addCharacter(desk, 'Hask', { Weapon: 'Axe (2)', Armour: 'Mail (2)' });
  await addCharacter(desk, 'Wen', { Weapon: 'Spear (2)' });
  await addCharacter(desk, 'Isa');
  await visit(desk, 'New');
  await follow(desk, /^A blank skirmish/);
  await field(desk, 'Title').fill('The ford');
  await enlist(desk, 'First side', 'Hask', 'Wen', 'Isa');
  await field(region(desk, 'Second side'), 'Called').fill('Bandit');
  await choose(region(desk, 'Second side'), 'Weapon', 'Spear (2)');
  await look(desk, '1-set-up');
  await press(desk, 'Begin');
  await wound(desk, 'Hask', 'battered');
  await wound(desk, 'Wen', 'bruised');
  await endFight(desk);
  const phone = await secondOf(desk);
  await rosterHas(phone, { Hask: 'Battered', Isa: 'Healthy', Wen: 'Bruised' });
  await look(phone, '1-roster');

  // Between evenings, a fight is prepared.
  await visit(desk, 'Campaign');
  await tab(desk, 'Encounters');
  await follow(desk, 'New encounter');
  await press(desk, 'Add the starting bestiary');
  await field(desk, 'Search the bestiary').fill('wolf');
  for (const _ of [1, 2]) await press(desk, 'Add Wolf');
  await field(desk, 'Title').fill('The den');
  await desk.locator('.chances[aria-busy="false"]').waitFor();
  await look(desk, '2-builder');
  await press(desk, 'Save');
  await card(desk, 'The den').waitFor();

  // The second: Hask is healed in the roster while the fight goes on, and Isa dies.
  await visit(phone, 'Campaign');
  await tab(phone, 'Encounters');
  await follow(card(phone, 'The den'), 'Odds and changes');
  await phone.locator('.chances[aria-busy="false"]').waitFor();
  await look(phone, '2-builder-phone');
  await press(phone, 'Save and start');
  await sees(phone, 'Skirmish, round 1');
  await visit(desk, 'Roster');
  await press(desk, 'Heal everyone');
  await press(desk, 'Heal them');
  await rosterHas(desk, { Hask: 'Healthy', Isa: 'Healthy', Wen: 'Healthy' });
  await wound(phone, 'Hask', 'bloodied');
  await wound(phone, 'Isa', 'dead');
  await wound(phone, 'Wen', 'bloodied');
  await endFight(phone);
  await look(phone, '2-ending');
  await rosterHas(desk, { Hask: 'Bruised', Isa: 'Dead', Wen: 'Battered' });

  // Wen's wound was a slip, and is undone after the end.
  await press(phone, 'Undo');
  await sees(region(phone, 'Undo and redo'), /Wen/);
  await press(phone, 'Undo');
  await rosterHas(desk, { Hask: 'Bruised', Isa: 'Dead', Wen: 'Healthy' });
  await endFight(phone);
  await look(desk, '2-roster');

  // The third: the table goes on, with gear that was changed on the other device, and that fight is then deleted.
  await press(card(desk, 'Wen'), 'Edit');
  await choose(desk, 'Armour', 'Plate (3)');
  await press(desk, 'Save');
  await sees(card(desk, 'Wen'), /plate/);
  await setUpNext(phone, /^The next fight/);
  const party = region(phone, 'First side');
  await sees(party.getByRole('group', { name: 'Wen', exact: true }), /plate; healthy/);
  await sees(party.getByRole('group', { name: 'Hask', exact: true }), /bruised/);
  expect(await party.getByText('Isa').count()).toBe(0);
  await field(phone, 'Title').fill('The rest of the pack');
  await look(phone, '3-next-fight');
  await beginNext(phone);
  await wound(phone, 'Wen', 'battered');
  await endFight(phone);
  const atTheEnd = { Hask: 'Bruised', Isa: 'Dead', Wen: 'Battered' };
  await rosterHas(desk, atTheEnd);
  await press(phone, 'Table');
  await press(dialog(phone), 'Delete');
  await press(phone, 'Delete for good');
  await phone.getByRole('heading', { name: 'The rest of the pack' }).waitFor({ state: 'detached' });

  // Talk in the fight before it changes nothing.
  await toTable(phone, 'The den');
  await field(phone, 'Add to the story').fill('They bury Isa by the den.');
  await press(phone, 'Post');
  await sees(phone.getByRole('log'), 'They bury Isa');
  await rosterHas(phone, atTheEnd);
  await look(phone, '3-roster');
  await visit(desk, 'Campaign');
  await card(desk, 'The den').waitFor();
  await look(desk, '3-fights');
}

test('three evenings of one campaign, on two devices', async () => {
  const yard = await startYard();
  await threeEvenings(await open(`${yard.url}#/roster`), 'evenings', async (desk) => {
    await visit(desk, 'Campaign');
    await tab(desk, 'Settings');
    await press(desk, 'Show the GM’s link');
    const phone = await open(await field(desk, 'Link for the GM').inputValue(), PHONE);
    await press(desk, 'Close');
    await card(phone, 'The ford').waitFor();
    return phone;
  });
});

test('three evenings of one campaign with no server, in two tabs', async () => {
  const host = await startStaticHost();
  onTestFinished(host.stop);
  const first = await open(`${host.url}#/roster`);
  // It is opened before anything has been saved.
  const second = await first.context().newPage();
  await second.setViewportSize(PHONE.viewport);
  await second.goto(first.url());
  await sees(second, 'Nobody has signed the roll yet');
  await threeEvenings(first, 'evenings-alone', async () => second);
});

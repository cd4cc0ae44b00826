import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { END, ENTRIES, injure } from '../server/support/campaign.js';
import { clientOf } from '../server/support/yard.js';
import { eventually, inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { addCharacter, card, tab } from './support/campaign.js';
import { field, follow, inspectBoth, upload } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, downloaded, region, startYard } from './support/yard.js';

const open = useBrowser();
const FILE = readFileSync('test/fixtures/campaign/1.campaign.json', 'utf8');

async function prepared() {
  const yard = await startYard();
  const api = clientOf(() => yard.url);
  const { gmKey: key } = await api.must('POST', 'campaigns', {
    body: { name: 'The Marches', entries: ENTRIES },
  });
  const start = async () =>
    api.seated(await api.must('POST', 'campaign/fights', { key, body: { encounter: 'ford' } }));
  return { yard, start, link: `${yard.url}#/campaign/open/${key}` };
}

test('two devices edit one campaign, and are told of a clash', async () => {
  const { link } = await prepared();
  const laptop = await open(link);
  await tab(laptop, 'Settings');
  await press(laptop, 'Show the GM’s link');
  await inspectBoth(laptop, 'campaign-link');
  const tablet = await open(await field(laptop, 'Link for the GM').inputValue(), PHONE);
  await press(laptop, 'Close');
  await tab(tablet, 'Settings');
  for (const [page, name] of [
    [laptop, 'East'],
    [tablet, 'West'],
  ])
    await field(page, 'The campaign’s name').fill(name);
  await press(laptop, 'Rename');
  await sees(laptop, 'Renamed.');
  await press(tablet, 'Rename');
  await sees(tablet, 'Another device has also changed the name of "East".');
  await press(tablet, 'Rename');
  await laptop.getByRole('heading', { name: 'West' }).waitFor();

  for (const page of [laptop, tablet]) {
    await tab(page, 'Party');
    await press(card(page, 'Hask'), 'Edit');
  }
  await field(laptop, 'Wit').fill('15');
  await field(dialog(tablet), 'Name').fill('Hask the Bold');
  await Promise.all([laptop, tablet].map((page) => press(page, 'Save')));
  for (const page of [laptop, tablet]) await sees(card(page, 'Hask the Bold'), 'Wit 15');
  await inspectBoth(laptop, 'campaign-party');

  await tab(laptop, 'Settings');
  await press(laptop, 'Delete');
  await press(laptop, 'Delete the campaign');
  await sees(laptop, 'A new campaign');
  await sees(tablet, 'This link opens no campaign');
});

test('a player’s link follows them from fight to fight, with their injuries, through a restart', async ({
  annotate,
}) => {
  const { yard, start, link } = await prepared();
  const gm = await open(link);
  await tab(gm, 'Party');
  await press(gm, 'Players’ links');
  const phone = await open(await field(gm, 'Link for Hask').inputValue(), PHONE);
  await inspectBoth(gm, 'campaign-players');
  await sees(region(phone, 'Your character'), 'Healthy');
  expect(await phone.innerText('body')).not.toMatch(/secret|Wolf|Wen|ford/i);

  const first = await start();
  await sees(phone, 'Wolf');
  await inspect(phone, 'player-seat');
  const bytes = await phone.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .reduce((sum, { name, encodedBodySize }) => sum + (name.endsWith('.js') ? encodedBodySize : 0), 0),
  );
  await annotate(`${bytes} bytes of script, gzipped`);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  await phone.goBack();
  await follow(phone, 'Take your seat');
  for (const command of [injure(0, 2), END]) await first.gm.send(command);
  await sees(phone, 'Victory for The party');
  await yard.restart(async () => {});
  await press(gm, 'Close');
  await sees(card(gm, 'Hask'), 'Battered');
  await press(card(gm, 'Hask'), 'Heal a step');
  await sees(card(gm, 'Hask'), 'Bruised');

  const second = await start();
  await eventually(() => phone.url()).toContain(second.links.table);
  expect((await second.gm.view()).fighters[0].numbers.injuries).toBe(1);
  await follow(phone, 'Hask’s sheet');
  await sees(region(phone, 'Your character'), 'Bruised');
  await inspect(phone, 'player-sheet');
  await tab(gm, 'Fights');
  await sees(gm, 'Under way');
  await inspectBoth(gm, 'campaign-fights');

  await tab(gm, 'Party');
  await press(gm, 'Players’ links');
  await press(gm, 'Reissue');
  await press(gm, 'Reissue the link');
  await sees(phone, 'This link opens nothing');
});

test('with no server, a campaign imports, follows a conflict set up by hand, and gives way to the first campaign', async () => {
  const host = await startStaticHost();
  onTestFinished(host.stop);
  const page = await open(`${host.url}#/roster`);
  await addCharacter(page, 'Homebody');
  await follow(page, 'Campaign');
  await follow(page, 'All campaigns');
  await upload(page, 'Import a campaign', 'cut.json', FILE.slice(0, 900));
  await sees(page, 'Nothing was imported.');
  await upload(page, 'Import a campaign', 'marches.json', FILE);
  await tab(page, 'Party');
  await addCharacter(page, 'Bo');

  await page.goto(`${host.url}#/new?blank=skirmish`);
  await page.reload();
  await press(region(page, 'First side'), 'From the roster');
  await dialog(page).getByRole('checkbox', { name: /^Bo/ }).check();
  await press(page, 'Add to this side');
  await press(page, 'Begin');
  await eventually(() => page.url()).toContain('#/table/');
  await page.goto(`${host.url}#/campaign/fights`);
  await sees(page, 'Under way');

  await follow(page, 'All campaigns');
  await inspectBoth(page, 'campaign-all');
  await follow(page, 'My campaign');
  await sees(page, 'Nothing has been fought yet');
  await follow(page, 'Roster');
  await card(page, 'Homebody').waitFor();
  expect(await card(page, 'Bo').count()).toBe(0);
});

test('a party comes from a spreadsheet, all of it or none, and goes back to one', async () => {
  const page = await open((await prepared()).link);
  await tab(page, 'Party');
  const sheet = 'Name;Player;Weapon;Armor;Strength\r\nZoë;Sam;Longsword;Plate;15\r\n=Bo;Kit;axe;;9\r\n';
  await upload(page, 'Import', 'party.csv', sheet.replace('axe', 'laser'));
  await sees(page.getByRole('alert'), /party\.csv:3.*laser/);
  expect(await card(page, 'Zoë').count()).toBe(0);
  await upload(page, 'Import', 'party.csv', `\ufeff${sheet}`);
  await sees(card(page, 'Zoë'), 'Strength 15');
  await sees(page, /no place for "Player"/);
  await inspectBoth(page, 'campaign-csv');
  const { name, text } = await downloaded(page, 'Export as CSV');
  expect(text).toContain("'=Bo");
  await upload(page, 'Import', name, text);
  await sees(page, 'The roster has them all already.');
});

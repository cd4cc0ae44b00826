import { expect, onTestFinished, test } from 'vitest';
import { END, injure, startCampaign } from '../server/support/campaign.js';
import { clientOf } from '../server/support/yard.js';
import { eventually, PHONE, press, sees, useBrowser } from './support/browser.js';
import { addCharacter, endFight, enlist, rosterHas, tab, visit, wound } from './support/campaign.js';
import { follow } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { region, startYard } from './support/yard.js';

const open = useBrowser();

test('storage is asked to persist at the first save and not for a duel, and lost connections are reopened', async () => {
  const host = await startStaticHost();
  onTestFinished(host.stop);
  const page = await open(`${host.url}#/new?example=duel`);
  await page.addInitScript(() => {
    Object.assign(window, { asked: 0, requests: [] });
    const [persist, openDatabase] = [StorageManager.prototype.persist, IDBFactory.prototype.open];
    StorageManager.prototype.persist = function () {
      window.asked++;
      return persist.call(this);
    };
    IDBFactory.prototype.open = function (...given) {
      window.requests.push(openDatabase.apply(this, given));
      return window.requests.at(-1);
    };
  });
  await page.reload();
  const asked = () => page.evaluate(() => window.asked);
  const loseConnections = () =>
    page.evaluate(() => window.requests.splice(0).map(({ result }) => result.close()).length);
  await press(page, 'Begin');
  await sees(page, 'Skirmish, round 1');
  await visit(page, 'Roster');
  await page.getByRole('button', { name: 'New character' }).waitFor();
  expect(await asked()).toBe(0);
  for (const name of ['Bo', 'Wen']) await addCharacter(page, name);
  expect(await asked()).toBe(1);

  await page.goto(`${host.url}#/new?blank=skirmish`);
  await enlist(page, 'First side', 'Bo');
  await press(page, 'Begin');
  await wound(page, 'Bo', 'battered');
  expect(await loseConnections()).toBe(2);
  await endFight(page);
  await rosterHas(page, { Bo: 'Battered', Wen: 'Healthy' });
});

test('when the GM reissues a table’s links there, the campaign still leads to it, and has its injuries', async () => {
  const yard = await startYard();
  const api = clientOf(() => yard.url);
  const campaign = await startCampaign(api);
  const { id, gm: old } = await campaign.start();
  const phone = await open(`${yard.url}#/player/${campaign.players.hask}`, PHONE);
  await sees(phone, 'You play Hask');
  const gm = await open(`${yard.url}#/campaign/open/${campaign.key}`);
  await tab(gm, 'Fights');
  await follow(gm, 'Go to the table');
  await press(gm, 'Seats');
  await gm.getByText('The GM’s own link').click();
  await press(region(gm, 'The GM'), 'Reissue');
  await press(gm, 'Reissue the link');
  await eventually(() => gm.url()).not.toContain(old.key);

  const [{ key }] = (await campaign.contents()).fights;
  expect(gm.url()).toContain(key);
  for (const command of [injure(0, 2), END]) await api.holder(id, key).send(command);
  await sees(phone, 'Victory for The party');
  await rosterHas(gm, { Hask: 'Battered', 'Secret stranger': 'Healthy', Wen: 'Bruised' });
});

test('a GM keeps a table and a campaign when the answer to reissuing their link is lost', async () => {
  const yard = await startYard();
  const campaign = await startCampaign(clientOf(() => yard.url));
  const { gm: old } = await campaign.start();
  const gm = await open(`${yard.url}#/campaign/open/${campaign.key}`);
  async function reissueUnanswered(comeBackAt) {
    let heard = false;
    await gm.route('**/reissue', async (route) => {
      await route.fetch();
      await route.abort();
      heard = true;
    });
    await press(gm, 'Reissue the link');
    await eventually(() => heard).toBe(true);
    await gm.goto('about:blank');
    await gm.unrouteAll({ behavior: 'ignoreErrors' });
    await gm.goto(yard.url + comeBackAt);
  }
  async function reissueAtTable(comeBackAt) {
    await press(gm, 'Seats');
    await gm.getByText('The GM’s own link').click();
    await press(region(gm, 'The GM'), 'Reissue');
    await reissueUnanswered(comeBackAt);
  }

  await follow(gm, 'Go to the table');
  await reissueAtTable(`#/table/${old.key}`);
  await eventually(() => gm.url()).not.toContain(old.key);
  expect(gm.url()).toContain((await campaign.contents()).fights[0].key);
  await reissueAtTable('#/');
  await sees(region(gm, 'Your conflicts'), 'round 1');

  await follow(gm, 'Campaign');
  await tab(gm, 'Settings');
  await press(gm, 'Show the GM’s link');
  await press(gm, 'Reissue');
  await reissueUnanswered('#/campaign/party');
  await sees(gm, 'Hask');
  await gm.reload();
  await sees(gm, 'Hask');
  expect(await gm.evaluate(() => JSON.stringify(localStorage))).not.toContain(campaign.key);
});

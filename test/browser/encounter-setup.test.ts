import { expect, test } from 'vitest';
import { CAMPAIGN_LIMITS } from '../../src/campaign/limits.js';
import { odds, parseRules, parseScenario } from '../../src/index.js';
import { chanceIn } from '../../src/shared-analysis/wording.js';
import { character, ENTRIES } from '../server/support/campaign.js';
import { clientOf } from '../server/support/yard.js';
import { eventually, PHONE, press, sees, useBrowser } from './support/browser.js';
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
import { choose, field, follow, inspectBoth, unfold } from './support/forms.js';
import { dialog, downloaded, region, startYard } from './support/yard.js';

const open = useBrowser();

const [FIRST, SECOND] = ['First side', 'Second side'];
const PARTY = [character('hask', 'Hask'), character('wen', 'Wen', { injuries: 1 })];
const box = (page, name) => page.getByRole('group', { name, exact: true });

async function withCampaign(entries = PARTY) {
  const yard = await startYard();
  const api = clientOf(() => yard.url);
  const { gmKey: key, players } = await api.must('POST', 'campaigns', {
    body: { name: 'The Marches', entries },
  });
  const link = `${yard.url}#/campaign/open/${key}`;
  const gm = await open(link);
  await sees(gm, 'Nothing has been fought yet');
  const player = (id) =>
    open(`${yard.url}#/player/${players.find(({ character }) => character === id).key}`, PHONE);
  return { yard, gm, link, player, contents: () => api.must('GET', 'campaign', { key }) };
}

async function blank(page, system) {
  await visit(page, 'New');
  await follow(page, new RegExp(`^A blank ${system}`));
}

async function fight(page, title, ...party) {
  await blank(page, 'skirmish');
  await field(page, 'Title').fill(title);
  await enlist(page, FIRST, ...party);
  await field(region(page, SECOND), 'Called').fill('Bandit');
  await press(page, 'Begin');
  await sees(page, 'Skirmish, round 1');
}

test('a conflict that is saved with the party on the second side keeps their seats, sheets, injuries and odds', async () => {
  const { gm, player } = await withCampaign();
  await blank(gm, 'skirmish');
  await field(gm, 'Title').fill('The ambush');
  await field(region(gm, FIRST), 'Called').fill('Bandit');
  await enlist(gm, SECOND, 'Wen', 'Hask');
  await unfold(box(gm, 'Hask'), 'Gear and skill');
  await choose(box(gm, 'Hask'), 'Weapon', 'Club (1)');
  await sees(box(gm, 'Hask'), 'For this conflict only: weapon.');
  await inspectBoth(gm, 'party-second');
  await press(gm, 'Save for later');
  await sees(card(gm, 'The ambush'), 'Bandit against Wen and Hask');

  await visit(gm, 'Roster');
  await press(card(gm, 'Wen'), 'Edit');
  await choose(gm, 'Health', 'Battered');
  await choose(gm, 'Armour', 'Leather (1)');
  await press(gm, 'Save');
  await rosterHas(gm, { Hask: 'Healthy', Wen: 'Battered' });
  await visit(gm, 'Campaign');
  await tab(gm, 'Encounters');
  await follow(card(gm, 'The ambush'), 'Odds and changes');
  const found = odds(
    parseScenario(
      '{rules: skirmish, sides: [{fighters: [{}]}, {fighters: [{armour: leather, injuries: 2}, {weapon: club}]}]}',
    ),
  );
  await eventually(() => gm.locator('.chances[aria-busy="false"] b').allInnerTexts()).toEqual(
    [found.second, found.sides[1].anyOut, found.sides[1].anyDead].map((chance) => chanceIn(found, chance, 1)),
  );
  const wen = await player('wen');
  await press(gm, 'Save and start');
  await sees(wen, 'You play Wen');
  await wound(gm, 'Wen', 'bloodied');
  await endFight(gm);
  await rosterHas(gm, { Hask: 'Healthy', Wen: 'Bloodied' });
  await sees(card(gm, 'Hask'), /^Unarmed/);
});

test('a wager side keeps its typed stat when it takes members, and when it is saved and started', async () => {
  const { yard, gm, contents } = await withCampaign();
  await blank(gm, 'wager');
  await field(gm, 'Title').fill('The parley');
  await field(region(gm, FIRST), 'Rolls against').fill('Standing');
  await field(region(gm, FIRST), 'Stat').fill('17');
  await enlist(gm, FIRST, 'Hask', 'Wen');
  await press(gm, 'Save for later');
  await press(card(gm, 'The parley'), 'Start');
  await sees(gm, 'Wager, round 1');
  const [{ key, party }] = (await contents()).fights;
  const api = clientOf(() => yard.url);
  const { current } = await api.must('GET', 'table', { key });
  const { scenario } = await api.must('GET', `conflicts/${current}/record`, { key });
  expect([party, scenario.sides[0]]).toMatchObject([['hask', 'wen'], { statName: 'Standing', stat: 17 }]);
});

test('the next fight has the injuries of one left unfinished, and gear that was changed on another device', async () => {
  const { gm, link, player } = await withCampaign();
  await fight(gm, 'One', 'Hask', 'Wen');
  await wound(gm, 'Hask', 'bruised');
  await endFight(gm);
  await setUpNext(gm, /^The next fight/);
  await beginNext(gm);
  await wound(gm, 'Hask', 'bloodied');
  await setUpNext(gm, /^The next fight/);
  await sees(box(gm, 'Hask'), /bloodied/);

  const [other, hask] = [await open(link), await player('hask')];
  await tab(other, 'Party');
  await press(card(other, 'Hask'), 'Edit');
  await choose(other, 'Armour', 'Mail (2)');
  await press(other, 'Save');
  await sees(box(gm, 'Hask'), /mail; bloodied/);
  // The lab, too, knows who is who.
  await press(gm, 'See the odds');
  await gm.getByRole('heading', { name: 'The lab' }).waitFor();
  await press(card(other, 'Hask'), 'Edit');
  await field(dialog(other), 'Name').fill('Hask the Bold');
  await choose(other, 'Weapon', 'Axe (2)');
  await press(other, 'Save');
  await card(other, 'Hask the Bold').waitFor();
  await press(gm, 'Play this');
  await press(gm, 'Move the table on');
  await sees(hask, 'You play Hask the Bold');
  await sees(hask, /axe, mail/);
  await rosterHas(other, { 'Hask the Bold': 'Bloodied', Wen: 'Bruised' });
  await wound(gm, 'Wen', 'battered');
  await endFight(gm);
  await rosterHas(other, { 'Hask the Bold': 'Bloodied', Wen: 'Battered' });
});

test('the next fight at a table too old for the list of fights still starts from the roster', async () => {
  const { yard, gm, link } = await withCampaign(ENTRIES);
  await fight(gm, 'One', 'Hask');
  await wound(gm, 'Hask', 'battered');
  await endFight(gm);
  const table = gm.url();
  const [api, key] = [clientOf(() => yard.url), link.split('/').at(-1)];
  for (let count = 0; count < CAMPAIGN_LIMITS.fights; count++)
    await api.must('POST', 'campaign/fights', { key, body: { encounter: 'court' } });
  await rosterHas(gm, { Hask: 'Battered', Wen: 'Bruised', 'Secret stranger': 'Healthy' });
  await press(card(gm, 'Hask'), 'Heal a step');
  await sees(card(gm, 'Hask'), 'Bruised');
  await gm.goto(table);
  await setUpNext(gm, /^The next fight/);
  await sees(box(gm, 'Hask'), /bruised/);
});

test('the dead stay dead through an undo in an older fight and a namesake’s, and a namesake gets no old link', async () => {
  const { gm, player } = await withCampaign();
  await fight(gm, 'Older', 'Hask', 'Wen');
  const older = gm.url();
  await wound(gm, 'Hask', 'bruised');
  await endFight(gm);
  await fight(gm, 'Fatal', 'Hask', 'Wen');
  const fatal = gm.url();
  await wound(gm, 'Hask', 'dead');
  await endFight(gm);
  await gm.goto(older);
  await gm.getByRole('heading', { name: 'Older' }).waitFor();
  await press(gm, 'Undo');
  await sees(region(gm, 'Undo and redo'), /Hask/);
  await press(gm, 'Undo');
  await sees(region(gm, 'Undo and redo'), 'There is nothing to take back.');
  await blank(gm, 'skirmish');
  await field(region(gm, FIRST), 'Called').fill('Hask');
  await press(gm, 'Begin');
  await endFight(gm);
  await rosterHas(gm, { Hask: 'Dead', Wen: 'Bruised' });

  const wen = await player('wen');
  await sees(wen, 'Wen');
  await press(gm, 'Delete Wen');
  await press(dialog(gm), 'Delete');
  await card(gm, 'Wen').waitFor({ state: 'detached' });
  await addCharacter(gm, 'Wen');
  await gm.goto(fatal);
  await setUpNext(gm, /^The next fight/);
  expect(await box(gm, 'Wen').count()).toBe(0);
  await enlist(gm, FIRST, 'Wen');
  await beginNext(gm);
  await sees(wen, 'This link opens nothing');
});

test('drafts that the last release left in a tab still open', async () => {
  const { yard, gm, link, contents } = await withCampaign(ENTRIES);
  const { id, data } = (await contents()).entries.find((entry) => entry.id === 'ford');
  const draft = parseScenario('{title: Half done, rules: wager, sides: [{stat: 9}, {stat: 14}]}');
  const { maxBet: _, ...olderRules } = draft.rules;
  const stored = {
    unfinished: {
      draft: { ...draft, rules: olderRules },
      play: { players: ['person', 'easy'], settings: { dice: 'typed' } },
    },
    [`${link.split('/').at(-1)}.encounter.ford`]: {
      base: { ...data, id },
      encounter: { ...data, party: ['wen'] },
    },
  };
  await gm.evaluate((all) => {
    for (const [name, value] of Object.entries(all))
      sessionStorage.setItem(`tiltyard.form.${name}`, JSON.stringify(value));
  }, stored);
  await visit(gm, 'New');
  await follow(gm, /^Go on where you left off/);
  expect(parseScenario((await downloaded(gm, 'Export')).text)).toEqual(draft);
  expect(await region(gm, SECOND).getByRole('radio', { name: 'Easy computer' }).isChecked()).toBe(true);
  expect(await field(gm, 'Real dice').isChecked()).toBe(true);

  await gm.goto(`${yard.url}#/campaign/encounters/ford`);
  await gm.getByRole('radio', { name: /^Secret rules Saved/, checked: true }).waitFor();
  await press(box(gm, 'Wolf'), 'One more');
  await press(region(gm, SECOND), 'From the bestiary');
  const add = gm.getByRole('button', { name: 'Add Secret lich' });
  await add.hover();
  const { y } = await add.boundingBox();
  await add.click();
  await box(gm, 'Secret lich').waitFor();
  expect(Math.abs((await add.boundingBox()).y - y)).toBeLessThan(2);
  await press(gm, 'Remove Secret lich');
  await press(gm, 'Save');
  await sees(card(gm, 'The ford'), 'Wen against 3 × Wolf (hidden)');
  await tab(gm, 'Bestiary');
  await press(card(gm, 'Wolf'), 'Delete');
  await sees(dialog(gm), 'You will have to take it out of The ford');
  expect((await contents()).entries.find((entry) => entry.id === 'ford').data).toMatchObject({
    notes: data.notes,
    ruleSet: 'grim',
    rules: parseRules('{ extends: skirmish, insight: shared }'),
    sides: [
      { name: 'The party', fighters: [{ character: 'wen' }] },
      { morale: null, fighters: [{ creature: 'wolf', count: 3, hidden: true }] },
    ],
  });
});

test('a saved rule set keeps its name once it is changed, and each system has its own names', async () => {
  const page = await open((await startYard()).url);
  const rules = region(page, 'Rules');
  async function save(verb, name) {
    await press(page, 'Save these rules');
    if (name) await field(page, 'Name for these rules').fill(name);
    await press(dialog(page), verb);
    await dialog(page).waitFor({ state: 'detached' });
  }
  await blank(page, 'wager');
  await save('Save', 'Harvest');
  await blank(page, 'skirmish');
  await unfold(rules, 'House rules');
  await rules.getByRole('radio', { name: 'Shared' }).click();
  await save('Save', 'Harvest');
  await rules.getByRole('checkbox', { name: /^Heft/ }).click();
  const changed = page.getByRole('radio', { name: /^Harvest, with changes Heft: on\.$/, checked: true });
  await changed.waitFor();
  await rules.getByText('Crunchy skirmish', { exact: true }).click();
  await rules.getByText('Harvest, with changes').click();
  await press(page, 'See the odds');
  await sees(page.locator('summary'), 'Harvest, with changes');
  await press(page, 'Add stakes and players');
  await page.reload();
  await changed.waitFor();
  await save('Replace “Harvest”');
  await page.getByRole('radio', { name: /^Harvest Saved.*Heft: on/, checked: true }).waitFor();
  await visit(page, 'Rules');
  await choose(page, 'Rule set', 'Harvest (wager)');
  await sees(page.getByRole('article'), 'Harvest');
  expect(parseRules((await downloaded(page, 'Rules file')).text)).toEqual(parseRules('wager-slim'));
});

test('after a reload, a number field and its fault agree', async () => {
  const page = await open(`${(await startYard()).url}#/new?blank=wager`);
  const tokens = [FIRST, SECOND].map((side) => field(region(page, side), 'Tokens'));
  for (const each of tokens) await each.pressSequentially('-');
  await field(page, 'Title').fill('Typed after');
  await sees(page.getByRole('alert'), /tokens.*1 more field/);
  await page.reload();
  await eventually(() => page.getByRole('button', { name: 'Begin' }).isEnabled()).toBe(true);
  for (const each of tokens)
    expect([await each.inputValue(), await each.getAttribute('aria-invalid')]).toEqual(['', null]);
  expect(await field(page, 'Title').inputValue()).toBe('Typed after');
});

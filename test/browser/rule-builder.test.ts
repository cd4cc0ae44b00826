import type { Locator, Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { odds } from '../../src/analysis/index.js';
import { parseScenario } from '../../src/scenario/index.js';
import { percent } from '../../src/shared-analysis/wording.js';
import { PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, inspectBoth, unfold } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { downloaded, pick, region, startYard, story } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

const group = (within: Page | Locator, name: string) => within.getByRole('group', { name, exact: true });
const chip = (within: Page | Locator, name: string) => within.getByRole('checkbox', { name, exact: true });
const firstWins = (text: string) => percent(odds(parseScenario(text)).first, 1);

test('a rule is built from a blank page, moves the odds, and is played', async () => {
  const yard = await startYard();
  const page = await open(`${yard.url}#/new?blank=skirmish`);
  const [first, second, rules] = ['First side', 'Second side', 'Rules'].map((name) => region(page, name));
  await field(first, 'Called').fill('Ada');
  await choose(first, 'Weapon', 'Dagger (1)');
  await field(second, 'Called').fill('Bram');
  await choose(second, 'Weapon', 'Club (1)');

  await unfold(rules, 'Modifiers');
  await press(rules, 'Write a rule');
  await page.keyboard.type('Shield wall');
  const rule = group(rules, 'Shield wall');
  await press(rule, 'Add a condition');
  await choose(rule, 'Condition 1', 'The target has');
  await sees(rule, 'When the target has …, the attacker gets +1 offence.');
  await field(rule, 'Another label').pressSequentially('Shield');
  await choose(rule, 'Effect 1', 'Number to hit');
  await sees(rule, 'When the target has a shield, hits need one more on the die.');
  await sees(rule, 'can’t apply in this fight: nobody has "shield"');

  const fight = (modifiers: string) => `
    rules: { extends: skirmish, modifiers: { ${modifiers} } }
    sides:
      - fighters: [{ name: Ada, weapon: dagger }]
      - fighters: [{ name: Bram, weapon: club, tags: shield }]`;
  const wanted = fight('shield-wall: { when: { target: shield }, hitOn: 1 }');
  const [before, after] = [fight(''), wanted].map(firstWins);
  expect(after).not.toBe(before);
  await sees(rule, `${before} (${before})`);
  await chip(second, 'shield').check();
  await sees(rule, `${after} (${before})`);
  expect(await rule.textContent()).not.toContain('can’t apply');
  await inspectBoth(page, 'rule-builder');
  expect(parseScenario((await downloaded(page, 'Export')).text)).toEqual(parseScenario(wanted));

  await press(page, 'See the odds');
  await sees(region(page, 'Results'), after);
  await press(page, 'Play this');
  // A 4 would hit anyone else.
  yard.load(4);
  await press(page, /^Attack Bram/);
  await sees(story(page), /misses/);
  expect(await story(page).textContent()).toMatch(/shield.wall/i);
});

test('a half-made rule outlasts a reload and Back, and can be renamed, removed and put back', async () => {
  const page = await open(`${host.url}#/lab?example=knight-and-mob`);
  const results = region(page, 'Results');
  await unfold(page, 'Modifiers');
  await chip(page, 'Ganging up').check();
  await press(page, 'Write a rule');
  await page.keyboard.type('Ganging up');
  await sees(page, 'The name "Ganging up" is taken. It is still called "my rule".');
  await field(group(page, 'My rule'), 'Name of the rule').fill('Dents');
  const rule = group(page, 'Dents');
  await press(rule, 'Add a condition');
  await field(rule, 'Offence').fill('');

  async function isAsLeft() {
    await sees(rule, 'When the attacker has …, ….');
    await sees(rule, 'Give at least one label');
    await sees(rule, 'This is missing.');
  }
  await isAsLeft();
  await inspectBoth(page, 'rule-builder-fault');
  await page.reload();
  await isAsLeft();
  await follow(page, 'Roster');
  await sees(page, 'The roster');
  await page.goBack();
  await isAsLeft();

  await chip(rule, 'club').check();
  await field(rule, 'Offence').fill('2');
  await press(rule, 'Add an exception');
  await choose(rule, 'Exception 1', 'It is early in the fight');
  const sentence =
    'When the attacker has a club, the attacker gets +2 offence, unless it is the first round.';
  await sees(rule, sentence);
  await sees(rule, 'In brackets is the chance without this rule.');
  await sees(results, await rule.getByRole('table').locator('b').first().innerText());
  await inspectBoth(page, 'rule-builder-lab');

  await press(rule, 'Remove dents');
  await rule.waitFor({ state: 'detached' });
  await press(page, 'Put back dents');
  await sees(rule, sentence);
});

test('every house field is set on a phone, and reaches the file, the link and the handout', async () => {
  const page = await open(`${host.url}#/new?blank=skirmish`, PHONE);
  const [first, second, rules] = ['First side', 'Second side', 'Rules'].map((name) => region(page, name));
  await rules.getByText('Old-school skirmish', { exact: true }).click();
  await choose(first, 'Weapon', 'Bow (2)');
  await chip(first, 'shield').check();
  await field(first, 'Another tag').pressSequentially('Old Guard, sheild');
  await sees(first, 'No house rule reads the tag "sheild"');
  await chip(first, 'sheild').click();
  await unfold(second, 'Skill and health');
  await field(second, 'Own die').fill('8');
  await field(second, 'Endurance').fill('9');
  await field(second, 'Attacks').fill('2');
  await choose(second, 'Health', 'Bloodied, 6 injuries');
  await pick(group(second, 'Own tactics'), 'Spread');
  await unfold(second, 'Tactics and morale');
  await pick(group(second, 'Tactics'), 'Optimal');
  await sees(second, 'A fighter on an optimal side can’t have tactics of its own.');
  await pick(group(second, 'Tactics'), 'Random');
  await field(second, 'Morale house').fill('7');
  await unfold(rules, 'House rules');
  await field(rules, 'Die original').fill('10');
  await field(rules, 'Hit on original').fill('7');
  await field(rules, 'Benefit on original').fill('9');
  await unfold(rules, 'Modifiers');
  await chip(rules, 'Surprise').uncheck();
  await chip(rules, 'Lucky blow').check();
  await unfold(rules, 'Weapons and armour');
  await choose(rules, 'Tags of a weapon', 'Spear');
  await chip(group(rules, 'Tags of spear'), 'ranged').check();
  await sees(rules, 'In brackets is the chance without any modifier.');
  await inspectBoth(page, 'setup-house');

  const wanted = parseScenario(`
    rules:
      extends: skirmish-osr
      die: 10
      hitOn: 7
      benefitOn: 9
      weapons: { spear: { tags: ranged } }
      modifiers: { surprise: no, lucky-blow: yes }
    sides:
      - fighters: [{ weapon: bow, tags: [shield, old-guard] }]
      - tactics: random
        morale: 7
        fighters: [{ die: 8, endurance: 9, attacks: 2, injuries: 6, tactics: spread }]`);
  const { text } = await downloaded(page, 'Export');
  expect(parseScenario(text)).toEqual(wanted);
  expect(text).toMatch(/lucky-blow: yes.*surprise: no/s);
  expect((await downloaded(await open(page.url()), 'Export')).text).toBe(text);

  await follow(page, 'Handout');
  const handout = page.getByRole('article');
  for (const rule of [
    'd10s',
    'A hit needs 7 or more',
    'Lucky blow:',
    'a morale',
    'an endurance',
    'several attacks',
  ])
    await sees(handout, rule);
  await inspectBoth(page, 'rules-house');
  await chip(page, 'Morale').uncheck();
  await page.waitForURL(/traits=(?!.*morale)/);
  await page.reload();
  await sees(handout, 'an endurance');
  expect(await handout.textContent()).not.toContain('morale');
});

import type { Locator } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { parseRules, parseScenario } from '../../src/scenario/index.js';
import { eventually, PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, inspectBoth, unfold, upload } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, downloaded, example, region } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

test('a wager is set up by form with house rules, exported, found again after a reload, and begun', async () => {
  const page = await open(`${host.url}#/new`);
  await sees(page, 'Examples');
  await inspectBoth(page, 'new');
  await follow(page, /^A blank wager/);
  const [first, second, rules] = ['First side', 'Second side', 'Rules'].map((name) => region(page, name));
  const presets = rules.getByRole('group', { name: 'Rule set' });
  await presets.getByRole('radio', { name: /^Slim wager/, checked: true }).waitFor();
  expect((await presets.locator('b').allTextContents()).slice(0, 3)).toEqual([
    'Slim wager',
    'Tuned wager',
    'Original wager',
  ]);

  await field(page, 'Title').fill('<b>Tea</b>: a duel');
  await field(first, 'Name').fill('The cooks');
  await field(first, 'Stakes').fill('They keep the shop');
  await field(first, 'Rolls against').fill('Wisdom');
  await field(first, 'Stat').fill('14');
  await press(first, 'Add a party member');
  await field(first, 'Member').fill('Zoë');
  await field(first, 'Name of a new stat').fill('Charisma');
  await page.keyboard.press('Enter');
  await field(second, 'Name').fill('Old Tobb');
  await field(second, 'Stat').fill('101');
  await sees(page, 'Old Tobb, stat: 101 is past the limit');
  expect(await page.getByRole('button', { name: 'Begin' }).isDisabled()).toBe(true);
  await field(second, 'Stat').fill('9');

  await presets.getByText('Original wager', { exact: true }).click();
  await unfold(rules, 'House rules');
  await sees(rules, 'Whether a 20 always fails.');
  await field(rules, 'A 20 fails house').check();
  await field(rules, 'Last round house').fill('6');
  await unfold(rules, 'Actions');
  await field(rules, 'Name of a new action').fill('Dirty Trick');
  await press(rules, 'Add action');
  await unfold(rules, 'Dirty Trick');
  await field(rules.getByRole('group', { name: 'Dirty Trick' }), 'Probe').selectText();
  await page.keyboard.type('-4');
  await inspectBoth(page, 'setup-wager');

  await sees(presets, 'A 20 fails: on. Last round: 6. Actions changed.');
  // A look at a preset doesn't cost the changes.
  await presets.getByText('Tuned wager').click();
  await presets.getByText('Original wager, with changes').click();
  const wanted = parseScenario(`
    title: "<b>Tea</b>: a duel"
    rules: { extends: wager, twentyFails: yes, maxRounds: 6, actions: { dirty-trick: { versus: { probe: -4 } } } }
    sides:
      - name: The cooks
        stakes: They keep the shop
        statName: Wisdom
        stat: 14
        members: [{ name: Zoë, stats: { Wisdom: 14, Charisma: 10 } }]
      - { name: Old Tobb, stat: 9 }`);
  expect(parseScenario((await downloaded(page, 'Export')).text)).toEqual(wanted);
  await page.reload();
  expect(parseScenario((await downloaded(page, 'Export')).text)).toEqual(wanted);

  await press(page, 'Begin');
  await page.getByRole('heading', { name: '<b>Tea</b>: a duel' }).waitFor();
  await sees(page, 'Wager, round 1 of 6');
  await follow(page, 'Rules in force');
  await sees(page.getByRole('row', { name: /^Dirty Trick/ }), /beats Probe \(−4 to the roll\)/i);
});

test('an example is picked, changed, weighed in the lab and begun, by keyboard alone', async () => {
  const page = await open(`${host.url}#/new`, PHONE);
  async function tabTo(target: Locator) {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(60);
      await page.keyboard.press('Tab');
    }
  }
  async function enter(role: 'link' | 'button', name: string) {
    await tabTo(page.getByRole(role, { name }));
    await page.keyboard.press('Enter');
  }
  await enter('link', 'The knight and the mob');
  await sees(page, 'Set up a skirmish');
  expect(await page.evaluate(() => [scrollY, document.activeElement?.tagName])).toEqual([0, 'H1']);
  await tabTo(field(region(page, 'Second side'), 'How many'));
  await page.keyboard.type('3');
  await enter('button', 'See the odds');
  await sees(page, 'Peasant 3');
  await enter('button', 'Play this');
  await sees(page, 'Skirmish, round 1');
  expect(await page.getByText('Peasant 4').count()).toBe(0);
});

test('files are imported, or refused with their line, and a rules file becomes a saved rule set', async () => {
  const page = await open(`${host.url}#/new`);
  const give = (name: string, text: string | Buffer) => upload(page, 'Import a file', name, text);
  await give('duel.yaml', example('duel').replace('shortsword', 'shortswrod'));
  await sees(page, /duel.yaml:8: .*Did you mean "shortsword"/);
  await give('big.yaml', '#'.repeat(1_100_000));
  await sees(page, 'big.yaml is past the limit of 1 MB.');
  await give('old.yaml', Buffer.from(example('duel').replace('Ysolt', 'Zoë'), 'latin1'));
  await sees(page, 'old.yaml is not UTF-8 text.');
  await give('roster.json', '{"format": "tiltyard-roster", "characters": []}');
  await sees(page, 'roster.json is a roster.');
  await give('boarding.yaml', example('boarding-action'));
  await sees(page, 'This needs the rules file "rules/void-marines.yaml"');
  await give('void-marines.yaml.txt', 'extends: skirmish');
  await sees(page, 'Saved the rule set “void-marines”');
  // The scenario must get the rules file as it is now.
  await give('void-marines.yaml', example('rules/void-marines'));
  await sees(page, 'The one before is kept as “void-marines (earlier)”');
  await give('boarding.yaml', `\ufeff${example('boarding-action').replaceAll('\n', '\r\n')}`);
  await page.getByRole('radio', { name: /^void-marines Saved/, checked: true }).waitFor();
  const exported = await downloaded(page, 'Export');
  expect(exported.name).toBe('boarding-the-marigold.yaml');
  const readRules = (file: string) => ({ file, text: example('rules/void-marines') });
  expect(parseScenario(exported.text)).toEqual(parseScenario(example('boarding-action'), { readRules }));

  await page.goto(`${host.url}#/new?s=eyJydWxlcyI6IndhZ2`);
  await sees(page, 'This link is damaged');
});

test('twelve peasants get a weapon of their own, and its rule set is saved and used again', async () => {
  const page = await open(`${host.url}#/new?blank=skirmish`);
  const [first, second, rules] = ['First side', 'Second side', 'Rules'].map((name) => region(page, name));
  await unfold(rules, 'Weapons and armour');
  await field(rules, 'Name of a new weapon').fill('Pitch fork');
  await press(rules, 'Add weapon');
  await field(rules, 'Tier of pitch fork').fill('2');
  await field(first, 'Called').fill('Sir Aldous');
  await choose(first, 'Armour', 'Plate (3)');
  await unfold(first, 'Skill and health');
  await field(first, 'Tough').check();
  await sees(first, 'offence 0, defence 4, initiative 5');
  await field(second, 'How many').fill('12');
  await field(second, 'Called').fill('Peasant');
  await choose(second, 'Weapon', 'Pitch fork (2)');
  expect(await field(rules, 'Remove pitch fork').isDisabled()).toBe(true);
  await unfold(rules, 'House rules');
  await rules.getByRole('radio', { name: 'Shared' }).click();
  await unfold(rules, 'Health track');
  await inspectBoth(page, 'setup-skirmish');

  await press(rules, 'Save these rules');
  await field(dialog(page), 'Name for these rules').fill('Harvest');
  await press(dialog(page), 'Save');
  await press(page, 'Begin');
  await sees(page, 'Peasant 12');

  await page.goto(`${host.url}#/new?example=duel`);
  await page.reload();
  await page.getByRole('radio', { name: /^Harvest/ }).click();
  await choose(first, 'Weapon', 'Pitch fork (2)');
  await press(rules, 'Save these rules');
  await inspectBoth(page, 'saved-rules');
  expect(parseRules((await downloaded(page, 'Export Harvest')).text)).toEqual(
    parseRules('{ extends: skirmish, insight: shared, weapons: { pitch-fork: { tier: 2, speed: 3 } } }'),
  );
  await press(page, 'Delete Harvest');
  await press(dialog(page), 'Delete');
  await eventually(() => page.getByText('Harvest', { exact: true }).count()).toBe(0);
});

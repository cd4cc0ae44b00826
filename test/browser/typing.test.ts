import type { Locator } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { parseScenario } from '../../src/scenario/index.js';
import { press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, inspectBoth, unfold, upload } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, downloaded, example, region } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

/** What a screen reader is told is wrong with a control. */
function faultOf(control: Locator) {
  return control.evaluate((element) =>
    element.ariaInvalid === 'true'
      ? document.getElementById(element.getAttribute('aria-describedby')?.split(' ')[0] ?? '')?.textContent
      : null,
  );
}

test('set-up shows every fault beside its field, and keeps all the typing through a reload and Back', async () => {
  const page = await open(`${host.url}#/new`);
  await follow(page, /^A blank wager/);
  const [first, second, rules] = ['First side', 'Second side', 'Rules'].map((name) => region(page, name));
  await field(first, 'Stat').click();
  await page.keyboard.press('End');
  for (const key of ['Backspace', 'Backspace', 'Tab']) await page.keyboard.press(key);
  await unfold(second, 'Tactics');
  await field(second, 'Role-play').fill('5');
  await unfold(rules, 'House rules');
  await field(rules, 'Least bet ruling').fill('0');
  await field(second, 'Stakes').fill('Typed after the faults');
  await second.getByRole('radio', { name: 'Easy computer' }).click();
  await field(page, 'Real dice').check();
  await press(second, 'Add a party member');
  await field(second, 'Name of a new stat').pressSequentially('Wits');

  async function isAsTyped() {
    expect(await field(second, 'Stakes').inputValue()).toBe('Typed after the faults');
    expect(await field(first, 'Stat').inputValue()).toBe('');
    expect(await field(second, 'Wits').inputValue()).toBe('10');
    expect(await field(page, 'Real dice').isChecked()).toBe(true);
    expect(await second.getByRole('radio', { name: 'Easy computer' }).isChecked()).toBe(true);
    const faulty = [field(first, 'Stat'), field(second, 'Role-play'), field(rules, 'Least bet ruling')];
    expect(await Promise.all(faulty.map(faultOf))).toEqual([
      'This is missing. Give a whole number from 1 to 100.',
      'The largest bonus is 2, not 5.',
      'This must be a whole number from 1 to 1000, not "0".',
    ]);
    expect(await page.getByRole('button', { name: 'Begin' }).isDisabled()).toBe(true);
  }
  await isAsTyped();
  await inspectBoth(page, 'setup-faults');
  await page.reload();
  await isAsTyped();
  await sees(page.getByRole('alert'), /^Least bet: .* 2 more fields need mending/);
  await press(page, 'Show me');
  await field(rules, 'Least bet ruling').and(page.locator(':focus')).waitFor();

  await follow(page, 'Roster');
  await sees(page, 'The roster');
  await page.goBack();
  await isAsTyped();
  await page.goBack();
  await follow(page, /^Go on where you left off/);
  await isAsTyped();

  for (const mended of ['2', '14', '1']) {
    await press(page, 'Show me');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(mended);
  }
  await field(second, 'Name of a new stat').fill('Luck');
  expect(parseScenario((await downloaded(page, 'Export')).text).sides).toMatchObject([
    { stat: 14 },
    { roleplay: 1, members: [{ stats: { Stat: 12, Wits: 10, Luck: 10 } }] },
  ]);
  await press(page, 'Begin');
  await sees(page, 'Wager, round 1');
  await follow(page, 'New');
  await sees(page, 'Examples');
  expect(await page.getByText('Go on where you left off').count()).toBe(0);
});

test('the lab keeps a faulty draft, and a short health track neither fells nor heals', async () => {
  const page = await open(`${host.url}#/lab?example=duel&view=armour`);
  const [first, rules] = ['First side', 'Rules'].map((name) =>
    page.getByRole('group', { name, exact: true }),
  );
  await unfold(rules, 'Health track');
  await field(rules, 'Health step 2').fill('');
  await field(first, 'Called').fill('Typed later');
  await unfold(rules, 'Weapons and armour');
  await field(rules, 'Speed of axe').fill('');
  await inspectBoth(page, 'lab-faults');
  await page.reload();
  await sees(page.getByRole('alert'), 'Rules, health step 2: This is empty.');
  expect(await faultOf(field(rules, 'Health step 2'))).toBe('This is empty.');
  expect(await faultOf(field(rules, 'Speed of axe'))).toMatch('Give a whole number');
  expect(await field(first, 'Called').inputValue()).toBe('Typed later');
  await press(page, 'Show me');
  await page.keyboard.type('sore');
  await press(page, 'Show me');
  await page.keyboard.type('2');
  await page.getByRole('button', { name: 'Armour', pressed: true }).waitFor();

  await unfold(first, 'Skill and health');
  await choose(first, 'Health', 'Bloodied');
  for (const step of [4, 3]) await press(rules, `Remove step ${step}`);
  await sees(first.locator('summary'), /, sore$/);
  await rules.getByText('Original skirmish', { exact: true }).click();
  await sees(first.locator('summary'), /, bloodied$/);
});

test('a made-up name never becomes a fighter, and a rule set keeps its name through an export', async () => {
  const page = await open(`${host.url}#/new?blank=skirmish`);
  const [first, rules] = ['First side', 'Rules'].map((name) => region(page, name));
  await unfold(rules, 'Weapons and armour');
  await field(rules, 'Name of a new weapon').pressSequentially('Spear thrower');
  await press(rules, 'Save these rules');
  await field(page, 'Name for these rules').fill('Zoë’s Harvest: II');
  await press(dialog(page), 'Save');
  await press(page, 'See the odds');
  await press(page, 'Add stakes and players');
  const scenario = await downloaded(page, 'Export');
  await press(rules, 'Save these rules');
  const ruleSet = await downloaded(page, 'Export Zoë’s Harvest: II');
  await page.keyboard.press('Escape');
  await press(first, 'From the roster');
  await press(page, 'New character');
  await field(dialog(page), 'Name').fill('Hask');
  await press(dialog(page), 'Save');
  await page.getByRole('checkbox', { name: /^Hask/ }).check();
  await press(page, 'Add to this side');
  const filled = parseScenario((await downloaded(page, 'Export')).text);
  expect(filled.sides[0]).toMatchObject({ name: 'Hask', fighters: [{ name: 'Hask' }] });
  expect(Object.keys(filled.rules.weapons).slice(-2)).toEqual(['trident', 'spear-thrower']);

  const other = await open(`${host.url}#/new`);
  const give = (name: string, text: string) => upload(other, 'Import a file', name, text);
  const named = other.getByRole('radio', { name: /^Zoë’s Harvest: II Saved/, checked: true });
  await give(scenario.name, scenario.text);
  await named.waitFor();
  expect(await field(region(other, 'First side'), 'Called').inputValue()).toBe('');
  await other.evaluate(() => localStorage.clear());
  await other.reload();
  await follow(other, 'Start from something else');
  await give('ours.yaml', ruleSet.text);
  await sees(other, 'Saved the rule set “Zoë’s Harvest: II”');
  await give('a.yaml', 'rules: { extends: skirmish, health: [fine, ""] }');
  await sees(other, 'a.yaml:1: Rules, health step 2: This is empty.');
  await give('a.json', '{"rules": "wager", "sides": [{"stat": 9}, {"st');
  await sees(other, /a.json:1: .*missing comma, colon, bracket or quotation mark/);
  await give('duel.yaml', example('duel').replace(/^rules:.*/m, 'rules: rules/ours.yaml'));
  await named.waitFor();
});

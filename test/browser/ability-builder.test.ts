import type { Locator, Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { odds } from '../../src/analysis/index.js';
import { parseScenario } from '../../src/scenario/index.js';
import { percent } from '../../src/shared-analysis/wording.js';
import { packScenario } from '../../src/web/setup/link.js';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, inspectBoth, unfold } from './support/forms.js';
import { startStaticHost } from './support/static-host.js';
import { dialog, downloaded, pick, region, startYard, story } from './support/yard.js';

const open = useBrowser();
const host = await startStaticHost();
afterAll(host.stop);

const group = (within: Page | Locator, name: string) => within.getByRole('group', { name, exact: true });
const tick = (within: Page | Locator, name: string) =>
  within.getByRole('checkbox', { name, exact: true }).click();

/** Ada acts first, then Cora, then Bram. */
const fight = ({ rules = '', ada = '', cora = '', bram = '' } = {}) =>
  parseScenario(`
    rules: { extends: skirmish, ${rules} }
    sides:
      - fighters:
          - { name: Ada, weapon: dagger, initiative: 9, injuries: 1, ${ada} }
          - { name: Cora, weapon: club, initiative: 5, injuries: 1, ${cora} }
      - fighters: [{ name: Bram, weapon: club, armour: leather, endurance: 6, ${bram} }]`);
const firstWins = (scenario) => percent(odds(scenario).first, 1);

async function write(page: Page, what: 'a status' | 'an ability', name: string) {
  await press(page, `Write ${what}`);
  await page.keyboard.type(name);
  return group(region(page, 'Rules'), name);
}

interface HouseRule {
  readonly name: string;
  readonly data: Parameters<typeof fight>[0];
  /** Gives the card that is left open. */
  build(page: Page): Promise<Locator>;
  /** The same fight without what that card holds, if that is not the plain one. */
  readonly baseline?: Parameters<typeof fight>[0];
  /** The one to pick for the first turn. */
  readonly ability?: string;
  /** When these run out, every attack misses. */
  readonly dice: number[];
  /** How each turn's button starts, and what the story then says. */
  readonly turns: [string, RegExp][];
}

const HOUSE_RULES: HouseRule[] = [
  {
    name: 'armour that a 6 dents for everyone',
    data: {
      rules: `statuses: { dented: { attacked: { offence: 1 } } },
        abilities: { sunder: { on: benefit, when: { target: leather }, gives: dented, everyone: yes } }`,
    },
    async build(page) {
      await press(
        group(await write(page, 'a status', 'Dented'), 'In attacks on the bearer'),
        'Add an effect',
      );
      const card = await write(page, 'an ability', 'Sunder');
      await choose(card, 'How it is used', 'After a hit with a benefit');
      await press(card, 'Add a condition');
      await tick(card, 'leather');
      await tick(card, 'Everyone');
      return card;
    },
    dice: [6, 4],
    turns: [
      ['Attack Bram', /Bram is now dented \(sunder\)/],
      ['Attack Bram', /dented.*margin \+?1.*2 injuries/],
    ],
  },
  {
    name: 'a bleeding wound',
    data: {
      rules: 'statuses: { bleeding: { injuries: 1 } }, abilities: { gash: { on: injury, gives: bleeding } }',
      ada: 'abilities: [gash]',
    },
    async build(page) {
      await field(await write(page, 'a status', 'Bleeding'), 'Injuries each round').fill('1');
      const card = await write(page, 'an ability', 'Gash');
      await choose(card, 'How it is used', 'After a hit that injures');
      await tick(card, 'Ada');
      return card;
    },
    dice: [4],
    turns: [
      ['Attack Bram', /Bram is now bleeding/],
      ['Attack Bram', /Cora misses/],
      ['Attack Ada', /Bram is bleeding, and takes 1 injury/],
    ],
  },
  {
    name: 'a shield bash that stuns',
    data: {
      rules: 'abilities: { shield-bash: { gives: stunned, uses: 1 } }',
      ada: 'abilities: [shield-bash]',
    },
    async build(page) {
      const card = await write(page, 'an ability', 'Shield bash');
      await choose(card, 'Gives', 'Stunned');
      await tick(card, 'Ada');
      return card;
    },
    ability: 'Shield bash',
    dice: [4],
    turns: [
      ['Use shield bash on Bram', /Bram is now stunned/],
      ['Attack Bram', /Bram is no longer stunned/],
    ],
  },
  {
    name: 'a rally that heals allies once',
    data: {
      rules: 'abilities: { rally: { aim: allies, targets: 6, heals: 1, uses: 1 } }',
      ada: 'abilities: [rally]',
    },
    async build(page) {
      const card = await write(page, 'an ability', 'Rally');
      await choose(card, 'How it is used', 'Takes a turn: allies');
      await field(card, 'Heals').fill('1');
      await field(card, 'Targets').fill('6');
      await tick(card, 'Ada');
      return card;
    },
    ability: 'Rally',
    dice: [],
    turns: [['Use rally on', /Ada and Cora heal 1 injury/]],
  },
  {
    name: 'a troll that regenerates until it is burnt',
    data: {
      rules: 'abilities: { torch: { on: hit, removes: regenerating } }',
      cora: 'abilities: [torch]',
      bram: 'statuses: [regenerating]',
    },
    baseline: { bram: 'statuses: [regenerating]' },
    async build(page) {
      await choose(region(page, 'Rules'), 'Statuses', 'Regenerating');
      await tick(group(page, 'Regenerating'), 'Bram');
      const card = await write(page, 'an ability', 'Torch');
      await choose(card, 'How it is used', 'After any hit');
      await choose(card, 'Removes', 'Regenerating');
      await tick(card, 'Cora');
      return card;
    },
    dice: [4, 1, 1, 1, 4],
    turns: [
      ['Attack Bram', /Ada hits/],
      ['Attack Bram', /Cora misses/],
      ['Attack Ada', /Bram is regenerating, and heals 1 injury/],
      ['Attack Bram', /Ada misses/],
      ['Attack Bram', /Bram is no longer regenerating/],
    ],
  },
  {
    name: 'a creature that only silver harms',
    data: {
      rules: 'statuses: { warded: { unless: { attacker: silver } } }',
      cora: 'tags: [silver]',
      bram: 'statuses: [warded]',
    },
    async build(page) {
      await choose(region(page, 'Rules'), 'Statuses', 'Warded');
      const card = group(page, 'Warded');
      await tick(card, 'magic');
      await tick(card, 'enchanted weapon');
      await tick(card, 'Bram');
      const cora = group(region(page, 'First side'), 'Fighter 2');
      await unfold(cora, 'Skill and health');
      await tick(cora, 'silver');
      return card;
    },
    dice: [5, 5],
    turns: [
      ['Attack Bram', /warded/],
      ['Attack Bram', /Cora hits Bram.*1 of 6 injuries/],
    ],
  },
  {
    name: 'a berserker who hits harder and is easier to hit',
    data: {
      rules: 'statuses: { berserk: { attacking: { offence: 1 }, attacked: { hitOn: -1 } } }',
      ada: 'statuses: [berserk]',
    },
    async build(page) {
      const card = await write(page, 'a status', 'Berserk');
      await press(group(card, 'In the bearer’s attacks'), 'Add an effect');
      const attacked = group(card, 'In attacks on the bearer');
      await press(attacked, 'Add an effect');
      await choose(attacked, 'Effect 1', 'Number to hit');
      await field(attacked, 'Number to hit').fill('-1');
      await tick(card, 'Ada');
      return card;
    },
    dice: [4, 1, 3],
    turns: [
      ['Attack Bram', /berserk.*2 injuries/],
      ['Attack Bram', /Cora misses/],
      ['Attack Ada', /Bram hits Ada/],
    ],
  },
];

/** Inspecting is slow and the screens are alike, so only the first and last are inspected unless pictures are wanted. */
async function look(page: Page, rule: HouseRule, stage: string) {
  if (process.env.SCREENSHOTS || rule === HOUSE_RULES[0] || rule === HOUSE_RULES.at(-1))
    await inspect(page, `${rule.name.replaceAll(' ', '-')}-${stage}`);
}

test.each(HOUSE_RULES)('$name is built on a phone, counted and played', async (rule) => {
  const yard = await startYard();
  const page = await open(`${yard.url}#/new?s=${packScenario(fight())}`, PHONE);
  await unfold(region(page, 'Rules'), 'Abilities and statuses');
  const card = await rule.build(page);

  const wanted = fight(rule.data);
  const [before, after] = [fight(rule.baseline), wanted].map(firstWins);
  expect(after).not.toBe(before);
  await sees(card, `${after} (${before})`);
  await look(page, rule, 'built');
  expect(parseScenario((await downloaded(page, 'Export')).text)).toEqual(wanted);

  yard.load(...rule.dice);
  await press(page, 'Begin');
  await press(page, 'Share this device');
  if (rule.ability) await pick(page, `${rule.ability}, 1 of 1 left`);
  for (const [button, told] of rule.turns) {
    await press(page, new RegExp(`^${button}`));
    await sees(story(page), told);
  }
  await look(page, rule, 'played');
});

test('an entry is renamed, removed and put back with all that names it, through a reload', async () => {
  const start = fight({
    rules: `modifiers: { shields: yes }, statuses: { cut: { injuries: 1 } },
      abilities: { gash: { on: injury, gives: cut } }`,
    ada: 'abilities: [gash]',
  });
  const page = await open(`${host.url}#/new?s=${packScenario(start)}`);
  const rules = region(page, 'Rules');
  const exported = async () => parseScenario((await downloaded(page, 'Export')).text);
  await unfold(rules, 'Abilities and statuses');
  await unfold(rules, 'Cut');
  await field(rules, 'Name of the status').fill('Held');
  await sees(rules, 'The name "Held" is taken. It is still called "cut".');
  await page.keyboard.press('ControlOrMeta+a');
  // On the way it is called "shield", which a modifier reads.
  await page.keyboard.type('Shield splinters');
  const renamed = parseScenario(JSON.stringify(start).replaceAll('"cut"', '"shield-splinters"'));
  expect(await exported()).toEqual(renamed);

  await press(rules, 'Remove shield splinters');
  await sees(group(rules, 'Gash'), 'This ability does nothing.');
  await page.reload();
  await press(rules, 'Put back shield splinters');
  expect(await exported()).toEqual(renamed);

  await choose(rules, 'Abilities', 'Fireball');
  const fireball = group(rules, 'Fireball');
  await field(fireball, 'Offence').fill('3');
  await sees(fireball, 'with an offence or at a margin, not both');
  await field(fireball, 'Targets').fill('40');
  await sees(fireball, 'from 1 to 12');
  await inspectBoth(page, 'ability-faults');
  await choose(fireball, 'How it is used', 'After any hit');
  await sees(fireball, 'After any hit, the target is no longer regenerating.');
  await choose(fireball, 'How it is used', 'Takes a turn: foes');
  expect(await field(fireball, 'Targets').inputValue()).toBe('40');
  await press(rules, 'Reset fireball to the catalogue’s');
  expect(await exported()).toEqual(renamed);
});

test('a character and a creature are given abilities, and bring them to a fight', async () => {
  const page = await open(`${host.url}#/roster`, PHONE);
  await press(page, 'New character');
  await field(dialog(page), 'Name').fill('Wen');
  await unfold(dialog(page), 'Abilities and statuses');
  for (const name of ['Cure', 'Bless']) await tick(page, name);
  await sees(page, 'heals 2 injuries. It can be used once.');
  await unfold(dialog(page), 'Cure');
  await field(group(page, 'Cure'), 'Uses').fill('12');
  await press(page, 'Save');
  await sees(group(page, 'Cure'), 'from 0 to 9');
  await field(group(page, 'Cure'), 'Uses').fill('2');
  await tick(page, 'Cure');
  await tick(page, 'Cure');
  await page.reload();
  await unfold(dialog(page), 'Abilities and statuses');
  await sees(group(page, 'Cure'), 'It can be used twice.');
  await press(page, 'Remove bless');
  await inspect(page, 'character-abilities');
  await press(page, 'Save');
  await sees(page.getByRole('listitem', { name: 'Wen' }), /cure/i);

  await page.goto(`${host.url}#/campaign/bestiary`);
  await press(page, 'New creature');
  await field(dialog(page), 'Name').fill('Marsh horror');
  await unfold(dialog(page), 'Abilities and statuses');
  for (const name of ['Venom', 'Regenerating']) await tick(page, name);
  await unfold(dialog(page), 'Venom');
  await choose(page, 'Gives', 'Nothing');
  await press(page, 'Save');
  await sees(group(page, 'Venom'), 'This ability does nothing.');
  await press(page, 'As in the rules');
  await page.getByText('This ability does nothing.').waitFor({ state: 'detached' });
  await inspect(page, 'creature-abilities');
  await press(page, 'Save');
  await sees(page, 'Saved Marsh horror.');

  await page.goto(`${host.url}#/new?blank=skirmish`);
  await press(region(page, 'First side'), 'From the roster');
  await dialog(page).getByRole('checkbox', { name: /^Wen/ }).click();
  await press(dialog(page), /^Add/);
  await press(region(page, 'Second side'), 'From the bestiary');
  await field(page, 'Search the bestiary').fill('marsh venom');
  await press(page, 'Add Marsh horror');
  await unfold(region(page, 'First side'), 'Gear and skill');
  await unfold(region(page, 'First side'), 'Abilities and statuses');
  await tick(region(page, 'First side'), 'Guard');
  await sees(page, 'For this conflict only: abilities.');
  await inspect(page, 'setup-abilities');
  const { sides } = parseScenario((await downloaded(page, 'Export')).text);
  expect(sides.map(({ fighters }) => fighters[0])).toMatchObject([
    { abilities: [{ name: 'cure', uses: 2 }, { name: 'guard' }] },
    { abilities: [{ name: 'venom' }], statuses: ['regenerating'] },
  ]);
});

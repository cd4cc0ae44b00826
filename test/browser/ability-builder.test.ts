import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { odds } from '../../src/analysis/index.js';
import { parseScenario } from '../../src/scenario/index.js';
import { percent } from '../../src/shared-analysis/wording.js';
import { packScenario } from '../../src/web/setup/link.js';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { choose, field, follow, unfold } from './support/forms.js';
import { dialog, downloaded, region, startYard, story } from './support/yard.js';

const open = useBrowser();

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
      await choose(card, 'How it is used', 'With a hit with a benefit');
      await press(card, 'Add a condition');
      await tick(card, 'leather');
      await tick(card, 'Everyone');
      return card;
    },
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
      await choose(card, 'How it is used', 'With a hit that injures');
      await tick(card, 'Ada');
      return card;
    },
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
      await choose(card, 'How it is used', 'With any hit');
      await choose(card, 'Removes', 'Regenerating');
      await tick(card, 'Cora');
      return card;
    },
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
  },
];

test.each(HOUSE_RULES)('$name is built on a phone, counted and played', async (rule) => {
  const yard = await startYard();
  const page = await open(`${yard.url}#/new?s=${packScenario(fight())}`, PHONE);
  await unfold(region(page, 'Rules'), 'Abilities and statuses');
  const card = await rule.build(page);

  const wanted = fight(rule.data);
  const [before, after] = [fight(rule.baseline), wanted].map(firstWins);
  expect(after).not.toBe(before);
  await sees(card, `${after} (${before})`);
  await inspect(page, rule.name.replaceAll(' ', '-'));
  expect(parseScenario((await downloaded(page, 'Export')).text)).toEqual(wanted);
});

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { press, sees, useBrowser } from './support/browser.js';
import { dialog, downloaded, example, region, startYard, story } from './support/yard.js';

const open = useBrowser();

/** Hask acts before either monster, and only one of them before Wen. */
function lair(gear: object, monster: object, morale?: number) {
  const modifiers = { shields: true, surprise: true, cursed: { when: { target: 'werewolf' }, most: 1 } };
  return {
    title: 'The lair',
    rules: { extends: 'skirmish-crunchy', modifiers, ...gear },
    sides: [
      {
        name: 'The party',
        fighters: [
          { name: 'Hask', weapon: 'axe', armour: 'mail', initiative: 20 },
          { name: 'Wen', weapon: 'staff', initiative: 10 },
        ],
      },
      { name: 'The beast', morale, fighters: [{ name: 'Grulm', hidden: true, ...monster }] },
    ],
  };
}

/** The whole page, less the keys and ids that differ between any two tables. */
async function drawn(page: Page) {
  const html = await page.locator('main').innerHTML();
  return html
    .replace(/ (href|id|for|name|clip-path|aria-(describedby|labelledby|disabled))="[^"]*"/g, '')
    .split(/(?=<)/);
}

test('two games that differ only in hidden figures show the same pages to a player, a TV and a shared device', async () => {
  async function play(scenario: object) {
    const yard = await startYard({ now: () => 0 });
    const table = await yard.create(scenario, { settings: { advice: true } });
    const pages = [await open(table.seats[0]), await open(table.tv), await open(table.gm)];
    const [hask, , shared] = pages;
    await press(shared, 'Share this device');
    const seen: unknown[] = [];
    async function note(text: string) {
      for (const page of pages) {
        await sees(page, text);
        await sees(page, 'Its numbers are hidden');
        seen.push(await drawn(page));
      }
    }

    await note('Hask');
    for (const page of [hask, shared]) {
      await press(page, 'Change weapon');
      await sees(dialog(page), 'polearm');
      seen.push(await drawn(page));
      await press(page, 'Close');
    }
    await table.command({
      type: 'change',
      change: { type: 'injuries', fighter: 2, injuries: scenario === weak ? 1 : 2 },
    });
    await note('The GM changes');
    for (const page of pages) {
      seen.push(await downloaded(page, 'Markdown'));
      await page.getByRole('link', { name: 'Rules in force' }).click();
      seen.push(await downloaded(page, 'Rules file'), await drawn(page));
      await page.close();
    }
    return seen;
  }
  const weak = lair(
    { weapons: { claws: { tier: 1, speed: 3, heft: 1 } }, armour: { fur: 1 } },
    { weapon: 'claws', armour: 'fur' },
  );
  const strong = lair(
    { weapons: { tusks: { tier: 4, speed: 2, heft: 2 } }, armour: { 'stone-hide': 4 } },
    {
      weapon: 'tusks',
      armour: 'stone-hide',
      dice: 3,
      initiative: 15,
      tough: true,
      injuries: 1,
      die: 10,
      endurance: 30,
      attacks: 3,
      tags: ['shield', 'surprised', 'werewolf'],
    },
    9,
  );
  const first = await play(weak);
  expect(JSON.stringify(first)).toContain('axe, mail');
  expect(await play(strong)).toEqual(first);
});

test('the table says why players get no odds, and when the computer uses hidden numbers', async () => {
  const yard = await startYard();
  const table = await yard.create(example('party-and-monster'));
  const [gm, isaude] = [await open(table.gm), await open(table.seats[1])];
  await press(gm, 'Table');
  await sees(dialog(gm), 'would give away a hidden fighter’s numbers');
  await gm.getByLabel('Odds and advice for players').click();
  await sees(region(isaude, 'No odds'), 'would give away a hidden fighter’s numbers');

  expect(await isaude.getByText('even those hidden').count()).toBe(0);
  await table.command({ type: 'player', seat: 0, player: 'computer' });
  await sees(story(isaude), 'The computer now plays Hask.');
  await sees(isaude, 'even those hidden from the seat');
});

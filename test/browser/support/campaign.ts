import type { Page } from 'playwright-core';
import { eventually, press, sees } from './browser.js';
import { choose, field, follow } from './forms.js';
import { dialog, region } from './yard.js';

// What a GM does with a campaign, on screen.

export const card = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
export const tab = (page: Page, name: string) =>
  follow(page.getByRole('navigation', { name: 'Campaign' }), name);
export const visit = (page: Page, name: string) =>
  follow(page.getByRole('navigation', { name: 'Tiltyard' }), name);

/** `choices` are by the label of a list in the editor, such as `{ Health: 'Battered' }`. */
export async function addCharacter(page: Page, name: string, choices: Record<string, string> = {}) {
  await press(page, 'New character');
  await field(dialog(page), 'Name').fill(name);
  for (const [label, option] of Object.entries(choices)) await choose(page, label, option);
  await press(page, 'Save');
  await card(page, name).waitFor();
  await dialog(page).waitFor({ state: 'detached' });
}

export async function enlist(page: Page, side: string, ...names: string[]) {
  await press(region(page, side), 'From the roster');
  for (const name of names)
    await dialog(page)
      .getByRole('checkbox', { name: new RegExp(`^${name}`) })
      .check();
  await press(page, 'Add to this side');
}

/** Sets a fighter's health at the table. */
export async function wound(page: Page, name: string, health: string) {
  await press(page, new RegExp(`Amend ${name}`));
  await choose(dialog(page), 'Health', health);
  await press(page, 'Make the change');
  await dialog(page).waitFor({ state: 'detached' });
}

export async function endFight(page: Page) {
  await press(page, 'Table');
  await press(page, 'End the conflict');
  await region(page, 'The ending').waitFor();
}

export async function setUpNext(page: Page, start: RegExp) {
  await press(page, /^(Next conflict|Start the next conflict)$/);
  await follow(page, 'Set one up');
  await follow(page, start);
}

export async function beginNext(page: Page) {
  await press(page, 'Begin');
  await press(page, 'Move the table on');
  await sees(page, 'Skirmish, round 1');
}

/** Waits until the roster shows this health for each of these characters. */
export async function rosterHas(page: Page, health: Record<string, string>) {
  if (!page.url().endsWith('#/roster')) await visit(page, 'Roster');
  // A page that comes back into view asks for changes at once.
  const shown = async () => {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const cards = await page.locator('.roster > li').all();
    return Object.fromEntries(
      await Promise.all(
        cards.map(async (each) => [
          await each.getAttribute('aria-label'),
          await each.locator('p b').innerText(),
        ]),
      ),
    );
  };
  await eventually(shown).toEqual(health);
}

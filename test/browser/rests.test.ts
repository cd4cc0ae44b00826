import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clientOf } from '../server/support/yard.js';
import { inspect, PHONE, press, sees, useBrowser } from './support/browser.js';
import { card, tab } from './support/campaign.js';
import { field, follow } from './support/forms.js';
import { region, startYard } from './support/yard.js';

const open = useBrowser();

test('a GM sets uses, plans a day with a rest, and rests the party, and the player sees what is left', async () => {
  const yard = await startYard();
  const body = readFileSync('test/fixtures/campaign/3-abilities.campaign.json', 'utf8');
  const { gmKey, players } = await clientOf(() => yard.url).must('POST', 'campaigns/imports', { body });
  const page = await open(`${yard.url}#/campaign/open/${gmKey}`, PHONE);
  await tab(page, 'Party');
  await press(card(page, 'Wen'), 'Spend a use of cure');
  await sees(card(page, 'Wen'), 'Cure: 0 of 3 left');
  await inspect(page, 'roster-uses');
  const player = await open(`${yard.url}#/player/${players.find(({ name }) => name === 'Wen').key}`, PHONE);
  await sees(player, 'Cure: 0 of 3 left');
  await inspect(player, 'player-uses');

  // A day as it was stored when every gap had the same healing.
  await page.evaluate(
    (key) => sessionStorage.setItem(`tiltyard.form.${key}.day`, '{"fights":["web","web"],"heal":1}'),
    gmKey,
  );
  await tab(page, 'Encounters');
  await sees(page, 'Between fights, the living lose 1 injury.');
  await press(card(page, 'The web'), 'Add to the day');
  const gap = region(page, 'A day of fights').getByRole('group', { name: 'After fight 2' });
  await field(gap, 'Injuries healed').fill('4');
  await gap.getByRole('checkbox', { name: 'A rest' }).check();
  await page.reload();
  await sees(
    page,
    'After fight 1, the living lose 1 injury. After fight 2, the living lose 4 injuries, and a rest',
  );
  await inspect(page, 'day-rests');

  const chance = async () => {
    await tab(page, 'Encounters');
    await follow(card(page, 'The web'), 'Odds and changes');
    return Number.parseFloat(await page.locator('.chances[aria-busy="false"] b').nth(1).innerText());
  };
  const tired = await chance();
  await sees(page, 'cure: 0 of 3 left');
  await inspect(page, 'builder-uses');
  await page.goBack();
  await tab(page, 'Party');
  await press(page, 'Rest the party');
  await sees(card(page, 'Wen'), 'Hex: 2 of 2 left');
  await sees(card(page, 'Wen'), 'Bruised');
  expect(await chance()).not.toBe(tired);
});

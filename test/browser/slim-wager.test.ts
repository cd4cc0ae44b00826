import { expect, test } from 'vitest';
import { inspect, PHONE, sees, useBrowser } from './support/browser.js';
import { region, seal, startYard, story } from './support/yard.js';

const open = useBrowser();

test('a slim wager offers three actions and bets up to 2, and is played to its end', async () => {
  const yard = await startYard();
  const sides = [
    { name: 'Mirabel', stat: 14 },
    { name: 'Tobb', stat: 10, tokens: 4 },
  ];
  const table = await yard.create({ rules: 'wager-slim', sides });
  const [mirabel, tobb] = [await open(table.seats[0]), await open(table.seats[1], PHONE)];
  expect(await tobb.getByRole('slider', { name: 'Bet' }).getAttribute('max')).toBe('2');
  expect(
    await tobb
      .getByRole('group', { name: /^Action/ })
      .getByRole('radio')
      .count(),
  ).toBe(3);
  for (const phrase of ['Beats Probe (−4 to the roll)', 'Loses to Probe']) await sees(tobb, phrase);
  await inspect(tobb, 'slim-cards');

  yard.load(9, 7);
  await seal(mirabel, 'Attack', 2);
  await seal(tobb, 'Probe');
  await sees(story(mirabel), 'Tobb loses 2 tokens: 4 → 2.');
  await sees(mirabel, 'beaten by the lower 5');
  await inspect(mirabel, 'slim-reveal');
  await inspect(tobb, 'slim-phone');

  yard.load(3, 19);
  await seal(mirabel, 'Defend');
  await seal(tobb, 'Defend', 2);
  await sees(region(mirabel, 'The ending'), 'Victory for Mirabel');
  expect(await story(mirabel).innerText()).not.toMatch(/ gains /);
});

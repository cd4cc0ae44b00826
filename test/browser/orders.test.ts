import { test } from 'vitest';
import { inspect, PHONE, sees, useBrowser } from './support/browser.js';
import { pick, startYard, story } from './support/yard.js';

const open = useBrowser();

test('with Subdue on, standing orders strike to subdue', async () => {
  const yard = await startYard();
  const sides = ['Peasant', 'Aldous'].map((name, side) => ({
    fighters: [{ name, weapon: 'axe', initiative: -side }],
  }));
  const table = await yard.create({ rules: 'skirmish', sides });
  const knight = await open(table.seats[1], PHONE);
  await knight.getByLabel('Strike to subdue').click();
  await pick(knight, 'Focus');
  await sees(knight, 'Orders: focus, to subdue');
  await inspect(knight, 'orders-to-subdue');
  yard.load(6);
  await table.command({ type: 'move', prompt: 's0-1', choice: { action: 'pass' } });
  await sees(story(knight), 'Aldous strikes Peasant to subdue');
});

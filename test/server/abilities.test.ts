import { expect, test } from 'vitest';
import { viewShape } from '../../src/table-service/answers/view.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, startYard, texts } from './support/yard.js';

const FIGHT = {
  rules: 'skirmish',
  sides: [
    { fighters: [{ name: 'Mira', initiative: 9, abilities: ['sleep', 'bless'], statuses: ['poisoned'] }] },
    {
      fighters: [
        { name: 'Orc', count: 3, abilities: ['venom'] },
        { name: 'Troll', hidden: true, endurance: 9, abilities: ['breath'], statuses: ['regenerating'] },
      ],
    },
  ],
};

test('by post, a missed deadline keeps the spell, which one move then casts on several', async () => {
  const discord = await startWebhook();
  // Every die shows 1.
  const yard = await startYard({ random: () => 0, channels: discord.channels });
  const { seats, gm } = await yard.create(FIGHT, { post: { channel: CHANNEL, deadline: { hours: 24 } } });
  for (let seat = 0; seat < 3; seat++) await yard.wait(24);
  const missed = await seats[0].view();
  expect(missed).toMatchObject({ round: 2, prompt: { abilities: [{ left: 1 }, { left: 1 }] } });

  const cast = await seats[0].move({ action: 'use', ability: 'Sleep', target: 3 }, { also: [1] });
  expect(texts(cast).filter((text) => text.includes('sleep'))).toEqual([
    'Mira misses Orc 3 with sleep.',
    'Mira misses Orc 1 with sleep.',
  ]);
  await yard.wait(0);
  await eventually(() => expect(JSON.stringify(discord.messages)).toContain('with sleep'));
  expect(JSON.stringify([discord.messages, cast.fighters, cast.log])).not.toMatch(/breath|regenerating/);

  // The shapes that the API describes drop no field of an answer.
  for (const view of [missed, cast, await gm.view()]) expect(viewShape.parse(view)).toEqual(view);
  await yard.restart();
  expect((await seats[0].view()).fighters).toEqual(cast.fighters);
});

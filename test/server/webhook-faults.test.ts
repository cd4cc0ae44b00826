import { expect, test } from 'vitest';
import { parseChannels } from '../../src/server/channels.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, PROBE, startYard, WAGER } from './support/yard.js';

async function connected(options) {
  const discord = await startWebhook(options);
  const yard = await startYard({ channels: discord.channels });
  async function table(scenario = WAGER) {
    const made = await yard.create(scenario, { post: { channel: CHANNEL } });
    await yard.wait(0);
    const round = async () => {
      for (const seat of made.seats) await seat.move(PROBE);
      await yard.wait(0);
    };
    const shows = (fault) =>
      eventually(async () => expect((await made.gm.view()).notices.fault).toEqual(fault));
    return { ...made, round, shows };
  }
  return { discord, yard, table };
}

test('the GM alone is shown a dead webhook, with Discord’s reason and never its address', async () => {
  const { discord, yard, table } = await connected();
  const { gm, seats, round, shows } = await table();
  const stream = await gm.stream();
  const { url } = discord.channels.get(CHANNEL.name);
  discord.script.push({
    status: 404,
    answer: { code: 10_015, message: `Unknown Webhook ${url} (webhook-token)` },
  });
  await round();
  const dead = expect.stringContaining('404, “Unknown Webhook … …”');
  await eventually(() => expect(stream.views.at(-1).notices.fault).toEqual(dead));
  expect(JSON.stringify([stream.views, yard.warnings])).not.toContain('webhook-token');
  expect(JSON.stringify(await seats[0].view())).not.toContain('Webhook');

  // A table that picks the channel later is told too, although nothing is tried for it.
  const later = await table();
  await later.shows(dead);
  expect((await later.gm.send({ type: 'post', post: { channel: null } })).notices.fault).toBe(null);

  await yard.restart();
  await yard.wait(0);
  await shows(null);
});

test('a refused message is shown to its own GM, until another gets through', async () => {
  const { discord, table } = await connected();
  const [ours, theirs] = [await table(), await table()];
  discord.script.push({ status: 400, answer: { code: 200_000, message: 'Message was blocked' } });
  await ours.round();
  await ours.shows(expect.stringContaining('Message was blocked'));
  expect((await theirs.gm.send({ type: 'say', text: 'Hm.' })).notices.fault).toBe(null);
  await ours.round();
  await ours.shows(null);
});

test('an outage is shown from its third failure, and a channel that was taken away at once', async () => {
  const { discord, yard, table } = await connected();
  const { gm, round, shows } = await table();
  discord.script.push({ status: 502 }, { status: 502 }, { status: 502 });
  await round();
  await yard.wait(1);
  expect((await gm.send({ type: 'say', text: 'Hm.' })).notices.fault).toBe(null);
  await yard.wait(1);
  await shows(expect.stringContaining('answered 502'));
  await yard.wait(1);
  await shows(null);

  await yard.restart(undefined, { channels: new Map() });
  await round();
  await shows(expect.stringContaining('no longer has that channel'));
});

test('in a forum each conflict has one thread, and a new one if that is deleted', async () => {
  const { discord, yard, table } = await connected({ forum: true });
  const first = await table();
  await table({ ...WAGER, title: 'A long title '.repeat(15) });
  await yard.restart();
  await first.round();
  const [ours, long] = discord.threads.values();
  expect([ours, long.name.length, long.messages]).toEqual([{ name: 'The bake-off', messages: 2 }, 100, 1]);

  discord.threads.clear();
  await first.round();
  await first.round();
  expect([...discord.threads.values()]).toEqual([{ name: 'The bake-off', messages: 2 }]);
  expect(yard.warnings).toEqual([]);
});

test('a thread that the webhook’s address names is used, and no other is started', async () => {
  const { discord, table } = await connected({ forum: true });
  discord.threads.set('77', { name: 'Our campaign', messages: 0 });
  discord.channels.get(CHANNEL.name).url += '?thread_id=77';
  await (await table()).round();
  expect([...discord.threads.values()]).toEqual([{ name: 'Our campaign', messages: 2 }]);
});

test('a forum that requires a tag says how to give one, and then gets every message, in order', async () => {
  const tag = '123456789012345678';
  const { discord, yard, table } = await connected({ forum: true, requiredTag: tag });
  const { round, shows } = await table();
  await round();
  await shows(expect.stringContaining('requires a tag'));
  expect(yard.warnings[0]).toContain('Add "tags: [ID]" to that channel in channels.yaml');

  const { url, code } = discord.channels.get(CHANNEL.name);
  const withTags = (tags) => parseChannels(`tavern:\n  url: ${url}\n  code: ${code}\n  tags: ${tags}\n`, 'f');
  expect(withTags(`${tag}, ${tag}`)).toEqual(withTags(`[${tag}, "${tag}"]`));
  expect(() => withTags('Play by post')).toThrow('give the tag’s id');
  expect(() => withTags(`[${Array(6).fill(tag)}]`)).toThrow('at most 5');

  await yard.restart(undefined, { channels: withTags(tag) });
  await yard.wait(0);
  await shows(null);
  expect([...discord.threads.values()]).toEqual([{ name: 'The bake-off', messages: 2 }]);
  expect(discord.messages.map(({ content }) => content.includes('Probe'))).toEqual([false, true]);
  expect(discord.messages.map(({ applied_tags }) => applied_tags)).toEqual([[tag], undefined]);
});

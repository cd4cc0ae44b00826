import { expect, test } from 'vitest';
import { parseChannels } from '../../src/server/channels.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, PROBE, SKIRMISH, startYard, WAGER } from './support/yard.js';

const TOBB = '111111111111111111';

async function connected(scenario = WAGER, post = {}) {
  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels });
  const table = await yard.create(scenario, { post: { channel: CHANNEL, discordIds: { 1: TOBB }, ...post } });
  await yard.wait(0);
  const round = async () => {
    for (const seat of table.seats) await seat.move(PROBE);
  };
  const rounds = () => discord.messages.slice(1).map(({ content }) => Number(/Round (\d+)/.exec(content)[1]));
  return { discord, yard, round, rounds, ...table };
}

test('a player’s words ping nobody, and a pasted link gives no key away', async () => {
  const title = '@everyone <@&5> **';
  const { discord, yard, seats, gm } = await connected({ ...WAGER, title });
  await seats[0].move(PROBE, { narration: `@here <@${TOBB}> [x](y)\n# Big\n#/table/${gm.key}` });
  await seats[1].move(PROBE);
  await yard.wait(0);
  const { content, allowed_mentions, flags } = discord.messages[1];
  expect({ allowed_mentions, flags }).toEqual({ allowed_mentions: { parse: [], users: [TOBB] }, flags: 4 });
  expect(content.match(/(?<!\\)(@|\[|#)/g)).toEqual(['@']);
  expect(content.replaceAll('\\', '')).not.toContain(gm.key);
  expect(discord.requests[0].url).toMatch(/\?wait=true$/);
  expect(discord.requests[0].agent).toMatch(/^DiscordBot \(\S+, [\d.]+\)$/);
});

test('a long story is cut to Discord’s limit, and keeps the result and who is due', async () => {
  const name = '*'.repeat(199);
  const sides = WAGER.sides.map((side, index) => ({ ...side, name: name + index }));
  const { discord, yard, gm, round } = await connected(
    { ...WAGER, title: name, sides },
    { deadline: { hours: 1 } },
  );
  for (let post = 0; post < 5; post++) await gm.send({ type: 'say', text: '🎲*'.repeat(3_000) });
  await round();
  await yard.wait(0);
  const { content } = discord.messages[1];
  expect(content.length).toBeLessThanOrEqual(2_000);
  expect(content.isWellFormed()).toBe(true);
  expect(content).toMatch(new RegExp(`earlier entries[^]*Round 2\\nWaiting for .*<@${TOBB}>`));
});

test('sealing, withdrawing and narrating send nothing', async () => {
  const { discord, yard, seats } = await connected();
  const { sealed } = await seats[0].move(PROBE, { narration: 'Hm.' });
  await seats[0].send({ type: 'withdraw', prompt: sealed[0].prompt });
  await yard.wait(0);
  expect(discord.messages).toHaveLength(1);
});

test('a mob is called once for its turns, and hidden numbers stay out', async () => {
  const { discord, yard, seats, gm } = await connected(SKIRMISH);
  await gm.send({
    type: 'change',
    change: { type: 'sheet', fighters: [1], sheet: { hidden: true, weapon: 'dagger' } },
  });
  await seats[0].move({ action: 'pass' });
  for (let peasant = 0; peasant < 3; peasant++) await seats[1].move({ action: 'pass' });
  await yard.wait(0);
  expect(discord.messages.map(({ allowed_mentions }) => allowed_mentions.users)).toEqual([[], [TOBB], []]);
  expect(JSON.stringify(discord.messages)).not.toContain('dagger');
});

test('behind the bonus gate it calls the speakers, the GM, and the speakers again', async () => {
  const { discord, yard, seats, gm } = await connected(WAGER, { bonusFirst: true });
  for (const seat of seats) await seat.send({ type: 'say', text: 'I bow.' });
  await gm.send({ type: 'open-bets', round: 1 });
  await yard.wait(0);
  expect(discord.messages.map(({ content }) => content.split(' to ').at(-1))).toEqual([
    'say what they do.',
    'give any bonus and open the bets.',
    'choose.',
  ]);
});

test('a webhook that hangs blocks no move, and its messages arrive in order after a restart', async () => {
  const { discord, yard, round, rounds } = await connected();
  discord.script.push({ hang: true });
  for (let played = 0; played < 3; played++) await round();
  await eventually(() => expect(discord.requests).toHaveLength(2));
  await yard.restart();
  await yard.wait(0);
  expect(rounds()).toEqual([2, 3, 4]);
});

test('it rests until an empty bucket is refilled', async () => {
  const { discord, yard, round, rounds } = await connected();
  discord.script.push({ headers: { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '1.5' } });
  await round();
  await round();
  await yard.wait(0);
  expect(rounds()).toEqual([2]);
  yard.clock.now += 1_500;
  await yard.wait(0);
  expect(rounds()).toEqual([2, 3]);
});

test('a global limit rests every channel', async () => {
  const { channels, script, messages } = await startWebhook();
  channels.set('cellar', channels.get(CHANNEL.name));
  const yard = await startYard({ channels });
  script.push({ status: 429, answer: { retry_after: 3_600, global: true } });
  for (const name of channels.keys()) {
    await yard.create(WAGER, { post: { channel: { ...CHANNEL, name } } });
    await yard.wait(0.25);
  }
  expect(messages).toEqual([]);
  await yard.wait(1);
  expect(messages).toHaveLength(2);
});

test('messages for a channel that was taken away wait for it, with a warning', async () => {
  const { yard, round, rounds } = await connected();
  await yard.restart(undefined, { channels: new Map() });
  await round();
  await yard.restart(undefined, { channels: new Map() });
  expect(yard.warnings).toEqual([expect.stringContaining('"tavern" is not in channels.yaml')]);
  await yard.restart();
  await yard.wait(0);
  expect(rounds()).toEqual([2]);
});

test.each([
  [404, [], [2, 3]],
  [400, [3], [3, 2]],
])('after a %i nothing is lost, and nothing is sent again until a restart', async (status, before, after) => {
  const { discord, yard, round, rounds } = await connected();
  discord.script.push({ status });
  await round();
  await round();
  await yard.wait(5);
  expect(rounds()).toEqual(before);
  expect(yard.warnings).toEqual([expect.stringContaining(`${status}`)]);
  expect(yard.warnings[0]).not.toContain('webhook-token');
  await yard.restart();
  await yard.wait(0);
  expect(rounds()).toEqual(after);
});

test('a channel needs its code, and only its name is ever shown', async () => {
  const { yard, gm, seats } = await connected();
  const guess = await gm.tryPost('commands', {
    type: 'post',
    post: { channel: { ...CHANNEL, code: 'salt' } },
  });
  expect(guess.status).toBe(403);
  expect((await yard.must('GET', 'facts')).channels).toEqual(['tavern']);
  expect((await gm.view()).notices).toEqual({ channel: 'tavern', discordIds: { 1: TOBB }, fault: null });
  expect((await seats[0].view()).notices).toBe(null);
});

test('the file of channels is read as typed, and its faults quote no secret', () => {
  const url = 'https://discord.example/api/webhooks/1/token';
  expect(parseChannels(`\ufeffMonday game:\r\n  url: ${url}\r\n  code: 007007\r\n`, 'f')).toEqual(
    new Map([['Monday game', { url, code: '007007' }]]),
  );
  expect(parseChannels('# None yet.\n', 'f').size).toBe(0);
  expect(() => parseChannels('a: {url: token, code: abcdef}', 'f')).toThrow(
    /^f is not valid at "a.url": give the webhook’s address/,
  );
  expect(() => parseChannels(`a: {url: "${url}", code: x}`, 'f')).toThrow('at least 6');
  expect(() => parseChannels(`a:\n  url: "${url}`, 'f')).toThrow(/^f:2: This is not valid YAML.$/);
});

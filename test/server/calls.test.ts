import { expect, test } from 'vitest';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { HOUR, PROBE, SKIRMISH, startYard, texts, WAGER } from './support/yard.js';

// Whom a game by post names, calls and waits for.

const [FIRST, SECOND, GM] = ['100000000000000000', '111111111111111111', '122222222222222222'];
const PASS = { action: 'pass' };
const change = (change) => ({ type: 'change', change });

async function byPost(scenario = WAGER, { post, ...more } = {}) {
  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels });
  const deadline = {
    hours: 24,
    reminderHours: 0,
    fallback: scenario.rules === 'skirmish' ? 'pass' : 'probe',
  };
  const discordIds = { 0: FIRST, 1: SECOND, gm: GM };
  const table = await yard.create(scenario, {
    ...more,
    post: { deadline, channel: CHANNEL, discordIds, ...post },
  });
  /** The messages since it was last called. */
  async function news(hours = 0) {
    await yard.wait(hours);
    return discord.messages
      .splice(0)
      .map(({ content, allowed_mentions }) => ({ content, pings: allowed_mentions.users }));
  }
  await news();
  const hoursLeft = async () => ((await table.tv.view()).deadline.at - yard.clock.now) / HOUR;
  const story = async () => texts(await table.tv.get('log'));
  return { ...table, yard, news, hoursLeft, story };
}

const saying = (pattern, ...pings) => ({ content: expect.stringMatching(pattern), pings });
const lateIn = (story) =>
  story.flatMap((text) => /^The deadline has passed for (.*)\.$/.exec(text)?.[1] ?? []);

test('the story names who was late, and only them', async () => {
  const { gm, seats, news, story } = await byPost();
  await seats[0].move(PROBE);
  expect(await news(24)).toEqual([saying(/passed for Tobb\\?\./, FIRST, SECOND)]);
  await news(24);
  await gm.send({ type: 'settings', settings: { declare: 'open', dice: 'typed' } });
  for (let stage = 0; stage < 3; stage++) await news(24);
  expect(lateIn(await story())).toEqual(['Tobb', 'Mirabel and Tobb', 'Mirabel', 'Tobb', 'the GM']);
});

test('a wager pauses once everyone has missed three in a row, and the GM is called to resume it', async () => {
  const { yard, gm, tv, news, story, hoursLeft } = await byPost();
  await news(24);
  await news(24);
  await yard.restart();
  expect(await news(24)).toEqual([saying(/missed three deadlines[\s\S]*to resume it/, GM)]);
  expect(await news(24 * 30)).toEqual([]);
  expect(await tv.view()).toMatchObject({ round: 4, post: { paused: true }, deadline: { left: 24 * HOUR } });

  await gm.send({ type: 'post', post: { paused: false } });
  expect(await news()).toEqual([saying('Waiting for', FIRST, SECOND)]);
  await news(24);
  await news(24);
  expect(await hoursLeft()).toBe(24);
  expect(lateIn(await story())).toHaveLength(5);
});

test('it does not pause while anyone still plays', async () => {
  const { seats, news, hoursLeft } = await byPost();
  for (let round = 0; round < 5; round++) {
    await seats[0].move(PROBE);
    await news(24);
  }
  expect(await hoursLeft()).toBe(24);
});

test.each([
  ['each seat', ['person', 'person'], 6],
  ['the only person', ['person', 'computer'], 3],
])('a skirmish pauses when %s has missed three', async (_, players, deadlines) => {
  const [watch, mob] = SKIRMISH.sides;
  const unarmed = { ...mob, fighters: [{ name: 'Peasant', weapon: 'club' }] };
  const plated = { ...watch, fighters: [{ ...watch.fighters[0], armour: 'plate' }] };
  const { tv, news, story } = await byPost({ ...SKIRMISH, sides: [plated, unarmed] }, { players });
  for (let day = 0; day < 9; day++) await news(24);
  expect(lateIn(await story())).toHaveLength(deadlines);
  expect((await tv.view()).post.paused).toBe(true);
});

test('opening the bets calls the players, although they were called before the gate was set', async () => {
  const { gm, seats, news, hoursLeft } = await byPost();
  await gm.send({ type: 'post', post: { bonusFirst: true } });
  expect(await news()).toEqual([saying('say what they do', FIRST, SECOND)]);
  for (const seat of seats) await seat.send({ type: 'say', text: 'I bow.' });
  expect(await news(20)).toEqual([saying('open the bets', GM)]);
  await gm.send({ type: 'open-bets', round: 1 });
  expect(await news()).toEqual([saying(/Bets are open[\s\S]*to choose/, FIRST, SECOND)]);
  expect(await hoursLeft()).toBe(24);
});

test('while it is paused, whoever becomes due is still called', async () => {
  const { gm, seats, news } = await byPost(SKIRMISH);
  await gm.send({ type: 'post', post: { paused: true } });
  expect(await news()).toEqual([saying('Paused')]);
  await seats[0].move(PASS);
  expect(await news()).toEqual([saying(/Waiting for Peasant.*Paused/, SECOND)]);
});

test('with no deadline it is never paused', async () => {
  const { yard, gm, story } = await byPost();
  const paused = async (post) => (await gm.send({ type: 'post', post })).post.paused;
  expect(await paused({ paused: true })).toBe(true);
  expect(await paused({ deadline: null })).toBe(false);
  expect(await paused({ paused: true })).toBe(false);
  expect((await story()).filter((text) => text.includes('clock'))).toEqual(['The clock is paused.']);

  // As an earlier release could leave it.
  yard.db().run("UPDATE conflicts SET standing = json_set(standing, '$.post.paused', json('true'))");
  await yard.restart();
  expect((await gm.view()).post.paused).toBe(false);
});

test.each([
  ['an undo', { type: 'undo' }, /takes back .*Mirabel/],
  ['a change that voids it', change({ type: 'tokens', side: 0, tokens: 2 }), /Mirabel must choose again/],
  ['a switch to open declaring', { type: 'settings', settings: { declare: 'open' } }, /must choose again/],
  ['the GM’s withdrawal of it', { type: 'withdraw', prompt: 's0-1' }, /Waiting for Mirabel/],
])('a player who has sealed is called again, with the full time, after %s', async (_, command, told) => {
  const { gm, seats, news, hoursLeft } = await byPost();
  await seats[0].move(PROBE);
  await news(20);
  await gm.send(command);
  const [message, ...more] = await news();
  expect([message.content, message.pings[0], more]).toEqual([expect.stringMatching(told), FIRST, []]);
  expect(message.content).not.toMatch(/Probe, bet/);
  expect(await hoursLeft()).toBe(24);
});

test('a change that leaves every question standing calls nobody, and gains no time', async () => {
  const { gm, seats, news, hoursLeft } = await byPost();
  await seats[0].move(PROBE);
  await news(20);
  await gm.send(change({ type: 'roleplay', side: 1, bonus: 1 }));
  await gm.send({ type: 'say', text: 'The duke yawns.' });
  expect(await news()).toEqual([]);
  expect(await hoursLeft()).toBe(4);
});

test('a mob is called again after an undo or a redo in its turn, but not for moves that the GM makes for it', async () => {
  const { gm, seats, news, hoursLeft } = await byPost(SKIRMISH);
  await seats[0].move(PASS);
  await news();
  await gm.post('moves', { prompt: (await gm.view()).seatPrompts[0].id, choice: PASS });
  expect(await news(5)).toEqual([]);
  for (const [type, told] of [
    ['undo', /takes back .*Peasant/],
    ['redo', /restores .*Peasant/],
  ]) {
    await gm.send({ type });
    expect(await hoursLeft()).toBe(24);
    expect(await news(5)).toEqual([saying(told, SECOND)]);
  }
});

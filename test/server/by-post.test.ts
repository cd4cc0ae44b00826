import { expect, test } from 'vitest';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { HOUR, PROBE, SKIRMISH, START, startYard, texts } from './support/yard.js';

const IDS = { 0: '100000000000000000', 1: '111111111111111111', 2: '122222222222222222' };
const DAY = 24 * HOUR;

const INTRIGUE = {
  title: 'The chancellor’s seal',
  rules: { extends: 'wager', maxRounds: 3 },
  sides: [
    {
      name: 'House Corvane',
      stat: 14,
      members: [
        { name: 'Isaude', stats: { Wit: 14, Charm: 9 } },
        { name: 'Tobb', stats: { Wit: 11 } },
      ],
    },
    { name: 'The Bishop', stat: 12 },
  ],
};

test('three weeks of a wager by post, and the fight that follows', async () => {
  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels });
  const post = {
    deadline: { hours: 7 * 24, reminderHours: 24, fallback: 'probe' },
    calendar: { word: 'week', from: 1 },
    channel: CHANNEL,
    discordIds: IDS,
  };
  const { id, links, gm, tv, seats } = await yard.create(INTRIGUE, { post });
  const [isaude, leaked, bishop] = seats;
  let read = 0;
  /** The messages since it was last called. */
  const news = async (hours = 0) => {
    await yard.wait(hours);
    const fresh = discord.messages.slice(read);
    read = discord.messages.length;
    return fresh.map(({ content, allowed_mentions }) => ({ content, pings: allowed_mentions.users }));
  };
  const saying = (text, ...pings) => ({ content: expect.stringContaining(text), pings });

  // Week 1. Isaude plays in one visit, and the Bishop never comes.
  expect(await tv.view()).toMatchObject({
    label: 'week 1',
    deadline: { at: START + 7 * DAY, fallback: 'Whoever has not chosen plays probe, with the least bet.' },
    latestEnd: START + 21 * DAY,
  });
  expect(await news()).toEqual([saying(`<t:${(START + 7 * DAY) / 1_000}:F>`, IDS[0], IDS[2])]);
  const left = await isaude.move(
    { action: 'defend', bet: 2 },
    { narration: 'I call on the queen.', statName: 'charm' },
  );
  await isaude.post('seen', { entry: left.log.at(-1).id });
  expect(await news(6 * 24 - 1)).toEqual([]);
  expect(await news(1)).toEqual([saying('Reminder', IDS[2])]);
  await yard.restart();
  expect(await news(23)).toEqual([]);
  expect(await news(1)).toEqual([saying('The Bishop: Probe, bet 1', IDS[1], IDS[2])]);

  const back = await isaude.view();
  const unread = back.log.filter((entry) => entry.id > back.seen);
  expect(unread.map(({ event }) => event.type)).toEqual(['notice', 'reveal', 'checks', 'tokens', 'round']);
  expect(unread[2].event.checks[0].voice).toMatchObject({ statName: 'Charm', stat: 9 });
  expect(texts({ log: unread }).at(-1)).toBe('Round 2 (week 2)');

  // Week 2. A pause of four days, a leaked link, and a webhook in trouble.
  await yard.wait(48);
  expect(await gm.send({ type: 'post', post: { paused: true } })).toMatchObject({
    deadline: { at: null, left: 5 * DAY },
    latestEnd: null,
  });
  expect(await news()).toEqual([saying('Paused')]);
  await yard.restart();
  expect(await news(4 * 24)).toEqual([]);
  expect(await gm.send({ type: 'post', post: { paused: false } })).toMatchObject({
    deadline: { at: START + 18 * DAY },
    latestEnd: START + 25 * DAY,
  });
  expect(await news()).toEqual([saying('Waiting for Tobb', IDS[1], IDS[2])]);

  const tobb = yard.holder(id, (await gm.post('reissue', { link: 1 })).seats[1].key);
  expect((await leaked.tryGet()).status).toBe(401);
  discord.script.push({ status: 429, answer: { retry_after: 64.57 } }, { status: 500 });
  const sent = discord.requests.length;
  await tobb.move(PROBE);
  expect((await bishop.move(PROBE)).label).toBe('week 3');
  await yard.wait(0);
  for (const [milliseconds, tries] of [
    [64_569, 1],
    [1, 2],
    [9_999, 2],
  ]) {
    yard.clock.now += milliseconds;
    expect(await news()).toEqual([]);
    expect(discord.requests.length - sent).toBe(tries);
  }
  await yard.restart();
  yard.clock.now += 1;
  expect(await news()).toEqual([saying('Round 3', IDS[0], IDS[2])]);

  // Week 3. The server is down across the reminder and the deadline.
  await bishop.move(PROBE);
  await yard.restart(() => {
    yard.clock.now = START + 21 * DAY;
  });
  expect(await news()).toEqual([saying('deadline')]);
  await yard.restart();
  expect(await news(24)).toEqual([]);
  const ended = await gm.view();
  expect(ended).toMatchObject({ round: 3, result: expect.any(String), deadline: null });
  const { log } = await gm.get('log');
  expect(log.filter(({ event }) => event.notice === 'deadline')).toHaveLength(2);
  expect(log.filter(({ event }) => event.type === 'reveal')).toHaveLength(3);

  // The fight. Tobb leaves orders, so it never waits for him again.
  const fight = yard.seated(await gm.post('next', { scenario: SKIRMISH }));
  expect(fight.seats[0].key).toBe(tobb.key);
  expect(await news()).toEqual([saying('Waiting for Tobb', IDS[1])]);
  await fight.seats[0].send({ type: 'orders', seat: 0, orders: { habit: 'focus', lastRound: null } });
  let rounds = 0;
  for (let view = await fight.tv.view(); !view.result; view = await fight.tv.view()) {
    expect(view.seats.map(({ status }) => status)).toEqual(['idle', 'due']);
    expect(await news(2)).toEqual([saying('Waiting for Peasant')]);
    await fight.seats[1].send({
      type: 'orders',
      seat: 1,
      orders: { habit: 'spread', lastRound: view.round },
    });
    rounds++;
  }
  expect(rounds).toBeGreaterThan(1);
  expect(await news()).toHaveLength(1);

  const everything = JSON.stringify(discord.requests.map(({ body }) => body));
  for (const secret of [
    links.gmKey,
    links.spectatorKey,
    tobb.key,
    ...seats.map(({ key }) => key),
    CHANNEL.code,
  ])
    expect(everything).not.toContain(secret);
  expect(yard.db().all('SELECT * FROM outbox')).toEqual([]);
  expect(yard.warnings).toEqual(['Channel "tavern" answered 500. Trying again in 10 s.']);
});

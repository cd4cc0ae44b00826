import { expect, test } from 'vitest';
import { ATTACK, HOUR, PROBE, SKIRMISH, START, startYard, texts, WAGER } from './support/yard.js';

const DAILY = { deadline: { hours: 24, fallback: 'Probe' } };
const withRules = (rules) => ({ ...WAGER, rules: { ...WAGER.rules, ...rules } });
const misses = (view) => texts(view).filter((text) => text.startsWith('The deadline')).length;

test('taking a choice back gains no time, and an undo gives the full time again', async () => {
  const yard = await startYard();
  const { seats, gm } = await yard.create(WAGER, { post: DAILY });
  await yard.wait(20);
  const { sealed } = await seats[0].move(ATTACK);
  expect((await seats[0].send({ type: 'withdraw', prompt: sealed[0].prompt })).deadline.at).toBe(
    START + 24 * HOUR,
  );
  for (const seat of seats) await seat.move(PROBE);
  await yard.wait(20);
  expect(await gm.send({ type: 'undo' })).toMatchObject({ round: 1, deadline: { at: START + 64 * HOUR } });
});

test('a deadline fires at its moment and not before', async () => {
  const yard = await startYard();
  const { gm } = await yard.create(WAGER, { post: DAILY });
  yard.clock.now = START + 24 * HOUR - 1;
  await yard.wait(0);
  expect(misses(await gm.view())).toBe(0);
  yard.clock.now++;
  await yard.wait(0);
  expect(misses(await gm.view())).toBe(1);
});

test.each([
  [{}, {}, {}],
  [{}, { dice: 'typed' }, {}],
  [{}, { declare: 'open' }, { bonusFirst: true }],
  [{ order: 'roll-first' }, {}, { bonusFirst: true }],
])('a wager that nobody plays ends at the latest date shown (%j %j %j)', async (rules, settings, post) => {
  const yard = await startYard();
  const { gm, tv } = await yard.create(withRules({ maxRounds: 3, ...rules }), {
    settings,
    post: { ...DAILY, ...post },
  });
  const { latestEnd } = await tv.view();
  for (let view = await tv.view(); !view.result; view = await tv.view()) {
    expect(view.latestEnd).toBe(latestEnd);
    // With nobody there at all, it would be paused.
    await gm.send({ type: 'say', text: 'Is anyone there?' });
    await yard.wait(24);
  }
  expect(yard.clock.now).toBe(latestEnd);
});

test('a mob that misses its turn acts as one', async () => {
  const yard = await startYard();
  const { seats } = await yard.create(SKIRMISH, { post: { deadline: { hours: 24, fallback: 'pass' } } });
  await seats[0].move({ action: 'pass' });
  expect((await seats[1].view()).deadline.fallback).toBe('The fighters whose turn it is pass.');
  await yard.wait(24);
  const view = await seats[0].view();
  expect(view).toMatchObject({ round: 2, prompt: { kind: 'turn' } });
  expect(view.log.filter(({ event }) => event.type === 'pass')).toHaveLength(4);
  expect(misses(view)).toBe(1);
});

test('with the bonus first, bets wait for the GM in every round', async () => {
  const { seats, gm } = await (await startYard()).create(WAGER);
  const early = (await seats[0].view()).prompt.id;
  await gm.send({ type: 'post', post: { bonusFirst: true } });
  const spoken = await seats[0].send({ type: 'say', text: 'I flatter the duke.' });
  expect(spoken).toMatchObject({ prompt: null, gate: { narrated: [true, false] } });
  expect(spoken.seats.map(({ status }) => status)).toEqual(['idle', 'due']);
  expect((await seats[0].tryPost('moves', { prompt: early, choice: PROBE })).status).toBe(409);

  await gm.send({ type: 'change', change: { type: 'roleplay', side: 0, bonus: 2 } });
  await gm.send({ type: 'open-bets', round: 1 });
  expect((await seats[0].move(PROBE)).sides[0].roleplay).toBe(2);
  await seats[1].move(PROBE);
  const doubleTap = await gm.send({ type: 'open-bets', round: 1 });
  expect(doubleTap).toMatchObject({ round: 2, gate: { narrated: [false, false] }, seatPrompts: [] });
});

test('the next conflict keeps the timing, and stops the last one’s clock', async () => {
  const yard = await startYard();
  const first = await yard.create(WAGER, { post: DAILY });
  const brawl = yard.seated(await first.gm.post('next', { scenario: SKIRMISH }));
  await yard.wait(24);
  expect([misses(await first.gm.view()), misses(await brawl.gm.view())]).toEqual([0, 1]);
});

test.each([
  [{ deadline: { hours: 0 } }, 'at least a second'],
  [{ deadline: { hours: 9_000 } }, 'limit of a year'],
  [{ deadline: { hours: 2, reminderHours: 2 } }, 'less than 2 hours'],
  [{ deadline: { hours: 2, fallback: 'all in' } }, 'Pick defend, attack'],
  [{ discordIds: { 0: '@mirabel' } }, '17 to 20 digits'],
  [{ discordIds: { 2: '123456789012345678' } }, 'no seat 2'],
  [{ channel: { name: 'tavern', code: 'guess' } }, 'No channel has that name and code'],
  [{ channel: { name: 'tavern', code: 'guess', url: 'mine' } }, '"url"'],
])('%j is refused', async (post, reason) => {
  const { status, body } = await (await startYard()).call('POST', 'conflicts', {
    body: { scenario: WAGER, post },
  });
  expect([400, 403, 422]).toContain(status);
  expect(body.error.message).toContain(reason);
});

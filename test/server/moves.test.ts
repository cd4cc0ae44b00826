import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseRecord } from '../../src/match/record.js';
import { ATTACK, eventually, PROBE, SKIRMISH, startYard, texts, WAGER } from './support/yard.js';

test('a scenario, as data or as YAML, gives a seat for each side, member or entry', async () => {
  const yard = await startYard();
  const names = async (scenario) => (await yard.create(scenario)).links.seats.map(({ name }) => name);
  expect(await names(WAGER)).toEqual(['Mirabel', 'Tobb']);
  expect(await names(SKIRMISH)).toEqual(['Tobb', 'Peasant']);
  const party =
    'rules: Wager\nsides:\n- {stat: 9, members: [{name: A, stats: {Wit: 9}}, {name: B, stats: {Wit: 8}}]}\n- {name: C, stat: 9}';
  expect(await names(party)).toEqual(['A', 'B', 'C']);
});

test('the server never reads a path that it was sent', async () => {
  const yard = await startYard();
  const scenario = { ...SKIRMISH, rules: { extends: './examples/rules/void-marines.yaml' } };
  expect((await yard.call('POST', 'conflicts', { body: { scenario } })).status).toBe(400);
});

test('two simultaneous moves are both taken, and each double tap counts once', async () => {
  const { seats, gm } = await (await startYard()).create(WAGER);
  for (let round = 1; round <= 10; round++) {
    const moves = await Promise.all(
      seats.map(async (seat) => ({ prompt: (await seat.view()).prompt.id, choice: PROBE, narration: 'Ha' })),
    );
    const answers = await Promise.all([0, 1, 0, 1].map((seat) => seats[seat].tryPost('moves', moves[seat])));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    expect((await gm.view()).round).toBe(round + 1);
  }
  expect((await gm.get('record')).inputs.filter(({ type }) => type === 'say')).toHaveLength(20);
});

test('a prompt outlives the other move and a restart, and dies on withdrawal or undo', async () => {
  const yard = await startYard();
  const { seats, gm } = await yard.create(WAGER);
  const promptOf = async (seat) => (await seats[seat].view()).prompt.id;
  const answer = async (seat, prompt, choice) =>
    (await seats[seat].tryPost('moves', { prompt, choice })).status;
  const [first, second] = [await promptOf(0), await promptOf(1)];

  await seats[0].move(ATTACK);
  expect(await answer(0, first, PROBE)).toBe(409);
  await seats[0].send({ type: 'withdraw', prompt: first });
  const again = await promptOf(0);
  expect(again).not.toBe(first);
  await seats[0].move(PROBE);
  await yard.restart();
  expect((await seats[0].view()).sealed).toEqual([
    { seat: 0, prompt: again, choice: PROBE, canWithdraw: true },
  ]);
  expect(await answer(1, second, PROBE)).toBe(200);

  const revealed = await gm.view();
  await yard.restart();
  expect(await answer(1, second, PROBE)).toBe(200);
  expect(await answer(1, second, ATTACK)).toBe(409);
  expect(await gm.view()).toEqual(revealed);

  const later = await promptOf(1);
  await gm.send({ type: 'undo' });
  expect([second, later]).not.toContain(await promptOf(1));
  expect(await answer(1, later, PROBE)).toBe(409);
});

test('a move sent again with other words or another stat is refused, not dropped in silence', async () => {
  const { seats, gm } = await (await startYard()).create(WAGER);
  const move = {
    prompt: (await seats[0].view()).prompt.id,
    choice: PROBE,
    narration: 'Ha',
    statName: 'Wit',
    stat: 9,
  };
  const statuses = [];
  for (const more of [{}, {}, { narration: 'Ho' }, { stat: 10 }, { statName: 'Luck' }])
    statuses.push((await gm.tryPost('moves', { ...move, ...more })).status);
  expect(statuses).toEqual([200, 200, 409, 409, 409]);
});

test('a command sent again with its Idempotency-Key counts once, even after a restart', async () => {
  const yard = await startYard();
  const { gm, seats } = await yard.create(WAGER);
  const say = (who) => who.tryPost('commands', { type: 'say', text: 'Hush' }, { 'Idempotency-Key': 'a' });
  await say(gm);
  await yard.restart();
  expect((await say(gm)).status).toBe(200);
  await say(seats[0]);
  expect(texts(await gm.view()).slice(1)).toEqual(['GM: Hush', 'Mirabel: Hush']);
});

test('an illegal choice gets 422, and none of that visit is kept', async () => {
  const { seats } = await (await startYard()).create(WAGER);
  const before = await seats[0].view();
  for (const more of [
    { choice: { action: 'attack', bet: 5 } },
    { choice: { action: 'dance', bet: 1 } },
    { choice: 7 },
    { statName: 'Luck' },
  ]) {
    const { status, body } = await seats[0].tryPost('moves', {
      prompt: before.prompt.id,
      choice: ATTACK,
      narration: 'Hm',
      ...more,
    });
    expect([status, body.error.code]).toEqual([422, more.choice ? 'illegal-choice' : 'illegal-change']);
  }
  expect(await seats[0].view()).toEqual(before);
});

test('the GM moves for a seat, and a player can neither move for another nor undo', async () => {
  const { seats, gm } = await (await startYard()).create(WAGER);
  const prompt = (await seats[1].view()).prompt.id;
  expect((await seats[0].tryPost('moves', { prompt, choice: ATTACK })).status).toBe(403);
  await gm.post('moves', { prompt, choice: PROBE, seat: 1 });
  await seats[0].move(PROBE);
  expect((await seats[0].tryPost('commands', { type: 'undo' })).status).toBe(403);
  expect((await gm.view()).round).toBe(2);
});

test('a stream starts with the present view, on every device, and misses no change', async () => {
  const { seats } = await (await startYard()).create(WAGER);
  await seats[0].move(PROBE);
  const devices = [await seats[0].stream(), await seats[0].stream()];
  await seats[1].move(PROBE);
  const now = await seats[0].view();
  for (const { views } of devices) {
    expect(views[0].sealed[0].choice).toEqual(PROBE);
    await eventually(() => expect(views.at(-1)).toEqual(now));
  }
});

test('the log pages back to its first entry, and on to its last, with no gap', async () => {
  const { gm, tv } = await (await startYard()).create(WAGER);
  for (let post = 0; post < 140; post++) await gm.send({ type: 'say', text: `Post ${post}` });
  let { log } = await tv.view();
  while (log[0].id > 1) log = [...(await tv.get(`log?before=${log[0].id}`)).log, ...log];
  expect(log.map(({ id }) => id)).toEqual(Array.from({ length: 141 }, (_, index) => index + 1));
  const page = async (query) => (await tv.get(`log?${query}`)).log;
  expect(await page('after=0')).toEqual(log.slice(0, 100));
  expect(await page('after=100')).toEqual(log.slice(100));
  expect(await page('after=141')).toEqual([]);
  expect(await page('after=7&before=10')).toEqual(log.slice(7, 9));
  for (const query of ['before=soon', 'after=-1']) expect((await tv.tryGet(`log?${query}`)).status).toBe(400);
});

test('a record exports with no sealed pick, and plays on at another server', async () => {
  const { seats, gm } = await (await startYard()).create(WAGER);
  for (const seat of seats) await seat.move(PROBE);
  await seats[0].move({ action: 'all-out-attack', bet: 3 });
  const { text } = await gm.tryGet('record');
  expect(parseRecord(text).sealed).toEqual([null, null]);

  const other = await startYard();
  const copy = other.seated(await other.must('POST', 'imports', { body: `\ufeff${text}` }));
  expect(await copy.tv.get('markdown')).toBe(await gm.get('markdown'));
  for (const seat of copy.seats) await seat.move(PROBE);
  expect((await copy.gm.view()).round).toBe(3);
});

test('no key is stored', async () => {
  const yard = await startYard();
  const { links } = await yard.create(WAGER);
  await yard.stop();
  const stored = readdirSync(yard.data)
    .map((file) => readFileSync(join(yard.data, file), 'latin1'))
    .join();
  expect(stored).toContain('Mirabel');
  for (const key of [links.gmKey, links.spectatorKey, ...links.seats.map(({ key }) => key)]) {
    expect(key).toMatch(/^[\w-]{32}$/);
    expect(stored).not.toContain(key);
  }
});

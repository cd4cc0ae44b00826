import 'fake-indexeddb/auto';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { localService } from '../../src/web/service/local.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, HOUR, PROBE, SKIRMISH, startYard, WAGER } from './support/yard.js';

const MIRABEL = '100000000000000000';
const fight = (...sides) => ({
  rules: 'skirmish',
  sides: sides.map((names) => ({
    fighters: names.map((name) => ({ name, initiative: name === 'Ann' ? 9 : 0 })),
  })),
});
const playersOf = async ({ tv }) => (await tv.view()).seats.map(({ player }) => player);

test('a player who sat one out is seated again under another name, with their Discord id', async () => {
  const yard = await startYard();
  const first = await yard.create(WAGER, { post: { discordIds: { 0: MIRABEL } } });
  const brawl = yard.seated(await first.gm.post('next', { scenario: SKIRMISH }));
  expect((await brawl.gm.get('links')).links).toEqual([
    { name: 'Mirabel', seat: null, key: first.seats[0].key },
    { name: 'Tobb', seat: 0, key: first.seats[1].key },
    { name: 'Peasant', seat: 1, key: brawl.seats[1].key },
  ]);

  await yard.restart();
  const third = yard.seated(await brawl.gm.post('next', { scenario: fight(['Ann'], ['Bo']), links: [1, 0] }));
  expect(third.links.links.map(({ name, seat }) => [name, seat])).toEqual([
    ['Bo', 1],
    ['Ann', 0],
    ['Peasant', null],
  ]);
  expect((await yard.holder(third.id, first.seats[0].key).view()).role).toBe(1);
  expect((await third.gm.view()).notices.discordIds).toEqual({ 1: MIRABEL });
});

test('links that cannot be followed are refused, and nothing starts', async () => {
  const { gm } = await (await startYard()).create(WAGER);
  for (const [more, reason] of [
    [{ links: [0, 1], seats: [0, 1] }, 'not both'],
    [{ links: [0, 1, null] }, 'There is no link 2'],
    [{ links: [0, 2] }, 'There is no seat 2'],
  ]) {
    const { status, body } = await gm.tryPost('next', { scenario: WAGER, ...more });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(reason)]);
  }
  expect((await gm.view()).next).toBe(null);
});

test('the computer keeps its seats and its side, unless the GM says who plays', async () => {
  const yard = await startYard();
  const [PERSON, COMPUTER, EASY] = ['person', 'computer', 'easy'];
  for (const [next, players] of [
    [{ scenario: fight(['Ann', 'Dog', 'Cy'], ['Ogre', 'Rat']) }, [PERSON, COMPUTER, PERSON, EASY, EASY]],
    [{ scenario: fight(['Ogre'], ['Ann']) }, [EASY, PERSON]],
    [{ scenario: fight(['Eve'], ['Ogre']) }, [PERSON, EASY]],
    [{ scenario: fight(['Ann'], ['Ogre']), links: [1, 1, 0] }, [EASY, PERSON]],
    [{ scenario: fight(['Ann'], ['Wolf']), players: [] }, [PERSON, PERSON]],
  ]) {
    const { gm } = await yard.create(fight(['Ann', 'Dog'], ['Wolf']), { players: [PERSON, COMPUTER, EASY] });
    expect(await playersOf(yard.seated(await gm.post('next', next))), JSON.stringify(next)).toEqual(players);
  }
});

test('a link that the GM leaves watching is not seated by its name', async () => {
  const yard = await startYard();
  const first = await yard.create(WAGER);
  const { links } = await first.gm.post('next', { scenario: WAGER, links: [null, 1] });
  expect(links.map(({ seat }) => seat)).toEqual([null, 1, 0]);
});

test('an abandoned conflict takes nothing and sends nothing, until the next one is deleted', async () => {
  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels });
  const first = await yard.create(WAGER, { post: { deadline: { hours: 24 }, channel: CHANNEL } });
  const prompts = (await first.gm.view()).seatPrompts.map(({ id }) => id);
  await first.seats[0].move(PROBE);
  await yard.wait(10);
  const next = yard.seated(await first.gm.post('next', { scenario: SKIRMISH, post: { channel: null } }));
  await yard.restart();
  await yard.wait(48);

  expect(discord.messages).toHaveLength(1);
  for (const reader of [first.gm, first.tv, ...first.seats])
    expect(await reader.view()).toMatchObject({
      stopped: { cause: 'abandoned', text: expect.stringContaining('moved on') },
      round: 1,
      prompt: null,
      seatPrompts: [],
      sealed: [],
      undo: null,
      deadline: null,
      seats: [{ status: 'idle' }, { status: 'idle' }],
    });
  const answers = [
    await first.seats[1].tryPost('moves', { prompt: prompts[1], choice: PROBE }),
    await first.gm.tryPost('commands', { type: 'undo' }),
    await first.gm.tryPost('commands', { type: 'post', post: { paused: false } }),
    // The move that it took before is still safe to send again.
    await first.seats[0].tryPost('moves', { prompt: prompts[0], choice: PROBE }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([409, 409, 409, 200]);

  await next.gm.tryDelete();
  expect(await first.gm.view()).toMatchObject({ stopped: null, deadline: { at: null, left: 14 * HOUR } });
  expect((await first.seats[1].move(PROBE)).round).toBe(2);
});

describe('the computer stops in an abandoned conflict, and plays on if the next is deleted', () => {
  const scenario = { ...WAGER, rules: { extends: 'wager', cap: 8, maxRounds: 1 } };
  const players = ['computer', 'computer'];
  function slowAnalyst() {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const choose = vi.fn(() => released.then(() => ({ choice: PROBE, simplified: false })));
    return { choose, release };
  }

  test('on a server', async () => {
    const analyst = slowAnalyst();
    const yard = await startYard({ analyst });
    const first = await yard.create(scenario, { players });
    await eventually(() => expect(analyst.choose).toHaveBeenCalled());
    const next = yard.seated(await first.gm.post('next', { scenario, players: [] }));
    const { revision } = await first.tv.view();
    analyst.release();
    await yard.wait(1);
    expect(await first.tv.view()).toMatchObject({ revision, result: null });
    await next.gm.tryDelete();
    await yard.wait(0);
    await eventually(async () => expect((await first.tv.view()).result).not.toBe(null));
  });

  test('in a browser', async () => {
    const analyst = slowAnalyst();
    const service = localService(analyst, 'abandoned');
    const { id, gmKey: key } = await service.create({ scenario, players });
    await eventually(() => expect(analyst.choose).toHaveBeenCalled());
    const next = await service.next({ id, key }, { scenario, players: [] });
    const { revision } = await service.view({ id, key });
    const views = [];
    onTestFinished(service.watch({ id, key }, { onView: (view) => views.push(view) }));
    analyst.release();
    await expect(service.send({ id, key }, { type: 'say', text: 'Hm.' })).rejects.toThrow('already follows');
    expect(await service.view({ id, key })).toMatchObject({ revision, stopped: { cause: 'abandoned' } });
    await service.remove({ id: next.id, key });
    await eventually(() => expect(views.at(-1).result).not.toBe(null));
  });
});

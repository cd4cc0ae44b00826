import { expect, test } from 'vitest';
import { ATTACK, PROBE, SKIRMISH, startYard, texts, WAGER } from './support/yard.js';

const UNDO = { type: 'undo' };
const REDO = { type: 'redo' };

test('undo and redo say what they will do, and hold across a restart with the same dice', async () => {
  const yard = await startYard();
  const { gm, seats, tv } = await yard.create(WAGER);
  expect(await gm.view()).toMatchObject({ undo: null, redo: null, canUndo: false });
  for (const seat of seats) await seat.move(ATTACK);
  const { sides, log } = await tv.view();
  await seats[0].move(PROBE);

  expect((await gm.send(UNDO)).round).toBe(2);
  expect(await gm.send(UNDO)).toMatchObject({ round: 1, undo: null });
  await yard.restart();
  expect((await gm.view()).redo).toEqual({ text: 'Restore both choices of round 1 and the roll' });
  expect((await seats[0].tryPost('commands', REDO)).status).toBe(403);
  const redone = await gm.send(REDO);
  const rolls = (entries) => entries.filter(({ event }) => event.type === 'checks');
  const [{ event }] = rolls(log);
  expect(rolls(redone.log)).toMatchObject([
    { event, undone: true },
    { event, undone: false },
  ]);
  expect(redone.sides).toEqual(sides);

  await gm.send(REDO);
  expect((await seats[0].view()).sealed).toMatchObject([{ choice: PROBE }]);
  expect((await gm.tryPost('commands', REDO)).status).toBe(422);
});

test('what a missed deadline played is undone by itself', async () => {
  const yard = await startYard();
  const { gm, seats } = await yard.create(WAGER, { post: { deadline: { hours: 1, fallback: 'probe' } } });
  for (const seat of seats) await seat.move(PROBE);
  await yard.wait(1);
  expect((await gm.view()).round).toBe(3);
  const undone = await gm.send(UNDO);
  expect(undone.round).toBe(2);
  expect(texts(undone).at(-1)).toBe('Mirabel and Tobb must choose again.');
});

test('a latecomer who is undone watches, and has their seat again when brought back', async () => {
  const yard = await startYard();
  const { gm, id } = await yard.create(SKIRMISH);
  const join = (troop) => gm.send({ type: 'change', change: { type: 'reinforce', side: 0, troop } });
  await join({ name: 'Isaude' });
  const phone = yard.holder(id, (await gm.get('links')).seats[2].key);
  const roleAfter = async (deed) => (await deed) && (await phone.view()).role;

  expect(await roleAfter(gm.send(UNDO))).toBe('spectator');
  expect(await roleAfter(gm.send(REDO))).toBe(2);
  await gm.send(UNDO);
  // Whoever takes the seat's number is not hers to play, or to read.
  expect(await roleAfter(join({ name: 'Assassin', hidden: true }))).toBe('spectator');
  expect(await roleAfter(join({ name: 'Isaude', weapon: 'dagger' }))).toBe(3);
});

test('a latecomer’s Discord id follows them through an undo, and does not pass to whoever gets their seat', async () => {
  const { gm } = await (await startYard()).create(SKIRMISH);
  const join = (name) => gm.send({ type: 'change', change: { type: 'reinforce', side: 0, troop: { name } } });
  const ISAUDE = '123456789012345678';
  await join('Isaude');
  await gm.send({ type: 'post', post: { discordIds: { 2: ISAUDE } } });
  await gm.send(UNDO);
  expect((await join('Assassin')).notices.discordIds).toEqual({});
  expect((await join('Isaude')).notices.discordIds).toEqual({ 3: ISAUDE });
});

test('by post, a player whose seal came back with an undo is not named as late', async () => {
  const yard = await startYard();
  const { gm, seats, tv } = await yard.create(WAGER, { post: { deadline: { hours: 1 } } });
  await seats[0].move(PROBE);
  await gm.send({ type: 'change', change: { type: 'concede', side: 1 } });
  await yard.restart();
  await gm.send(UNDO);
  await yard.wait(1);
  const story = texts(await tv.view());
  expect(story).toContain('The deadline has passed for Tobb.');
  expect(story).toContain(`Mirabel: Probe, bet ${PROBE.bet}.`);
});

test('a missed deadline strikes to subdue for a seat that has chosen to', async () => {
  const yard = await startYard();
  const { gm } = await yard.create(SKIRMISH, { post: { deadline: { hours: 1 } } });
  const [{ seat }] = (await gm.view()).seatPrompts;
  await gm.send({ type: 'subdue', seat, on: true });
  await yard.wait(1);
  const { log } = await gm.view();
  expect(log.find(({ event }) => event.type === 'attack').event.subdue).toBe(true);
});

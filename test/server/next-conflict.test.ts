import { expect, test } from 'vitest';
import { SKIRMISH, startYard, WAGER } from './support/yard.js';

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

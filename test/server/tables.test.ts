import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseIn } from '../../src/server/data.js';
import { eventually, PROBE, SKIRMISH, startYard, WAGER } from './support/yard.js';

const roleIn = async (yard, { id }, { key }) => (await yard.holder(id, key).view()).role;

test('every link follows to the next conflict, by name or as the GM says', async () => {
  const yard = await startYard();
  const first = await yard.create(WAGER, { settings: { advice: true } });
  const [mirabel, tobb] = first.seats;
  const stream = await tobb.stream();

  const brawl = yard.seated(await first.gm.post('next', { scenario: SKIRMISH }));
  await eventually(() => expect(stream.views.at(-1).next).toBe(brawl.id));
  expect(brawl.links).toMatchObject({ gmKey: first.gm.key, spectatorKey: first.tv.key });
  expect([await roleIn(yard, brawl, mirabel), await roleIn(yard, brawl, tobb)]).toEqual(['spectator', 0]);
  expect(await roleIn(yard, first, brawl.seats[1])).toBe('spectator');
  expect(await brawl.gm.view()).toMatchObject({ previous: first.id, settings: { advice: true } });
  expect((await first.gm.tryPost('next', { scenario: SKIRMISH })).status).toBe(409);

  const rematch = await brawl.gm.post('next', { scenario: WAGER, seats: [1, 1] });
  await yard.restart();
  const roles = await Promise.all([mirabel, tobb, brawl.seats[1]].map((link) => roleIn(yard, rematch, link)));
  expect(roles).toEqual([0, 1, 1]);
  const table = await yard.must('GET', 'table', { key: mirabel.key });
  expect(table).toMatchObject({ holder: 'player', current: rematch.id });
  expect(table.conflicts.map(({ system }) => system)).toEqual(['wager', 'skirmish', 'wager']);
});

test('a reissued link stops at once, and its seat keeps its sealed choice', async () => {
  const yard = await startYard();
  const { id, gm, seats } = await yard.create(WAGER);
  const streams = [await seats[0].stream(), await seats[1].stream()];
  await seats[0].move(PROBE);
  const links = await gm.post('reissue', { link: 0 });

  await eventually(() => expect(streams[0]).toMatchObject({ ended: true, error: { code: 'wrong-key' } }));
  expect(streams[1].ended).toBe(false);
  await yard.restart();
  expect((await seats[0].tryGet()).status).toBe(401);
  expect((await yard.holder(id, links.seats[0].key).view()).sealed[0].choice).toEqual(PROBE);
  expect(links.seats[1].key).toBe(seats[1].key);
  expect(await gm.get('links')).toEqual(links);
});

test('reissuing the GM’s link replaces every key', async () => {
  const yard = await startYard();
  const old = await yard.create(WAGER);
  const fresh = yard.seated(await old.gm.post('reissue', { link: 'gm' }));
  const statuses = ({ gm, tv, seats }) =>
    Promise.all([gm, tv, ...seats].map(async (each) => (await each.tryGet()).status));
  expect(await statuses(old)).toEqual([401, 401, 401, 401]);
  expect(await statuses(fresh)).toEqual([200, 200, 200, 200]);
});

test('reinforcements get a link, which does not pass to others after an undo', async () => {
  const yard = await startYard();
  const table = await yard.create(SKIRMISH);
  const reinforce = async (troop) => {
    await table.gm.send({ type: 'change', change: { type: 'reinforce', side: 0, troop } });
    return (await table.gm.get('links')).seats[2];
  };
  const ally = await reinforce({ name: 'Ally' });
  expect(await roleIn(yard, table, ally)).toBe(2);
  await table.gm.send({ type: 'undo' });
  const spy = await reinforce({ name: 'Spy', hidden: true });
  expect([await roleIn(yard, table, ally), await roleIn(yard, table, spy)]).toEqual(['spectator', 2]);
});

test('deleting leaves no trace, and the links last until the table’s last conflict goes', async () => {
  const yard = await startYard();
  const first = await yard.create(WAGER);
  await first.gm.send({ type: 'say', text: 'The duke is a fraud' });
  const second = yard.seated(await first.gm.post('next', { scenario: SKIRMISH }));
  const stream = await first.tv.stream();

  expect((await first.gm.tryDelete()).status).toBe(200);
  await eventually(() => expect(stream.error?.code).toBe('not-found'));
  expect((await first.gm.tryGet()).status).toBe(404);
  expect((await second.tv.view()).previous).toBe(null);
  await yard.restart(() => expect(readFileSync(databaseIn(yard.data), 'latin1')).not.toContain('fraud'));

  await second.gm.tryDelete();
  expect((await yard.call('GET', 'table', { key: second.gm.key })).status).toBe(401);
  for (const table of ['tables', 'keys', 'conflicts', 'scenarios', 'inputs'])
    expect(yard.db().all(`SELECT * FROM ${table}`)).toEqual([]);
});

import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MB } from '../../src/server/limits.js';
import { eventually, PROBE, startYard, WAGER } from './support/yard.js';

// The bounds on all tables together. bench/server/limits.js measures the same at full size.

const SAY = { type: 'say', text: 'x'.repeat(10_000) };
const MINUTE = 1 / 60;

/** Imports a record of long narrations. Each is 10 KB on disk, and counts as about 40 KB of memory. */
async function importer(yard) {
  const record = await (await yard.create(WAGER)).gm.get('record');
  const tryImport = (narrations) =>
    yard.call('POST', 'imports', {
      body: { ...record, inputs: Array(narrations).fill({ ...SAY, seat: null, by: 'gm' }) },
    });
  return { tryImport, imported: async (narrations) => yard.seated((await tryImport(narrations)).body) };
}

const refusal = ({ status, body }) => [status, body.error?.message];
const NO_MEMORY = [429, expect.stringContaining('memory is taken up by other conflicts')];

test('watched conflicts can take only so much memory, and other tables play on', async () => {
  const yard = await startYard({ maxMemory: 16 * MB });
  const { tryImport, imported } = await importer(yard);
  const ours = await yard.create(WAGER);
  const [first, second, third] = [await imported(150), await imported(150), await imported(150)];
  const streams = [await first.tv.stream(), await second.tv.stream()];
  await yard.wait(1);

  const refused = await tryImport(150);
  expect([...refusal(refused), refused.headers.get('Retry-After')]).toEqual([...NO_MEMORY, '10']);
  expect(refusal(await third.gm.tryGet())).toEqual(NO_MEMORY);
  await ours.seats[0].move(PROBE);
  await first.seats[0].move(PROBE);
  await (await yard.create(WAGER)).seats[0].move(PROBE);
  expect(streams.map(({ ended }) => ended)).toEqual([false, false]);

  // One that nobody is using makes way, and is whole when it is next opened.
  streams[0].close();
  await eventually(async () => {
    await yard.wait(MINUTE);
    expect((await third.gm.tryGet()).status).toBe(200);
  });
  await yard.wait(MINUTE);
  expect((await first.seats[0].view()).sealed).toHaveLength(1);
  expect(yard.warnings).toEqual([]);
});

test('when play takes the memory past its limit, the largest conflict waits, and loses nothing', async () => {
  const yard = await startYard({ maxMemory: 8 * MB });
  const large = await (await importer(yard)).imported(160);
  const stream = await large.tv.stream();
  const ours = await yard.create(WAGER);
  const watching = await ours.tv.stream();
  for (let said = 0; said < 50; said++) await ours.gm.send(SAY);
  await eventually(() => expect(stream).toMatchObject({ ended: true, error: null }));
  expect(refusal(await large.tv.tryGet())).toEqual(NO_MEMORY);
  expect(watching.ended).toBe(false);

  await ours.gm.tryDelete();
  expect(await large.tv.view()).toEqual(stream.views[0]);
});

test('an ordinary table opens even when larger ones have all the memory', async () => {
  const yard = await startYard({ maxMemory: 8 * MB });
  const { imported } = await importer(yard);
  const [ours, large, middling] = [await imported(30), await imported(170), await imported(20)];
  const streams = [await large.tv.stream(), await middling.tv.stream()];
  await ours.seats[0].move(PROBE);
  await eventually(() => expect(streams.map(({ ended }) => ended)).toEqual([true, false]));
});

test('a conflict that the memory could never hold says what to raise, and can be deleted', async () => {
  const yard = await startYard();
  const { tryImport, imported } = await importer(yard);
  const { gm } = await imported(150);
  await yard.restart(undefined, { maxMemory: 4 * MB });
  const tooLong = [422, expect.stringContaining('raise --max-memory from 4 MB')];
  expect([refusal(await gm.tryGet()), refusal(await tryImport(150))]).toEqual([tooLong, tooLong]);
  expect((await gm.tryDelete()).status).toBe(200);
});

test('as the storage fills, new things stop first, then large ones, and play last', async () => {
  const yard = await startYard({ maxStorage: 4 * MB });
  const { tryImport, imported } = await importer(yard);
  const [ours, long] = [await yard.create(WAGER), await imported(30)];
  const others = await Promise.all(Array.from({ length: 5 }, () => yard.create(WAGER)));
  const { gmKey: key } = await yard.must('POST', 'campaigns', { body: { name: 'Ours' } });
  const edit = (edits) => yard.call('POST', 'campaign/edits', { key, body: { edits } });
  const creature = (id) => ({ kind: 'creature', id: `${id}`, data: { name: `${id}`.padEnd(150, 'x') } });
  const bestiary = Array.from({ length: 200 }, (_, id) => creature(`p${id}`));
  const full = (what) => [
    503,
    expect.stringMatching(`too full for ${what}.*tiltyard prune.*--max-storage from 4 MB`),
  ];
  const fill = async ({ gm }) => {
    for (;;) {
      const answer = await gm.tryPost('commands', SAY);
      if (answer.status !== 200) return refusal(answer);
    }
  };

  await imported(140);
  expect(refusal(await tryImport(60))).toEqual(full('new tables'));
  for (let said = 0; said < 30; said++) await long.gm.send(SAY);
  for (const [path, body] of [
    ['conflicts', { scenario: WAGER }],
    ['campaigns', { name: 'Theirs' }],
    ['campaigns/imports', await yard.must('GET', 'campaign/file', { key })],
  ])
    expect(refusal(await yard.call('POST', path, { body })), path).toEqual(full('new tables'));
  const next = yard.seated(await ours.gm.post('next', { scenario: WAGER }));

  expect(await fill(long)).toEqual(full('next conflicts'));
  await others[0].gm.send(SAY);
  await others[0].gm.send(SAY);
  expect(refusal(await next.gm.tryPost('next', { scenario: WAGER }))).toEqual(full('next conflicts'));
  expect(refusal(await edit(bestiary))).toEqual(full('next conflicts, large edits'));
  const { entries } = await yard.must('POST', 'campaign/edits', { key, body: { edits: [creature('a')] } });
  await next.seats[0].move(PROBE);

  for (const other of others) await fill(other);
  expect(await fill(next)).toEqual(full('more moves'));
  const { kind, id, data: base } = entries.find(({ id }) => id === 'a');
  expect((await edit([{ kind, id, base, data: null }])).status).toBe(200);
  await yard.must('POST', 'campaign/reissue', { key, body: { character: null } });
  await long.gm.send({ type: 'change', change: { type: 'end', result: 'draw' } });
  expect((await long.gm.tryDelete()).status).toBe(200);
  await next.gm.send(SAY);
  expect(yard.warnings[0]).toContain('--max-storage');
});

test('one address can send only so much in a day', async () => {
  const yard = await startYard({ rate: 1e6 });
  const send = (address, body) =>
    yard.call('POST', 'imports', { body, headers: { 'X-Forwarded-For': address } });
  const body = Buffer.alloc(10 * MB, '[');
  for (let sent = 0; sent < 20; sent++) expect((await send('192.0.2.1', body)).status).toBe(422);
  expect(refusal(await send('192.0.2.1', '{}'))).toEqual([429, expect.stringContaining('200 MB for a day')]);
  expect((await send('192.0.2.2', '{}')).status).toBe(400);
});

test('uploads that are left unfinished can hold only so much, and moves still arrive', async () => {
  const yard = await startYard();
  const { seats } = await yard.create(WAGER);
  const body = Buffer.alloc(9 * MB, ' ');
  const uploads = Array.from({ length: 6 }, () => request(`${yard.url}api/imports`, { method: 'POST' }));
  for (const upload of uploads) upload.on('error', () => {}).write(body);
  const [response] = await Promise.race(uploads.map((upload) => once(upload, 'response')));
  expect([response.statusCode, (await json(response)).error.message]).toEqual([
    429,
    expect.stringContaining('too many large requests'),
  ]);
  await seats[0].move(PROBE);
  for (const upload of uploads) upload.destroy();
  await eventually(async () => expect((await yard.call('POST', 'imports', { body })).status).toBe(400));
});

test('answers that are left unread can hold only so much, and a client that reads gets its own whole', async () => {
  const yard = await startYard();
  const { id, gm } = await (await importer(yard)).imported(800);
  const headers = { Authorization: `Bearer ${gm.key}` };
  const unread = [];
  onTestFinished(() => {
    for (const response of unread) response.destroy();
  });
  while (unread.length < 10)
    unread.push(
      ...(await once(request(`${yard.url}api/conflicts/${id}/record`, { headers }).end(), 'response')),
    );
  expect((await gm.get('record')).inputs).toHaveLength(800);
  await expect(json(unread[0])).rejects.toThrow('aborted');
  expect((await json(unread[9])).inputs).toHaveLength(800);
});

test('with a stream on each of many seats, every one ends with the latest view', async () => {
  const yard = await startYard();
  const side = (name) => ({ fighters: Array.from({ length: 15 }, (_, at) => ({ name: `${name} ${at}` })) });
  const { gm, seats } = await yard.create({ rules: 'skirmish', sides: [side('Red'), side('Blue')] });
  const streams = await Promise.all(seats.map((seat) => seat.stream()));
  await Promise.all([1, 2, 3, 4].map(() => gm.send(SAY)));
  const views = await Promise.all(seats.map((seat) => seat.view()));
  await eventually(() => expect(streams.map(({ views }) => views.at(-1))).toEqual(views));
});

test('a table has only so many links', async () => {
  const yard = await startYard();
  const crowd = (name) => ({ fighters: Array.from({ length: 250 }, (_, at) => ({ name: `${name} ${at}` })) });
  const scenario = (fight) => ({ rules: 'skirmish', sides: [crowd(`Red ${fight}`), crowd(`Blue ${fight}`)] });
  let { gm } = await yard.create(scenario(0));
  for (const fight of [1, 2, 3]) ({ gm } = yard.seated(await gm.post('next', { scenario: scenario(fight) })));
  expect(refusal(await gm.tryPost('next', { scenario: scenario(4) }))).toEqual([
    422,
    expect.stringContaining('2,000 links'),
  ]);
  await gm.post('next', { scenario: scenario(3) });
});

test('a long scenario in YAML is read apart, to the same conflict or the same fault', async () => {
  const yard = await startYard();
  const padding = '# A comment.\n'.repeat(1_000);
  const text = 'rules: wager\nsides: [{ stat: 14 }, { stat: 10 }]\n';
  const [short, long] = [await yard.create(text), await yard.create(padding + text)];
  expect((await long.gm.get('record')).scenario).toEqual((await short.gm.get('record')).scenario);
  const answer = await long.gm.tryPost('next', { scenario: `${padding + text}titel: Oops\n` });
  expect(refusal(answer)).toEqual([400, expect.stringMatching(/1003.*title/s)]);
});

test('streams that were asked for on one connection all end with it', async () => {
  const yard = await startYard({ maxStreams: 2 });
  const { id, tv } = await yard.create(WAGER);
  const socket = connect(Number(new URL(yard.url).port), '127.0.0.1');
  const head = `Host: localhost\r\nAuthorization: Bearer ${tv.key}`;
  socket.write(`GET /api/conflicts/${id}/events HTTP/1.1\r\n${head}\r\n\r\n`.repeat(2));
  await once(socket, 'data');
  socket.destroy();
  await eventually(async () => {
    const streams = [await tv.stream(), await tv.stream()];
    for (const stream of streams) stream.close();
    expect(streams.map(({ status }) => status)).toEqual([200, 200]);
  });
});

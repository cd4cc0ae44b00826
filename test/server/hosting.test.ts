import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { addressOf } from '../../src/server/guards.js';
import { SERVER_LIMITS } from '../../src/server/limits.js';
import { eventually, PROBE, scratchFolder, startYard, WAGER } from './support/yard.js';

const from = (address) => ({ 'X-Forwarded-For': address });

test('the host key is needed to create, import or follow on, and for nothing else', async () => {
  const yard = await startYard({ hostKey: 'open sesame' });
  const headers = { 'X-Host-Key': 'open sesame' };
  const body = { scenario: WAGER };
  const { gm, seats } = yard.seated(await yard.must('POST', 'conflicts', { body, headers }));
  await seats[0].move(PROBE);
  expect((await yard.must('GET', 'facts')).hostKeyNeeded).toBe(true);

  const routes = [
    ['conflicts', body],
    ['imports', await gm.get('record')],
    [`conflicts/${gm.id}/next`, body],
  ];
  for (const [path, body] of routes) {
    for (const wrong of [{}, { 'X-Host-Key': 'open barley' }]) {
      const refused = await yard.call('POST', path, { key: gm.key, body, headers: wrong });
      expect([refused.status, refused.body.error.code]).toEqual([401, 'wrong-host-key']);
    }
    expect((await yard.call('POST', path, { key: gm.key, body, headers })).status).toBe(201);
  }
  expect((await yard.call('POST', 'conflicts', { key: 'open sesame', body })).status).toBe(401);
  expect((await yard.holder(gm.id, 'open sesame').tryGet()).status).toBe(401);
});

test('a body past the limit gets 413, whether or not it gives its length', async () => {
  const yard = await startYard();
  const { seats } = await yard.create(WAGER);
  for (const headers of [{ 'Content-Length': 200_000 }, { 'Transfer-Encoding': 'chunked' }]) {
    const sending = request(`${yard.url}api/conflicts/${seats[0].id}/moves`, { method: 'POST', headers });
    sending.write(' '.repeat(SERVER_LIMITS.commandBytes + 1));
    const [response] = await once(sending, 'response');
    expect([response.statusCode, (await json(response)).error.message]).toEqual([
      413,
      expect.stringContaining('131,072 bytes'),
    ]);
    sending.destroy();
  }
  await seats[0].move(PROBE, { narration: '語'.repeat(10_000) });
});

test('an address past the rate gets 429 with Retry-After, and others do not', async () => {
  const yard = await startYard({ rate: 5 });
  const ask = (address) => yard.call('GET', 'facts', { headers: from(address) });
  for (let count = 0; count < 5; count++) expect((await ask('192.0.2.1')).status).toBe(200);
  const { status, headers, body } = await ask('192.0.2.9, 192.0.2.1');
  expect([status, body.error.code]).toEqual([429, 'too-many-requests']);
  expect(Number(headers.get('Retry-After'))).toBeGreaterThan(0);
  expect((await ask('192.0.2.2')).status).toBe(200);
  expect((await yard.call('GET', 'health', { headers: from('192.0.2.1') })).status).toBe(200);
});

test('wrong keys use up the default rate quickly, except on the server’s own machine', async () => {
  const yard = await startYard();
  const last = async (headers) => {
    for (let guess = 0; guess < 60; guess++) await yard.call('GET', 'table', { key: 'guess', headers });
    return (await yard.call('GET', 'facts', { headers })).status;
  };
  expect([await last(from('192.0.2.1')), await last({})]).toEqual([429, 200]);
});

test('only a proxy on the same machine is believed about its client', () => {
  const headers = { 'x-forwarded-for': '192.0.2.1' };
  expect(addressOf({ socket: { remoteAddress: '192.0.2.7' }, headers })).toBe('192.0.2.7');
  expect(addressOf({ socket: { remoteAddress: '127.0.0.1' }, headers })).toBe('192.0.2.1');
});

test('streams past the limit get 429, until one closes', async () => {
  const { tv, gm } = await (await startYard({ maxStreams: 2 })).create(WAGER);
  const [first] = [await tv.stream(), await tv.stream()];
  expect(await gm.stream()).toMatchObject({
    status: 429,
    error: { message: 'The server is at its limit of 2 open streams.' },
  });
  first.close();
  await eventually(async () => expect((await gm.stream()).status).toBe(200));
});

test('one link cannot take every stream', async () => {
  const { tv, gm } = await (await startYard()).create(WAGER);
  await Promise.all(Array.from({ length: SERVER_LIMITS.streamsPerKey }, () => tv.stream()));
  expect([(await tv.stream()).status, (await gm.stream()).status]).toEqual([429, 200]);
});

test('a conflict stops growing where it can still be exported and imported', async () => {
  const yard = await startYard();
  const { gm } = await yard.create(WAGER);
  const record = await gm.get('record');
  const say = { type: 'say', text: 'x'.repeat(10_000) };
  record.inputs = Array(830).fill({ ...say, seat: null, by: 'gm' });
  const long = yard.seated(await yard.must('POST', 'imports', { body: record }));
  let answer = { status: 200 };
  while (answer.status === 200) answer = await long.gm.tryPost('commands', say);
  expect([answer.status, answer.body.error.message]).toEqual([422, expect.stringContaining('limit of 8 MB')]);
  await yard.must('POST', 'imports', { body: (await long.gm.tryGet('record')).text });
  await long.gm.post('next', { scenario: WAGER });
});

test('a small record that would fill the memory is refused', async () => {
  const yard = await startYard();
  const horde = { fighters: [{ count: 250 }] };
  const record = await (await yard.create({ rules: 'skirmish', sides: [horde, horde] })).gm.get('record');
  record.inputs = Array(100_000).fill({
    type: 'change',
    change: { type: 'injuries', fighter: 1, injuries: 0 },
    by: 'gm',
  });
  const { status, body } = await yard.call('POST', 'imports', { body: record });
  expect([status, body.error.message]).toEqual([422, expect.stringContaining('128 MB in memory')]);
});

test('shutting down finishes a move under way, and ends the streams', async () => {
  const yard = await startYard();
  const { id, seats } = await yard.create(WAGER);
  const stream = await seats[0].stream();
  const headers = { Authorization: `Bearer ${seats[0].key}`, Expect: '100-continue' };
  const sending = request(`${yard.url}api/conflicts/${id}/moves`, { method: 'POST', headers });
  await once(sending, 'continue');
  const restarted = yard.restart();
  sending.end(JSON.stringify({ prompt: stream.views[0].prompt.id, choice: PROBE }));
  const [response] = await once(sending, 'response');
  expect((await json(response)).sealed).toHaveLength(1);
  await restarted;
  expect(stream).toMatchObject({ ended: true, error: null });
  expect((await seats[0].view()).sealed).toHaveLength(1);
});

test('pages come under a strict policy, and nothing outside their folder is served', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'web', 'index.html'), '<h1>Yard</h1>');
  writeFileSync(join(folder, 'private.txt'), 'Not for the web');
  const yard = await startYard({ webFolder: join(folder, 'web') });

  const page = await fetch(yard.url);
  expect(await page.text()).toBe('<h1>Yard</h1>');
  expect(page.headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(page.headers.get('Content-Security-Policy')).not.toMatch(/unsafe|\*|http/);
  expect(page.headers.get('Strict-Transport-Security')).toBe(null);
  for (const path of [
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/%00',
    '/%',
    '/api/conflicts',
  ]) {
    const [response] = await once(request(yard.url, { path }).end(), 'response');
    expect([400, 404], path).toContain(response.statusCode);
    response.resume();
  }
});

test('another site’s page cannot start a conflict', async () => {
  const headers = { 'Sec-Fetch-Site': 'cross-site' };
  expect(
    (await (await startYard()).call('POST', 'conflicts', { body: { scenario: WAGER }, headers })).status,
  ).toBe(403);
});

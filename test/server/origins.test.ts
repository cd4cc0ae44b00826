import { once } from 'node:events';
import { request } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { hostNameOf } from '../../src/server/hosts.js';
import { originOf } from '../../src/server/origins.js';
import { startYard, WAGER } from './support/yard.js';

const VTT = 'https://vtt.example';

test('a site’s address is taken as typed, and anything wider or narrower is refused', () => {
  expect(['HTTPS://VTT.example/', 'https://vtt.example:443', 'http://localhost:30000'].map(originOf)).toEqual(
    [VTT, VTT, 'http://localhost:30000'],
  );
  for (const typed of [
    '*',
    'null',
    '',
    'vtt.example',
    'https://*.example',
    `${VTT}/room`,
    `${VTT};x`,
    'https://me@vtt.example',
  ])
    expect(() => originOf(typed), typed).toThrow('--allow-origin takes');
});

test('only a named site is answered, in refusals too', async () => {
  const yard = await startYard({ origins: [VTT] });
  async function ask(method, Origin, body, site = 'cross-site') {
    const { status, headers } = await yard.call(method, 'conflicts', {
      body,
      headers: { Origin, ...(site && { 'Sec-Fetch-Site': site }) },
    });
    return [status, headers.get('Access-Control-Allow-Origin')];
  }
  const body = { scenario: WAGER };
  expect([await ask('OPTIONS', VTT), await ask('POST', VTT, body), await ask('POST', VTT, {})]).toEqual([
    [204, VTT],
    [201, VTT],
    [400, VTT],
  ]);
  for (const other of ['http://vtt.example', `${VTT}:8443`, `${VTT}.example`, 'null']) {
    expect(await ask('OPTIONS', other)).toEqual([404, null]);
    for (const site of ['cross-site', 'same-site', null])
      expect(await ask('POST', other, body, site)).toEqual([403, null]);
  }
  expect(await ask('POST', yard.url.slice(0, -1), body, null)).toEqual([201, null]);
});

test('the server answers only to this machine’s names and those it is given, and says how to add one', async () => {
  const yard = await startYard({ hosts: [hostNameOf('HTTPS://Yard.example:8443/club')] });
  async function ask(Host, path = 'api/facts', method = 'GET') {
    const [response] = await once(request(yard.url + path, { method, headers: { Host } }).end(), 'response');
    return [response.statusCode, await text(response)];
  }
  const addresses = Object.values(networkInterfaces())
    .flat()
    .map(({ address, family }) => (family === 'IPv6' ? `[${address}]` : address));
  const own = ['localhost', 'LOCALHOST.', hostname(), `${hostname().split('.')[0]}.local`, ...addresses];
  for (const name of [...own, 'yard.example'])
    for (const host of [name, `${name}:8458`]) expect((await ask(host))[0], host).toBe(200);

  const others = ['other.example', 'localhost.example', '127.0.0.1.example', 'a.yard.example', '203.0.113.9'];
  for (const name of others) {
    for (const route of [[''], ['api/health'], ['api/conflicts', 'POST'], ['api/conflicts', 'OPTIONS']])
      expect(await ask(`${name}:8458`, ...route)).toEqual([
        403,
        expect.stringContaining(`--allow-host ${name}`),
      ]);
  }
  expect(JSON.parse((await ask('other.example'))[1]).error.code).toBe('forbidden');
  expect((await ask('other.example', ''))[1]).toMatch(/^This Tiltyard server does not answer/);
  for (const typed of ['', '*', '*.example', '.example', 'two names'])
    expect(() => hostNameOf(typed), typed).toThrow('--allow-host takes');
});

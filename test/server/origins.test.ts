import { expect, test } from 'vitest';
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

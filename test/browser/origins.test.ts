import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../bench/server/process.js';
import { scratchFolder } from '../server/support/yard.js';
import { eventually, OFF_THE_NETWORK } from './support/browser.js';
import { BAKE_OFF } from './support/yard.js';

/** A virtual tabletop, which shows in a frame whatever its address asks for. */
async function startTabletop() {
  const server = createServer((request, response) => {
    const framed = new URL(request.url, 'http://localhost').searchParams.get('frame');
    response.setHeader('Content-Type', 'text/html');
    response.end(framed ? `<iframe src="${framed}" width="900" height="700"></iframe>` : 'A tabletop');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

/** Runs in the tabletop's page: starts a conflict, opens its stream, speaks, and waits to hear that. */
async function useApi({ url, scenario }) {
  const call = (path, key, body) =>
    fetch(`${url}api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        'Content-Type': 'application/json',
        Authorization: `Bearer ${key}`,
        'Idempotency-Key': path.slice(-9),
      },
      body: body && JSON.stringify(body),
    });
  try {
    const { id, gmKey } = await (await call('conflicts', 'none', { scenario })).json();
    const stream = (await call(`conflicts/${id}/events`, gmKey)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    await call(`conflicts/${id}/commands`, gmKey, { type: 'say', text: 'From afar.' });
    for (let heard = ''; !heard.includes('From afar.'); ) heard += (await stream.read()).value;
    return 'heard';
  } catch (error) {
    return error.name;
  }
}

test('a named site can call the API, follow a stream and frame a table, and no other can', async () => {
  const port = await startTabletop();
  const [named, unnamed] = [`http://localhost:${port}`, `http://127.0.0.1:${port}`];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: OFF_THE_NETWORK });
  onTestFinished(() => browser.close());
  for (const flags of [['--allow-origin', `${named}/`, '--allow-origin', 'http://localhost:1'], []]) {
    const server = await launch(scratchFolder(), { flags });
    onTestFinished(() => server.stop());
    const { seats } = await server.post('conflicts', null, { scenario: BAKE_OFF });
    for (const site of [named, unnamed]) {
      const isAllowed = flags.length > 0 && site === named;
      const page = await browser.newPage();
      const refusals = [];
      page.on('console', (message) => message.text().includes('frame-ancestors') && refusals.push(message));
      await page.goto(`${site}/?${new URLSearchParams({ frame: `${server.url}#/table/${seats[0].key}` })}`);
      expect(await page.evaluate(useApi, { url: server.url, scenario: BAKE_OFF })).toBe(
        isAllowed ? 'heard' : 'TypeError',
      );
      if (isAllowed) {
        const table = page.frameLocator('iframe');
        await table.getByRole('radio', { name: 'Attack', exact: true }).click();
        await table.getByRole('button', { name: /^Seal: Attack/ }).click();
        const { current } = await server.get('table', seats[0].key);
        await eventually(
          async () => (await server.get(`conflicts/${current}`, seats[0].key)).seats[0].status,
        ).toBe('sealed');
      } else await eventually(() => refusals.length).toBeGreaterThan(0);
      await page.close();
    }
  }
});

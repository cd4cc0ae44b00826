import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../bench/server/process.js';
import { clientOf, eventually, PROBE, scratchFolder, WAGER } from './support/yard.js';

// .ci/lts also runs this file on the newest long-term Node.

test('the built server gives the web app, a game against the computer, odds and an import, and stops cleanly', async () => {
  const flags = [
    '--url',
    'https://Club.example/yard',
    '--allow-host',
    'one.example, http://two.example:8080/',
  ];
  const server = await launch(scratchFolder(), { flags });
  onTestFinished(() => server.stop('SIGKILL'));
  const { create, must, seated } = clientOf(() => server.url);

  expect(await (await fetch(server.url)).text()).toContain('<title>Tiltyard');
  const statuses = ['club', 'one', 'two', 'three'].map(async (name) => {
    const [response] = await once(
      request(server.url, { headers: { Host: `${name}.example` } }).end(),
      'response',
    );
    return response.resume().statusCode;
  });
  expect(await Promise.all(statuses)).toEqual([200, 200, 200, 403]);

  const { gm, seats, tv } = await create(WAGER, { players: ['person', 'computer'] });
  expect((await gm.get('odds')).odds.method).toBe('solved');
  const stream = await tv.stream();
  await seats[0].move(PROBE);
  await eventually(() => expect(stream.views.at(-1).log.map(({ event }) => event.type)).toContain('reveal'));

  const copy = seated(await must('POST', 'imports', { body: await gm.get('record') }));
  expect((await copy.tv.view()).log).toEqual((await tv.view()).log);
  expect(await server.stop('SIGINT')).toBe(0);
});

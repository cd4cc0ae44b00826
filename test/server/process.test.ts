import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { crashes } from '../../bench/server/crashes.js';
import { load } from '../../bench/server/load.js';
import { CLI, launch } from '../../bench/server/process.js';
import { rounds } from '../../bench/server/rounds.js';
import { clientOf, eventually, PROBE, scratchFolder, WAGER } from './support/yard.js';

// The built command, with its real clock, dice and worker threads.

async function serve(data = scratchFolder(), ...flags) {
  const server = await launch(data, { flags });
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, ...clientOf(() => server.url), data };
}

const tiltyard = (...words) =>
  spawnSync(process.execPath, [CLI, ...words], { encoding: 'utf8', timeout: 60_000 });

test('kill -9 under load loses no move or edit, and changes no roll', async () => {
  const { moves, campaigns } = await crashes(4);
  expect(campaigns.edits + campaigns.cutOff).toBeGreaterThan(0);
  expect(moves).toBeGreaterThan(0);
});

test('under load, and while the computer thinks, every move reaches every stream', async () => {
  const [{ moves }] = await load({ conflicts: 20, seconds: 1, rates: [200], thinkers: 1, battles: true });
  expect(moves).toBe(200);
});

test('a move in a late round sends no more than one in an early round', async () => {
  const [early, late] = await rounds(100, 10);
  expect([early.rounds, late.rounds]).toEqual(['8 to 12', '100 to 104']);
  expect(late.viewBytes / early.viewBytes).toBeLessThan(1.15);
});

test('a computer seat that was due at a crash moves after it, and odds and advice come from a worker', async () => {
  const first = await serve();
  const { links, seats } = await first.create(WAGER, {
    players: ['person', 'computer'],
    settings: { advice: true },
  });
  await seats[0].move(PROBE);
  await first.stop('SIGKILL');

  const {
    gm,
    seats: [mirabel],
  } = (await serve(first.data)).seated(links);
  await eventually(async () =>
    expect((await gm.view()).log.map(({ event }) => event.type)).toContain('reveal'),
  );
  await gm.send({ type: 'undo' });
  const { odds } = await mirabel.get('odds');
  expect(odds.method).toBe('solved');
  expect(odds.score).toBeGreaterThan(0.5);
  expect((await mirabel.get('advice')).choices.map(({ side }) => side)).toEqual([0]);
  expect((await gm.get('advice')).choices.map(({ side }) => side)).toEqual([0, 1]);
});

test('backup while it runs, a clean stop, and restore to a new folder', async () => {
  const server = await serve(undefined, '--url', 'https://club.example/yard');
  expect(await server.get('facts')).toMatchObject({ address: 'https://club.example/yard/', shared: true });
  const { links, seats } = await server.create(WAGER);
  const view = await seats[0].move(PROBE);
  const [file, elsewhere] = [join(scratchFolder(), 'it’s a backup.db'), join(scratchFolder(), 'new')];

  expect(tiltyard('backup', file, '--data', server.data)).toMatchObject({
    status: 0,
    stdout: `Backed up 1 conflict to ${file}\n`,
  });
  expect(tiltyard('restore', file, '--data', server.data)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Stop it first'),
  });
  const taken = tiltyard('serve', '--port', new URL(server.url).port, '--data', elsewhere);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: Port \d+ is in use/) });
  await seats[0].stream();
  expect(await server.stop('SIGINT')).toBe(0);

  expect(tiltyard('restore', file, '--data', elsewhere).status).toBe(0);
  expect(await (await serve(elsewhere)).seated(links).seats[0].view()).toEqual(view);
});

test('bad settings stop it with a reason', () => {
  const data = scratchFolder();
  const refusal = (...flags) => tiltyard('serve', '--port', '0', '--data', data, ...flags);
  expect(refusal('--host-key', '')).toMatchObject({ status: 2, stderr: expect.stringContaining('8 to 200') });
  writeFileSync(join(data, 'channels.yaml'), 'tavern: {code: abcdef}');
  expect(refusal()).toMatchObject({ status: 2, stderr: expect.stringContaining('tavern.url') });
});

// `backup`, `restore` and `prune`, as a host runs them.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { launch } from '../../bench/server/process.js';
import { databaseIn } from '../../src/server/data.js';
import { MAIN } from '../support/cli.js';
import { windowsFiles } from '../support/machines/index.js';
import { clientOf, HOUR, PROBE, scratchFolder, startYard, WAGER } from './support/yard.js';

const tiltyard = (words, env = process.env) =>
  spawnSync(process.execPath, [MAIN, ...words], { encoding: 'utf8', env });

/** A data folder whose server was killed after starting this many conflicts, which are still in its side file. */
async function crashedWith(conflicts) {
  const data = scratchFolder();
  const server = await launch(data);
  onTestFinished(() => server.stop('SIGKILL'));
  for (let count = 0; count < conflicts; count++) await clientOf(() => server.url).create(WAGER);
  await server.stop('SIGKILL');
  return data;
}

async function backupOf(conflicts) {
  const file = join(scratchFolder(), 'backup.db');
  expect(tiltyard(['backup', file, '--data', await crashedWith(conflicts)], windowsFiles())).toMatchObject({
    stderr: '',
    status: 0,
  });
  expect(readdirSync(join(file, '..'))).toEqual(['backup.db']);
  return file;
}

const conflictsIn = (data) =>
  Number(/\d+/.exec(tiltyard(['backup', join(scratchFolder(), 'b'), '--data', data]).stdout));
const leftIn = (data) => readdirSync(data).filter((name) => !/^tiltyard\.(lock|db(-wal|-shm)?)$/.test(name));

// Open files are read from /proc.
describe.runIf(process.platform === 'linux')(
  'where an open file cannot be renamed or deleted, as on Windows',
  () => {
    test('a backup restores, and the database that it replaces is set aside whole', async () => {
      const [file, data] = [await backupOf(1), await crashedWith(2)];
      expect(tiltyard(['restore', file, '--data', data], windowsFiles())).toMatchObject({
        stderr: '',
        status: 0,
      });
      expect(conflictsIn(data)).toBe(1);
      expect(leftIn(data)).toEqual([expect.stringMatching(/^replaced-\d+\.db$/)]);
      const back = tiltyard(['restore', join(data, leftIn(data)[0]), '--data', data], windowsFiles());
      expect(back.stdout).toContain('Restored 2 conflicts');
      expect(tiltyard(['restore', databaseIn(data), '--data', data]).stderr).toContain(
        'is the database itself',
      );
    });

    test('a damaged database is replaced, and kept', async () => {
      const [file, data] = [await backupOf(1), scratchFolder()];
      writeFileSync(databaseIn(data), 'Not what it was. '.repeat(100));
      expect(tiltyard(['restore', file, '--data', data], windowsFiles())).toMatchObject({
        stderr: '',
        status: 0,
      });
      expect(conflictsIn(data)).toBe(1);
      expect(readFileSync(join(data, leftIn(data)[0]), 'utf8')).toBe('Not what it was. '.repeat(100));
    });

    test('a restore that is refused or killed at the last moment leaves the database whole', async () => {
      const [file, refused, killed] = [await backupOf(1), await crashedWith(2), await crashedWith(2)];
      expect(tiltyard(['restore', file, '--data', refused], windowsFiles('refusal'))).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('another program has the file open'),
      });
      expect([conflictsIn(refused), leftIn(refused)]).toEqual([2, []]);
      expect(tiltyard(['restore', file, '--data', killed], windowsFiles('crash')).signal).toBe('SIGKILL');
      expect(conflictsIn(killed)).toBe(2);
    });

    test('a backup that fails or is interrupted leaves no part of itself behind', async () => {
      const [data, folder] = [await crashedWith(1), scratchFolder()];
      const words = ['backup', join(folder, 'backup.db'), '--data', data];
      expect(tiltyard(words, windowsFiles('refusal')).status).toBe(2);
      expect(readdirSync(folder)).toEqual([]);

      // No file may grow past 36 kB, which is room for SQLite's shared memory and not for the copy.
      const full = spawnSync(
        'bash',
        ['-c', 'ulimit -f 36; exec "$@"', '-', process.execPath, MAIN, ...words],
        {
          encoding: 'utf8',
          env: windowsFiles(),
        },
      );
      expect(full.stderr).toBe(`error: Cannot write in ${folder}: its disk is full or failing.\n`);
      expect(readdirSync(folder)).toEqual([]);

      expect(tiltyard(words, windowsFiles('interrupt')).stdout).toContain('Backed up 1 conflict');
      expect(readdirSync(folder)).toEqual(['backup.db']);
    });
  },
);

test('prune deletes old tables whole, keeps those still in use, and shrinks the file', async () => {
  const DAY = 24 * HOUR;
  const yard = await startYard({ start: Date.now() - 400 * DAY });
  const start = (title, more) => yard.create({ ...WAGER, title }, more);
  const finish = ({ seats }) => seats[0].send({ type: 'change', change: { type: 'concede', side: 0 } });
  const [over, abandoned, campaign] = [
    await start('Long over'),
    await start('Abandoned'),
    await start('A campaign begins'),
  ];
  for (let speech = 0; speech < 20; speech++)
    await over.seats[0].send({ type: 'say', text: 'Words. '.repeat(1_400) });
  for (const each of [over, campaign]) await finish(each);
  await abandoned.seats[0].move(PROBE);
  yard.clock.now += 399 * DAY;
  await campaign.gm.post('next', { scenario: WAGER });
  yard.clock.now -= 399 * DAY;
  const due = await start('A deadline is due', { post: { deadline: { hours: 24 } } });
  const prune = (...flags) => tiltyard(['prune', '--data', yard.data, ...flags]);
  const statuses = () =>
    Promise.all([over, abandoned, campaign, due].map(async ({ gm }) => (await gm.tryGet()).status));

  const listed = prune('--older-than', '365', '--dry-run').stdout;
  expect(listed).toMatch(
    /^\d{4}-\d\d-\d\d {2}Long over\nWould delete 1 conflict at 1 table\.\nAdd --unfinished to include 1 old table/,
  );
  expect(prune('--older-than', '365')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Stop it first'),
  });
  expect(await statuses()).toEqual([200, 200, 200, 200]);

  await yard.restart(() => {
    const before = statSync(databaseIn(yard.data)).size;
    expect(prune().stdout).toContain('Deleted 0 conflicts');
    expect(prune('--older-than', '500').stdout).toContain('Deleted 0 conflicts');
    expect(prune('--older-than', '365').stdout).toMatch(
      /Deleted 1 conflict at 1 table.*was \d+ kB, and is now \d+ kB/s,
    );
    expect(statSync(databaseIn(yard.data)).size).toBeLessThan(before - 150_000);
  });
  expect(await statuses()).toEqual([404, 200, 200, 200]);

  await yard.restart(() =>
    expect(prune('--older-than', '365', '--unfinished').stdout).toContain('Abandoned (unfinished)'),
  );
  expect(await statuses()).toEqual([404, 404, 200, 200]);
});

test('prune says what is wrong with its flags or its folder, and creates nothing', () => {
  const data = scratchFolder();
  const refusal = (...flags) => tiltyard(['prune', '--data', data, ...flags]).stderr;
  expect(refusal('--older-than', '30')).toContain('There is no database');
  expect(refusal('--older-than', 'a year')).toContain('Give a whole number');
  expect(refusal('--unfinished')).toContain('needs --older-than');
  expect(readdirSync(data)).toEqual([]);
});

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUp, restore } from '../../src/server/backup.js';
import { Batch } from '../../src/server/batch.js';
import { databaseIn } from '../../src/server/data.js';
import { MIGRATIONS, migrate, versionOf } from '../../src/server/migrations.js';
import { Sqlite } from '../../src/server/sqlite.js';
import { ServiceError } from '../../src/table-service/errors.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, PROBE, scratchFolder, startYard, WAGER } from './support/yard.js';

const FAULTS = {
  'disk is full': (yard) => {
    yard.db().exec('PRAGMA max_page_count = 1');
    return () => yard.db().exec('PRAGMA max_page_count = 1000000');
  },
  'locked the server’s database': (yard) => {
    const other = new Sqlite(databaseIn(yard.data));
    other.exec('BEGIN IMMEDIATE');
    return () => other.close();
  },
};

function alter(folder, sql) {
  const db = new Sqlite(databaseIn(folder));
  db.exec(sql);
  db.close();
}

test('the database waits for the disk', async () => {
  const yard = await startYard();
  expect(yard.db().all('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
  expect(yard.db().all('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
});

test.each(Object.keys(FAULTS))(
  '"%s": the move is refused whole, told to nobody, and taken later',
  async (fault) => {
    const discord = await startWebhook();
    const yard = await startYard({ channels: discord.channels });
    const { seats, tv } = await yard.create(WAGER, { post: { channel: CHANNEL } });
    await seats[0].move(PROBE);
    await yard.wait(0);
    const stream = await tv.stream();
    const before = await seats[1].view();
    const move = { prompt: before.prompt.id, choice: PROBE, narration: 'Long words. '.repeat(800) };

    const mend = FAULTS[fault](yard);
    const { status, body } = await seats[1].tryPost('moves', move);
    expect([status, body.error]).toEqual([503, { code: 'storage', message: expect.stringContaining(fault) }]);
    expect(await seats[1].view()).toEqual(before);
    await yard.wait(0);
    expect(discord.requests).toHaveLength(1);
    mend();

    const after = await seats[1].post('moves', move);
    await eventually(() => expect(stream.views.map(({ round }) => round)).toEqual([1, 2]));
    await yard.restart();
    expect(await seats[1].view()).toEqual(after);
    expect(after.log.filter(({ event }) => event.type === 'say')).toHaveLength(1);
  },
);

test('a deadline that meets a locked database fires once, later', async () => {
  const yard = await startYard();
  const { gm } = await yard.create(WAGER, { post: { deadline: { hours: 1, fallback: 'probe' } } });
  const mend = FAULTS['locked the server’s database'](yard);
  await yard.wait(1);
  expect((await gm.view()).round).toBe(1);
  mend();
  await yard.wait(0.5);
  expect((await gm.view()).round).toBe(2);
});

test.each([
  "UPDATE inputs SET json = substr(json, 1, 30) WHERE conflict_id = '%' AND first > 1",
  `UPDATE inputs SET json = replace(json, '"bet":1', '"bet":77') WHERE conflict_id = '%'`,
  "DELETE FROM inputs WHERE conflict_id = '%' AND first > 1",
  "UPDATE scenarios SET json = '{}' WHERE conflict_id = '%'",
  "UPDATE conflicts SET standing = 'null', summary = '{' WHERE id = '%'",
])('a damaged conflict stops no other, and can be deleted: %s', async (sql) => {
  const yard = await startYard();
  const post = { deadline: { hours: 1, fallback: 'probe' } };
  const [broken, sound] = [await yard.create(WAGER, { post }), await yard.create(WAGER, { post })];
  for (const seat of broken.seats) await seat.move(PROBE);
  await yard.restart(() => alter(yard.data, sql.replace('%', broken.id)));
  await yard.wait(1);

  expect((await sound.gm.view()).round).toBe(2);
  const { status, body } = await broken.gm.tryGet();
  expect([status, body.error]).toEqual([
    422,
    { code: 'damaged', message: 'What is stored for this conflict is damaged.' },
  ]);
  expect(yard.warnings.join()).toContain(broken.id);
  expect((await yard.call('GET', 'table', { key: broken.gm.key })).status).toBe(200);
  expect((await broken.gm.tryDelete()).status).toBe(200);
});

test('a conflict that has left memory comes back the same', async () => {
  const yard = await startYard();
  const { seats } = await yard.create(WAGER);
  const before = await seats[0].move(PROBE);
  yard.db().run("UPDATE scenarios SET json = replace(json, 'bake-off', 'cook-off')");
  await yard.wait(1);
  expect(await seats[0].view()).toEqual({ ...before, title: 'The cook-off' });
});

test('a backup taken while it runs restores every view, key and sealed choice', async () => {
  const yard = await startYard();
  const { seats, gm } = await yard.create(WAGER, { post: { deadline: { hours: 1 } } });
  const saved = await seats[0].move(PROBE);
  const file = join(scratchFolder(), 'backup.db');
  expect(backUp(yard.data, file).conflicts).toBe(1);
  expect(() => backUp(yard.data, file)).toThrow('already exists');
  expect(() => backUp(yard.data, join(file, 'inner.db'))).toThrow('it is a file, not a folder');
  expect(() => backUp(yard.data, join(`${file}s`, 'inner.db'))).toThrow('there is no such folder');
  expect(() => restore(yard.data, file)).toThrow('already using');
  await seats[1].move(PROBE);

  let setAside = '';
  await yard.restart(() => {
    ({ setAside } = restore(yard.data, file));
  });
  expect(await seats[0].view()).toEqual(saved);
  await yard.restart(() => restore(yard.data, setAside));
  expect((await gm.view()).round).toBe(2);
});

test('restoring anything but a sound backup harms nothing', async () => {
  const yard = await startYard();
  await yard.create(WAGER);
  const folder = scratchFolder();
  backUp(yard.data, join(folder, 'whole'));
  await yard.stop();
  writeFileSync(join(folder, 'cut'), readFileSync(join(folder, 'whole')).subarray(0, 20_000));
  writeFileSync(join(folder, 'text'), 'Dear diary, today I rolled a 20.');
  writeFileSync(join(folder, 'empty'), '');
  alter(folder, 'CREATE TABLE recipes (name)');
  const before = readFileSync(databaseIn(yard.data));

  const reasons = {
    cut: 'damaged',
    text: 'not a Tiltyard',
    empty: 'empty',
    'tiltyard.db': 'not a Tiltyard',
    none: 'no database',
    '.': 'no database',
  };
  for (const [name, reason] of Object.entries(reasons))
    expect(() => restore(yard.data, join(folder, name))).toThrow(reason);
  expect(readFileSync(databaseIn(yard.data)).equals(before)).toBe(true);
  expect(existsSync(join(folder, 'none'))).toBe(false);
});

test('changes that arrive together are written together, and one past a limit fails alone', async () => {
  const written = [];
  const batch = new Batch((changes) => {
    if (changes.includes('huge')) throw new ServiceError('over-limit', 'Too long');
    if (changes.includes('unlucky')) throw new ServiceError('storage', 'Full');
    written.push(changes);
  });
  const send = async (...changes) => {
    const answers = await Promise.allSettled(
      changes.map((change) => batch.add(change, change, () => change)),
    );
    return answers.map(({ value, reason }) => value ?? reason.code);
  };
  expect(await send('a', 'b')).toEqual(['a', 'b']);
  expect(await send('c', 'huge', 'd')).toEqual(['c', 'over-limit', 'd']);
  expect(await send('e', 'unlucky')).toEqual(['storage', 'storage']);
  expect(written).toEqual([['a', 'b'], ['c'], ['d']]);
});

test('requests that reach one table in the same instant are all kept', async () => {
  const yard = await startYard();
  const { id, gm, seats } = await yard.create(WAGER);
  const requests = Array.from({ length: 20 }, (_, index) => {
    const body = JSON.stringify({ type: 'say', text: `Word ${index}` });
    const head = `Host: localhost\r\nAuthorization: Bearer ${seats[index % 2].key}\r\nContent-Length: ${body.length}`;
    return `POST /api/conflicts/${id}/commands HTTP/1.1\r\n${head}\r\n\r\n${body}`;
  });
  // On one connection, in one write, so that the server reads them in one turn.
  const socket = connect(Number(new URL(yard.url).port), '127.0.0.1');
  let answers = '';
  socket.on('data', (chunk) => {
    answers += chunk;
  });
  socket.write(requests.join(''));
  await eventually(() => expect(answers.match(/HTTP\/1.1 \d+/g)).toEqual(Array(20).fill('HTTP/1.1 200')));
  socket.destroy();
  await yard.restart();
  expect((await gm.view()).log).toHaveLength(21);
});

test('a second server is kept out of the folder', async () => {
  const { data } = await startYard();
  await expect(startYard({ data })).rejects.toThrow('already using');
});

test('migrations apply in order, wholly or not at all, and a newer database is refused', async () => {
  const yard = await startYard();
  await yard.create(WAGER);
  await yard.stop();
  const db = new Sqlite(databaseIn(yard.data));
  const later = [...MIGRATIONS, "ALTER TABLE conflicts ADD mood TEXT DEFAULT 'calm'"];

  expect(() => migrate(db, 'db', [...later, 'UPDATE absent SET at = 1'])).toThrow('no such table');
  expect(versionOf(db, 'db')).toBe(MIGRATIONS.length);
  migrate(db, 'db', later);
  migrate(db, 'db', later);
  expect(db.all('SELECT mood FROM conflicts')).toEqual([{ mood: 'calm' }]);
  db.close();
  await expect(yard.restart()).rejects.toThrow('from a newer Tiltyard');
});

import 'fake-indexeddb/auto';
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseRecord } from '../../src/match/record.js';
import { viewFor } from '../../src/match/view.js';
import { databaseIn } from '../../src/server/data.js';
import { localService } from '../../src/web/service/local.js';
import { writeStored } from './support/stored.js';
import { restoreIndexedDb } from './support/stores.js';
import { startWebhook } from './support/webhook.js';
import { PROBE, sameThread, scratchFolder, startYard } from './support/yard.js';

const RELEASES = 'test/fixtures/stored';
const RECORDS = ['wager-finished', 'wager-unfinished', 'skirmish-finished', 'skirmish-unfinished'];

const read = (folder, name) => readFileSync(join(folder, name), 'utf8');
const factsOf = (folder, name) => JSON.parse(read(folder, `${name}.facts.json`));

/** The GM attacks for whoever is due, until it ends. */
async function playOut(gm) {
  for (let view = await gm.view(); !view.result; view = await gm.view()) {
    const prompt = view.seatPrompts.find(({ seat }) => view.seats[seat].player === 'person');
    const choice = prompt?.choices.findLast(({ action }) => action === 'attack');
    if (prompt) await gm.post('moves', { prompt: prompt.id, choice });
  }
}

async function openRecords(folder) {
  const yard = await startYard();
  for (const name of RECORDS) {
    const text = read(folder, `${name}.record.json`);
    const match = parseRecord(text);
    const view = viewFor(match, 'gm', 1e6);
    expect(view, name).toMatchObject(factsOf(folder, name));
    expect([match.divergedAt, view.result === null], name).toEqual([null, name.endsWith('unfinished')]);
    const { gm } = yard.seated(await yard.must('POST', 'imports', { body: text }));
    await playOut(gm);
  }
}

async function openDatabase(folder) {
  const { now, links, reissued, unsent, views } = factsOf(folder, 'server');
  const discord = await startWebhook();
  const data = scratchFolder();
  copyFileSync(join(folder, 'server.db'), databaseIn(data));
  const yard = await startYard({ data, channels: discord.channels, start: now });
  for (const { id, key, view } of views) expect(await yard.holder(id, key).view()).toMatchObject(view);

  const [wager, quarrel, brawl] = links.map(yard.seated);
  for (const each of [wager, quarrel, brawl]) expect(await each.gm.get('links')).toMatchObject(each.links);
  expect((await yard.holder(wager.id, reissued).tryGet()).status).toBe(401);
  expect((await yard.must('GET', 'table', { key: quarrel.seats[0].key })).current).toBe(brawl.id);

  // The reminder that was waiting goes out once, and the deadline reveals the pick that was sealed.
  await yard.wait(5);
  expect(discord.messages).toEqual([unsent]);
  await yard.wait(1);
  expect(await wager.tv.view()).toMatchObject({ round: 4, label: 'week 6' });
  expect(discord.messages.at(-1).content).toContain('The Bishop: Defend, bet 2');

  // The mob's orders and the computer still play, so the turn comes straight back.
  const { round } = await brawl.tv.view();
  expect((await brawl.seats[0].move({ action: 'pass' })).round).toBe(round + 1);
  for (const { gm } of [wager, brawl]) await playOut(gm);

  // The first release left an abandoned conflict playable. Since then, the one that follows it must go first.
  if (views.some(({ view }) => view.stopped)) await brawl.gm.tryDelete();
  const resumed = await quarrel.gm.send({ type: 'post', post: { paused: false } });
  expect(resumed).toMatchObject({ gate: null, deadline: { at: yard.clock.now + 24 * 3_600_000 } });
  expect(yard.warnings).toEqual([]);
}

async function openBrowser(folder) {
  await restoreIndexedDb(folder, JSON.parse(read(folder, 'browser.json')));
  const service = localService(sameThread(), folder);
  const { passes, views } = factsOf(folder, 'browser');
  expect(await Promise.all(passes.map(service.view))).toMatchObject(views);
  const played = await service.send(passes[1], { type: 'move', prompt: views[1].prompt.id, choice: PROBE });
  expect(played.label).toBe('day 3');
}

const OPENERS = { records: openRecords, database: openDatabase, 'browser storage': openBrowser };
const releases = readdirSync(RELEASES).filter((name) => name !== 'README.md');

describe.each(releases)('what release %s stored opens whole, and plays on', (release) => {
  test.each(Object.keys(OPENERS))('%s', (what) => OPENERS[what](join(RELEASES, release)));
});

test('what this code stores opens whole, and plays on', async () => {
  const folder = process.env.TILTYARD_KEEP ?? join(scratchFolder(), 'stored');
  await writeStored(folder);
  for (const open of Object.values(OPENERS)) await open(folder);
});

const RULINGS = 'test/fixtures/rulings';
const played = readdirSync(RULINGS).flatMap((file) => /^(.*)\.record\.json$/.exec(file)?.[1] ?? []);

test.each(played)('the game %s replays under the rulings that it was played by', (name) => {
  const match = parseRecord(read(RULINGS, `${name}.record.json`));
  expect(match.divergedAt).toBeNull();
  expect(viewFor(match, 'gm', 1e6)).toMatchObject(factsOf(RULINGS, name));
});

test('this release has its fixtures', () => {
  expect(releases).toContain(JSON.parse(read('.', 'package.json')).version);
});

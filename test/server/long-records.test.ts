import { copyFileSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openRecord } from '../../src/match/record.js';
import { atOnce } from '../../src/match/work.js';
import { databaseIn } from '../../src/server/data.js';
import { parsingJson } from '../../src/server/json.js';
import { SERVER_LIMITS } from '../../src/server/limits.js';
import { versionOf } from '../../src/server/migrations.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, scratchFolder, startYard, WAGER } from './support/yard.js';

const GM = '122222222222222222';
const RELEASED = 'test/fixtures/stored/0.1.0';

test('a computer battle that reaches the memory limit says so, and the GM can end it', async () => {
  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels });
  const horde = { fighters: [{ count: 250, weapon: 'longsword', armour: 'mail' }] };
  const record = await (await yard.create({ rules: 'skirmish', sides: [horde, horde] })).gm.get('record');
  // A history of amendments brings it close, so that the test need not fight for minutes.
  const amendment = {
    type: 'change',
    change: { type: 'sheet', fighters: [0], sheet: { dice: 1 } },
    by: 'gm',
  };
  const weightWith = (count) => openRecord({ ...record, inputs: Array(count).fill(amendment) }).weight;
  record.inputs = Array(Math.floor((0.995 * SERVER_LIMITS.conflictWeight) / weightWith(1))).fill(amendment);
  const { gm, tv } = yard.seated(await yard.must('POST', 'imports', { body: record }));
  const post = { channel: CHANNEL, discordIds: { gm: GM }, deadline: { hours: 1 } };
  await gm.send({ type: 'post', post });
  for (const seat of [1, 0]) await gm.send({ type: 'player', seat, player: 'computer' });

  const stopped = { cause: 'full', text: expect.stringContaining('The GM can end it') };
  await eventually(async () =>
    expect(await tv.view()).toMatchObject({ stopped, result: null, deadline: null }),
  );
  const { revision } = await tv.view();
  await yard.wait(2);
  expect(discord.messages.at(-1)).toMatchObject({
    content: expect.stringContaining('Play has stopped'),
    allowed_mentions: { users: [GM] },
  });
  await yard.restart();
  await yard.wait(2);
  expect(await gm.view()).toMatchObject({ stopped, revision, seatPrompts: [], undo: null });
  expect((await gm.tryPost('commands', { type: 'say', text: 'Hm.' })).body.error.message).toContain('128 MB');

  const ended = await gm.send({ type: 'change', change: { type: 'end', result: 'draw' } });
  expect(ended).toMatchObject({ result: 'draw', stopped: null });
  const body = (await gm.tryGet('record')).text;
  // There is no room for both at once, so the first must have been left alone for a while.
  await yard.wait(1);
  const copy = yard.seated(await yard.must('POST', 'imports', { body }));
  expect((await copy.tv.view()).result).toBe('draw');
  expect(yard.warnings).toEqual([]);
});

test('a record is parsed a piece at a time, to what JSON.parse gives', () => {
  const text = JSON.stringify({
    inputs: Array(5_000).fill({ text: 'é🎲 "quoted"\n', at: 1.5e12, seat: null }),
  });
  const work = parsingJson(Buffer.from(`\ufeff${text}\r\n`), 'It');
  let [step, pauses] = [work.next(), 0];
  for (; !step.done; step = work.next()) pauses++;
  expect(step.value).toEqual(JSON.parse(text));
  expect(text.length / pauses).toBeLessThan(32_768);
});

test('a body parses as JSON.parse has it, or is refused as that would, however it is mangled', () => {
  const outcome = (parse) => {
    try {
      return JSON.stringify(parse());
    } catch {
      return 'refused';
    }
  };
  const long = `"${'é'.repeat(17_000)}"`;
  const marks = fc.constantFrom('', '[', ']', '{', '}', ',', '"', '\\', '\ufeff', ' ', '1');
  fc.assert(
    fc.property(
      fc.json({ maxDepth: 3 }),
      fc.json({ maxDepth: 2 }),
      fc.nat(),
      fc.nat(2),
      marks,
      (a, b, place, lost, mark) => {
        const whole = ` {"a":${a},"list":[§,${b},§,${a}],"__proto__":[${b}],"a":[§]}`;
        const at = 1 + (place % whole.length);
        const text = (whole.slice(0, at) + mark + whole.slice(at + lost))
          .replaceAll('§', long)
          .toWellFormed();
        expect(outcome(() => atOnce(parsingJson(Buffer.from(text), 'It')))).toBe(
          outcome(() => JSON.parse(text)),
        );
      },
    ),
    { seed: 1, numRuns: 250 },
  );
  for (const text of [`{"a":[${long},]}`, `{"a":[${long},,1]}`, `{"a":[${long},\ufeff1]}`, `{"a":[${long}}}`])
    expect(() => atOnce(parsingJson(Buffer.from(text), 'It'))).toThrow('not JSON');
});

test('U+FEFF inside a string is kept, in a record and in a campaign, written plainly or as an escape', async () => {
  const yard = await startYard();
  const text = 'a\n\ufeffb\ufeff\ufeffé\ufeffc';
  const record = await (await yard.create(WAGER)).gm.get('record');
  record.inputs = Array(2_000).fill({ type: 'say', seat: null, text, by: 'gm' });
  for (const spelling of ['\ufeff', '\\ufeff']) {
    const bodyOf = (data) => `\ufeff${JSON.stringify(data).replaceAll('\ufeff', spelling)}`;
    const { gm } = yard.seated(await yard.must('POST', 'imports', { body: bodyOf(record) }));
    expect(await gm.get('record')).toEqual(record);
    const entries = [{ kind: 'creature', id: 'orc', data: { name: 'Orc', description: text } }];
    const { gmKey: key } = await yard.must('POST', 'campaigns', { body: bodyOf({ name: 'Ours', entries }) });
    expect((await yard.must('GET', 'campaign', { key })).entries).toContainEqual(
      expect.objectContaining({ data: expect.objectContaining({ description: text }) }),
    );
  }
});

test('a long record is never read or written as JSON in one piece, and comes back whole', async () => {
  const yard = await startYard();
  const record = await (await yard.create(WAGER)).gm.get('record');
  record.inputs = Array.from({ length: 5_000 }, (_, at) => ({ type: 'say', seat: 0, text: `${at}`, by: 0 }));
  const body = JSON.stringify(record);
  const [parse, stringify] = [vi.spyOn(JSON, 'parse'), vi.spyOn(JSON, 'stringify')];
  onTestFinished(() => void vi.restoreAllMocks());

  const { id, gmKey } = await yard.must('POST', 'imports', { body });
  await yard.restart();
  const headers = { Authorization: `Bearer ${gmKey}`, Connection: 'close' };
  const exported = await (await fetch(`${yard.url}api/conflicts/${id}/record`, { headers })).text();

  const texts = [
    ...parse.mock.calls.map(([text]) => text),
    ...stringify.mock.results.map(({ value }) => value),
  ];
  expect(Math.max(...texts.map((text) => text?.length ?? 0))).toBeLessThan(body.length / 5);
  expect(JSON.parse(exported)).toEqual(record);
});

test.each([
  ['', 400, 'not JSON'],
  ['{"format": "tiltyard-record", "inputs": [', 400, 'cut off'],
  ['{} {}', 400, 'not JSON'],
  [new Uint8Array([0x22, 0xc3, 0x22, 0x22]), 400, 'UTF-8'],
  ['['.repeat(100_000), 422, 'nested past the limit'],
  [`[${'{},'.repeat(600_000)}0]`, 422, '600,000 lists and objects'],
  [`[${'0,'.repeat(2_500_001)}0]`, 422, '2,500,000 values'],
  [`{${'"a":0,'.repeat(10_000)}"a":0}`, 422, '10,000 fields'],
])('an import that cannot be parsed is refused (%#)', async (body, status, reason) => {
  const answer = await (await startYard()).call('POST', 'imports', { body });
  expect([answer.status, answer.body.error.message]).toEqual([status, expect.stringContaining(reason)]);
});

test('a conflict from the first release takes new kinds of input, and that release then refuses the database', async () => {
  const { now, links } = JSON.parse(readFileSync(`${RELEASED}/server.facts.json`, 'utf8'));
  const data = scratchFolder();
  copyFileSync(`${RELEASED}/server.db`, databaseIn(data));
  const yard = await startYard({ data, start: now });
  const { id, gm } = yard.seated(links[0]);
  await gm.send({ type: 'change', change: { type: 'roleplay', side: 0, bonus: 1 } });
  await gm.send({ type: 'undo' });
  const redone = await gm.send({ type: 'redo' });
  await yard.restart();
  expect(await gm.view()).toEqual(redone);
  expect(yard.db().get('SELECT record_version FROM scenarios WHERE conflict_id = ?', id).record_version).toBe(
    1,
  );
  expect(() => versionOf(yard.db(), 'tiltyard.db', 1)).toThrow('from a newer Tiltyard');
});

// The server refuses a record by its weight, so a heavier one might shut out what a release had stored.
test.each(['off', 'personal', 'shared'])(
  'a change to a large fight (insight %s) weighs no more than in the last release',
  async (insight) => {
    const yard = await startYard();
    const horde = { fighters: [{ count: 250, weapon: 'longsword', armour: 'mail' }] };
    const { gm } = await yard.create({ rules: { extends: 'skirmish', insight }, sides: [horde, horde] });
    const record = await gm.get('record');
    const weightOf = (change) =>
      openRecord({ ...record, inputs: [{ type: 'change', change, by: 'gm' }] }).weight;
    expect(weightOf({ type: 'injuries', fighter: 1, injuries: 1 })).toBeLessThanOrEqual(4_500);
    expect(weightOf({ type: 'sheet', fighters: [0], sheet: { dice: 2 } })).toBeLessThanOrEqual(44_500);
  },
);

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { errorShape } from '../../src/api/answers.js';
import { resolveScenario } from '../../src/scenario/resolve.js';
import { seededRandom } from '../../src/shared-analysis/random.js';
import { folderWith } from '../support/cli.js';
import { SKIRMISH, startYard, WAGER } from './support/yard.js';

const CASES = 100 * Number(process.env.TILTYARD_RUNS ?? 4);

/** As JSON text, since some cannot be made any other way. */
const ODDITIES = [
  ...[
    'null',
    'true',
    '0',
    '1',
    '2',
    '-1',
    '-0',
    '1.5',
    '499',
    '1e9',
    '1e308',
    '1e999',
    '9007199254740991',
    '[]',
    '{}',
    '[null]',
  ],
  ...[
    '',
    ' ',
    '__proto__',
    'constructor',
    'toString',
    'length',
    '\0',
    '\ud800',
    'gm',
    'all-in',
    'x'.repeat(10_001),
  ].map((text) => JSON.stringify(text)),
  '{"__proto__":{"polluted":1}}',
  '{"toString":1,"valueOf":1}',
  `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  `${'{"extends":'.repeat(8_000)}1${'}'.repeat(8_000)}`,
];

function spoilText(text, random) {
  const at = random(text.length);
  const inserted = ['', '"', '{', ':', '\t', '&a *a', '!!binary ', '\0', '\n---\n', '<<: '][random(10)];
  return text.slice(0, at) + inserted + (random(4) === 0 ? '' : text.slice(at + random(5)));
}

/** JSON with one value replaced, removed or renamed, or with its text damaged. */
function spoil(data, random) {
  if (random(8) === 0) return spoilText(JSON.stringify(data), random);
  const root = { data: structuredClone(data) };
  const places = [];
  const visit = (holder) => {
    for (const key of Object.keys(holder)) {
      places.push([holder, key]);
      if (typeof holder[key] === 'object' && holder[key] !== null) visit(holder[key]);
    }
  };
  visit(root);
  const [holder, key] = places[random(places.length)];
  const way = random(8);
  if (way === 0) holder[['constructor', 'toString', '', '0'][random(4)]] = holder[key];
  holder[key] = way < 2 ? undefined : '§';
  return JSON.stringify(root.data ?? null).replace('"§"', () => ODDITIES[random(ODDITIES.length)]);
}

/** Sends spoilt bodies. What is taken must still open, and what is refused must say why. */
async function barrage(seed, next) {
  const random = seededRandom(seed);
  const yard = await startYard();
  const statuses = new Set();
  const taken = new Map();
  for (let count = 0; count < CASES; count++) {
    const { path, links, body } = await next(yard, random, count);
    const answer = await yard.call('POST', path, { key: links?.gmKey, body });
    const story = `${body.slice(0, 600)}\n${answer.text.slice(0, 300)}\n${yard.warnings}`;
    expect(answer.status, story).toBeLessThan(500);
    if (answer.status >= 400)
      expect(errorShape.parse(answer.body).error.message.length, story).toBeLessThan(3_000);
    else for (const each of [links, answer.body]) if (each?.gmKey) taken.set(each.id, [each, story]);
    statuses.add(Math.floor(answer.status / 100));
  }
  await yard.restart();
  for (const [links, story] of taken.values()) {
    const { gm, tv } = yard.seated(links);
    for (const answer of [await gm.tryGet(), await tv.tryGet('markdown')])
      expect(answer.status, story).toBe(200);
  }
  expect([...statuses].sort()).toEqual([2, 4]);
  expect(yard.warnings).toEqual([]);
  expect({}.polluted).toBe(undefined);
}

const POST = {
  deadline: { hours: 2, reminderHours: 1 },
  calendar: { word: 'day', from: 1 },
  labels: { 1: 'Dawn' },
  discordIds: { gm: '111111111111111111' },
};

test('spoilt scenarios', async () => {
  const files = readdirSync('examples').filter((name) => name.endsWith('.yaml'));
  const examples = files.map((name) => readFileSync(`examples/${name}`, 'utf8'));
  const scenarios = [WAGER, SKIRMISH, resolveScenario(WAGER), resolveScenario(SKIRMISH)];
  await barrage(1, (_yard, random) => ({
    path: 'conflicts',
    body:
      random(4) === 0
        ? JSON.stringify({ scenario: spoilText(examples[random(examples.length)], random) })
        : spoil(
            { scenario: scenarios[random(4)], settings: { dice: 'typed' }, players: ['person'], post: POST },
            random,
          ),
  }));
});

test('an option whose value cannot be turned into text is refused', async () => {
  const scenario = { ...WAGER, rules: { extends: 'wager', order: { toString: 1, valueOf: 1 } } };
  expect((await (await startYard()).call('POST', 'conflicts', { body: { scenario } })).status).toBe(400);
});

test('a party or a bestiary is never read from a path, though a starting creature needs none', async () => {
  const { path } = folderWith({
    'party.csv': 'name\nHask',
    'monsters.csv': 'name,defence,offence\nWolf,1,1',
  });
  const yard = await startYard();
  const fighters = [{ creature: 'Wolf' }];
  const open = async (side, as = (scenario) => scenario) => {
    const scenario = as({ rules: 'skirmish', sides: [side, { fighters }] });
    return yard.call('POST', 'conflicts', { body: { scenario } });
  };
  expect((await open({ fighters })).status).toBe(201);
  for (const side of [{ party: join(path, 'party.csv') }, { bestiary: join(path, 'monsters.csv'), fighters }])
    for (const as of [undefined, JSON.stringify])
      expect(await open(side, as)).toMatchObject({
        status: 400,
        body: { error: { message: expect.stringContaining("can't be read here") } },
      });
});

test('spoilt records', async () => {
  const folder = 'test/fixtures/stored/0.1.0';
  const records = readdirSync(folder)
    .filter((name) => name.endsWith('.record.json'))
    .map((name) => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')));
  await barrage(2, (_yard, random) => ({
    path: 'imports',
    body: spoil(records[random(records.length)], random),
  }));
});

test('spoilt moves and commands', async () => {
  let table = null;
  await barrage(3, async (yard, random, count) => {
    if (count % 20 === 0)
      table = await yard.create(count % 40 === 0 ? WAGER : SKIRMISH, {
        settings: { dice: random(2) ? 'typed' : 'rolled' },
      });
    const {
      seatPrompts: [prompt],
      prompt: dice,
      round,
    } = await table.gm.view();
    const move = { prompt: prompt?.id, choice: prompt?.choices[0], narration: 'Ha', seat: prompt?.seat };
    const changes = [
      { type: 'roleplay', side: 0, bonus: 1 },
      { type: 'stat', side: 0, statName: 'Wit', stat: 9 },
      { type: 'speaker', side: 0, member: 0 },
      { type: 'tokens', side: 1, tokens: 3 },
      { type: 'injuries', fighter: 1, injuries: 1 },
      { type: 'sheet', fighters: [1], sheet: { weapon: 'club', armour: 'mail', dice: 2, initiative: 1 } },
      { type: 'leave', fighters: [2], how: 'fled' },
      { type: 'reinforce', side: 0, troop: { name: 'Ally', weapon: 'club', count: 2 } },
    ];
    const commands = [
      ...changes.map((change) => ({ type: 'change', change })),
      { type: 'roll', prompt: dice?.id, faces: Array(dice?.count ?? 1).fill(3) },
      { type: 'withdraw', prompt: prompt?.id },
      { type: 'say', text: 'Hm', seat: 0 },
      { type: 'orders', seat: 0, orders: { habit: 'focus', lastRound: round } },
      { type: 'settings', settings: { declare: 'open' } },
      { type: 'undo', revision: 1 },
      { type: 'post', post: POST },
      { type: 'open-bets', round },
    ];
    const requests = [
      ...commands.map((command) => ['commands', command]),
      ...Array(4).fill(['moves', move]),
      ['seen', { entry: 1 }],
      ['reissue', { link: [0] }],
      ['next', { scenario: WAGER, seats: [1, null] }],
    ];
    const [route, body] = requests[random(requests.length)];
    const spoilt = random(5) === 0 ? JSON.stringify(body) : spoil(body, random);
    return {
      path: `conflicts/${table.id}/${route}`,
      links: table.links,
      body: spoilt.replace(/^\{"link":"gm"/, '{"link":"GM"'),
    };
  });
});

test('odd addresses, keys and bytes are refused', async () => {
  const yard = await startYard();
  const { gm } = await yard.create(WAGER);
  for (const id of ['%00', '%ED%A0%80', '%', "'", '__proto__', 'x'.repeat(5_000)])
    expect([400, 404]).toContain((await yard.holder(id, gm.key).tryGet()).status);
  for (const key of ['é', 'x'.repeat(5_000), `${gm.key}x`])
    expect((await yard.holder(gm.id, key).tryGet()).status).toBe(401);
  for (const body of [undefined, new Uint8Array([0x22, 0xff, 0x22])])
    expect((await gm.tryPost('moves', body)).status).toBe(400);
});

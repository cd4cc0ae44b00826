import { Validator } from '@seriousme/openapi-schema-validator';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENTRIES, injure } from './support/campaign.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { ATTACK, PROBE, SKIRMISH, startYard, WAGER } from './support/yard.js';

const change = (change) => ({ type: 'change', change });

test('the description is valid OpenAPI, and says where the server is and what a move holds', async () => {
  const yard = await startYard();
  const description = await yard.must('GET', 'openapi.json');
  expect(await new Validator().validate(structuredClone(description))).toEqual({ valid: true });
  expect(description.servers).toEqual([{ url: yard.url.slice(0, -1) }]);
  const { requestBody, security } = description.paths['/api/conflicts/{id}/moves'].post;
  expect(requestBody.content['application/json'].schema.required).toEqual(['prompt', 'choice']);
  expect(security).toEqual([{ key: [] }]);

  await yard.restart(undefined, { address: () => 'https://club.example/yard/' });
  expect((await yard.must('GET', 'openapi.json')).servers).toEqual([{ url: 'https://club.example/yard' }]);
});

/** The description lets answers gain fields. This copy allows none that it does not declare. */
function closed(description) {
  return JSON.parse(JSON.stringify(description), (_key, value) =>
    value?.type === 'object' && !value.propertyNames ? { ...value, additionalProperties: false } : value,
  );
}

/** Notes every answer that the test's own requests get from the server. */
function listenTo(yard) {
  const heard = [];
  const original = fetch;
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, request) => {
    const response = await original(url, request);
    if (!`${url}`.startsWith(yard.url)) return response;
    const path = new URL(url).pathname.replace(/conflicts\/\w+/, 'conflicts/{id}');
    const [type] = response.headers.get('Content-Type').split(';');
    const body = type === 'application/json' ? await response.clone().json() : '';
    heard.push({
      path,
      method: (request.method ?? 'GET').toLowerCase(),
      status: response.status,
      type,
      body,
    });
    return response;
  });
  onTestFinished(() => spy.mockRestore());
  return heard;
}

async function readAll({ gm, tv, seats }) {
  for (const reader of [gm, tv, ...seats]) for (const route of ['', 'log']) await reader.get(route);
  for (const route of ['links', 'record', 'markdown']) await gm.get(route);
}

async function playWager(yard) {
  const members = [
    { name: 'Ann', stats: { Wit: 14 } },
    { name: 'Bo', stats: { Wit: 9, Charm: 12 } },
  ];
  const table = await yard.create(
    {
      rules: { extends: 'wager', cap: 5, maxRounds: 4 },
      sides: [
        { stat: 10, tokens: 3, members },
        { stat: 9, tokens: 3 },
      ],
    },
    {
      settings: { advice: true },
      post: { deadline: { hours: 1 }, channel: CHANNEL, calendar: { word: 'day', from: 1 } },
    },
  );
  const { gm, seats } = table;
  await seats[0].move(PROBE, { narration: 'Hm.', statName: 'Wit' });
  for (const route of ['odds', 'advice']) await gm.get(route);
  await readAll(table);
  await yard.wait(1);
  for (const command of [
    { type: 'undo' },
    { type: 'redo' },
    change({ type: 'roleplay', side: 0, bonus: 1 }),
    change({ type: 'tokens', side: 1, tokens: 2 }),
    { type: 'post', post: { bonusFirst: true, discordIds: { gm: '122222222222222222' } } },
    { type: 'open-bets', round: 2 },
    { type: 'settings', settings: { dice: 'typed' } },
  ])
    await gm.send(command);
  for (const { id } of (await gm.view()).seatPrompts) await gm.post('moves', { prompt: id, choice: ATTACK });
  await gm.send({ type: 'roll', prompt: (await gm.view()).prompt.id, faces: [20, 20] });
  await gm.send(change({ type: 'concede', side: 1 }));
  await seats[0].post('seen', { entry: 2 });
  await readAll(table);
  return table;
}

async function playSkirmish(yard, earlier) {
  const mob = { fighters: [{ name: 'Peasant', armour: 'plate', count: 2 }] };
  const scenario = { rules: { extends: 'skirmish', insight: 'shared' }, sides: [SKIRMISH.sides[0], mob] };
  const table = yard.seated(await earlier.gm.post('next', { scenario }));
  const { gm, seats } = table;
  for (const route of ['odds', 'advice']) await gm.get(route);
  await seats[0].move({ action: 'attack', target: 1 });
  await gm.send({ type: 'roll', prompt: (await gm.view()).prompt.id, faces: [6] });
  await readAll(table);
  await seats[0].move({ action: 'benefit', insights: 1 });
  for (const command of [
    change({ type: 'reinforce', side: 1, troop: { name: 'Stranger', hidden: true } }),
    change({ type: 'leave', fighters: [2], how: 'fled' }),
    change({ type: 'return', fighters: [2] }),
    {
      type: 'changes',
      changes: [
        { type: 'injuries', fighter: 2, injuries: 1 },
        { type: 'sheet', fighters: [0], sheet: { tough: true } },
      ],
    },
    { type: 'player', seat: 2, player: 'computer' },
  ])
    await gm.send(command);
  await seats[1].send({ type: 'orders', seat: 1, orders: { habit: 'focus', lastRound: 1, wait: false } });
  await gm.send({ type: 'settings', settings: { dice: 'rolled' } });
  await readAll(table);
  return table;
}

async function runCampaign(yard, table) {
  const { gmKey: key, players } = await yard.must('POST', 'campaigns', {
    body: { name: 'The Marches', entries: ENTRIES },
  });
  const post = (route, body) => yard.must('POST', `campaign/${route}`, { key, body });
  await post('fights', { encounter: 'ford' });
  await post('tables', { key: table.gm.key });
  await post('edits', { edits: [{ kind: 'creature', id: 'rat', data: { name: 'Rat' } }], since: 1 });
  await yard.must('GET', 'campaign/character', { key: players.find(({ name }) => name === 'Hask').key });
  await post('reissue', { character: 'hask' });
  const fight = await post('fights', { encounter: 'ford' });
  await yard.holder(fight.id, fight.gmKey).send(injure(0, 2));
  expect((await yard.must('GET', `campaign/fight?table=${fight.table}`, { key })).pending).toHaveLength(1);
  for (const route of ['campaign', 'campaign/links']) await yard.must('GET', route, { key });
  await yard.must('POST', 'campaigns/imports', { body: await yard.must('GET', 'campaign/file', { key }) });
  await yard.must('DELETE', 'campaign', { key });
}

test('every route’s real answers fit the description, with no field that it does not declare', async () => {
  const { channels } = await startWebhook();
  const yard = await startYard({
    channels,
    addresses: () => [{ address: 'http://club.example/', network: 'Wi-Fi' }],
  });
  const heard = listenTo(yard);
  const { paths, components } = closed(await yard.must('GET', 'openapi.json'));

  const skirmish = await playSkirmish(yard, await playWager(yard));
  const { gm, id } = skirmish;
  const stream = await gm.stream();
  for (const route of ['health', 'facts', 'table']) await yard.must('GET', route, { key: gm.key });
  await yard.must('POST', 'imports', { body: await gm.get('record') });
  await runCampaign(yard, skirmish);
  await gm.post('next', { scenario: WAGER });
  await gm.view();
  await gm.post('reissue', { link: 0 });
  await yard.call('GET', `conflicts/${id}`);
  await gm.tryDelete();

  const ajv = new Ajv2020({ strict: false, inlineRefs: false }).addSchema({ paths, components }, 'api');
  const faultsOf = (pointer, body) => {
    const validate = ajv.getSchema(
      `api#/${pointer.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/')}`,
    );
    return validate(body) ? [] : validate.errors;
  };
  for (const { path, method, status, type, body } of heard) {
    // The description's own shape is OpenAPI's, which the other test checks.
    if (path === '/api/openapi.json') continue;
    const pointer = [
      'paths',
      path,
      method,
      'responses',
      status < 300 ? `${status}` : 'default',
      'content',
      type,
      'schema',
    ];
    expect(faultsOf(pointer, body), `${method} ${path}`).toEqual([]);
  }
  const VIEW = ['components', 'schemas', 'View'];
  for (const view of stream.views) expect(faultsOf(VIEW, view)).toEqual([]);
  const [view] = stream.views;
  expect(faultsOf(VIEW, { ...view, seats: [{ ...view.seats[0], undeclared: 1 }] })).not.toEqual([]);

  const answered = heard.filter(({ status }) => status < 300).map(({ method, path }) => `${method} ${path}`);
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect(new Set(answered)).toEqual(new Set(described));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errorShape } from '../../src/api/answers.js';
import { TABLE_ROUTES } from '../../src/api/routes.js';
import { seededRandom } from '../../src/shared-analysis/random.js';
import { skirmishScenario, wagerScenario } from '../support/scenarios.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, startYard, WAGER } from './support/yard.js';

const RUNS = Number(process.env.TILTYARD_RUNS ?? 4);
const FIGURES = {
  method: 'exact',
  score: 0.5,
  first: 0.5,
  second: 0.5,
  draw: 0,
  stalemate: 0,
  rounds: 1,
  notes: [],
};

/** Answers with all that it was told, so that any secret which reached it would show. */
const analyst = {
  odds: async (_conflict, state) => ({ ...FIGURES, state }),
  advise: async (_conflict, state) => ({
    choices: [0, 1].map((side) => ({ side, mix: [], state })),
    notes: [],
  }),
};

const READS = Object.values(TABLE_ROUTES).filter(
  ({ method, key, type }) => method === 'get' && key !== 'none' && type !== 'text/event-stream',
);
const pathOf = ({ path }, id) => path.replace('/api/', '').replace(':id', id);
const pick = (random, items) => items[random(items.length)];

function withParty({ sides: [first, second], ...scenario }) {
  const members = ['Isaude', 'Wen'].map((name) => ({ name, stats: { Wit: first.stat } }));
  return { ...scenario, sides: [{ ...first, members }, second] };
}

test('until the reveal, nothing that anyone else receives depends on what was sealed', async () => {
  let [games, compared] = [0, 0];
  const property = fc.asyncProperty(wagerScenario, fc.nat(), async (drawn, seed) => {
    // In every other game the sealer has a companion, who is told no more than a foe is.
    const scenario = games++ % 2 === 0 ? drawn : withParty(drawn);
    // Two servers with the same dice and clock play the same game, but for what is sealed and then withdrawn.
    const worlds = await Promise.all(
      [0, 1].map(async () => {
        const discord = await startWebhook();
        const yard = await startYard({ seed, analyst, channels: discord.channels });
        const table = await yard.create(scenario, {
          settings: { advice: true },
          post: { channel: CHANNEL, deadline: { hours: 9 } },
        });
        const holders = [...table.seats, table.gm, table.tv];
        const streams = await Promise.all(holders.map((holder) => holder.stream()));
        const names = [table.id, table.links.table, ...holders.map(({ key }) => key)];
        const anonymous = (text) => names.reduce((rest, name) => rest.replaceAll(name, '·'), text);
        return { ...table, yard, discord, holders, streams, anonymous };
      }),
    );
    const alike = async (receive) => {
      const [one, other] = await Promise.all(
        worlds.map(async (world) => world.anonymous(JSON.stringify(await receive(world)))),
      );
      expect(one).toBe(other);
      compared++;
    };
    const random = seededRandom(seed);
    const sealer = scenario === drawn ? random(2) : 0;
    const others = [...worlds[0].holders.keys()].filter((holder) => holder !== sealer);
    const compareReads = async () => {
      for (const other of others)
        for (const route of READS)
          await alike(
            async ({ yard, id, holders }) =>
              (await yard.call('GET', pathOf(route, id), { key: holders[other].key })).text,
          );
    };

    for (let round = 0; round < 3; round++) {
      if (scenario !== drawn)
        await alike(
          async ({ gm }) =>
            (
              await gm.tryPost('commands', {
                type: 'change',
                change: { type: 'speaker', side: 0, member: 0 },
              })
            ).text,
        );
      const { prompt } = await worlds[0].seats[sealer].view();
      if (!prompt) break;
      const sealed = worlds.map(() => pick(random, prompt.choices));
      for (const [index, { seats }] of worlds.entries()) await seats[sealer].move(sealed[index]);
      await compareReads();
      // A right guess must be answered like a wrong one.
      for (const other of others)
        await alike(
          async ({ holders }) =>
            (await holders[other].tryPost('moves', { prompt: prompt.id, choice: sealed[0] })).text,
        );
      const amendment = pick(random, [
        { type: 'tokens', side: sealer, tokens: 1 },
        { type: 'stat', side: sealer, stat: 9 },
      ]);
      await alike(({ gm }) => gm.send({ type: 'change', change: amendment }));
      const ending = pick(random, [
        { type: 'undo' },
        { type: 'settings', settings: { declare: 'open' } },
        { type: 'withdraw', prompt: prompt.id },
      ]);
      await alike(async ({ gm }) => (await gm.tryPost('commands', ending)).text);
      await alike(({ gm }) => gm.send({ type: 'settings', settings: { declare: 'secret' } }));
      for (const { gm } of worlds)
        for (const { prompt } of (await gm.view()).sealed) await gm.send({ type: 'withdraw', prompt });
      for (const { seat, choices } of (await worlds[0].gm.view()).seatPrompts) {
        const choice = pick(random, choices);
        for (const { seats } of worlds) await seats[seat].move(choice);
      }
    }
    await compareReads();
    for (const other of others) {
      await alike(async ({ holders, streams }) => {
        const { version } = await holders[other].view();
        await eventually(() => expect(streams[other].views.at(-1).version).toBe(version));
        return streams[other].views;
      });
    }
    await alike(({ yard, discord }) => yard.wait(0).then(() => discord.messages));
    for (const { yard } of worlds) await yard.stop();
  });
  await fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true });
  expect(compared).toBeGreaterThan(60 * RUNS);
});

/** Written out here, not read from the routes, so that a change to either shows. */
const ALLOWED = {
  table: 'gm seat tv stranger',
  view: 'gm seat tv',
  events: 'gm seat tv',
  log: 'gm seat tv',
  markdown: 'gm seat tv',
  odds: 'gm',
  advice: 'gm',
  links: 'gm',
  record: 'gm',
  seen: 'gm seat',
  command: 'gm seat',
  move: 'gm',
  reissue: 'gm',
  next: 'gm',
  remove: 'gm',
};

function deedsForOthers({ system, round, fighters, seats }, seat, prompt) {
  const { side } = seats[seat];
  const fighter = fighters?.find((each) => each.seat === seat).id;
  const changes =
    system === 'wager'
      ? [
          { type: 'concede', side },
          { type: 'roleplay', side: 1 - side, bonus: 0 },
          { type: 'tokens', side: 1 - side, tokens: 1 },
          { type: 'stat', side: 1 - side, stat: 99 },
          { type: 'speaker', side, member: 0 },
        ]
      : [
          { type: 'leave', fighters: [fighter], how: 'fled' },
          { type: 'injuries', fighter, injuries: 1 },
          { type: 'sheet', fighters: [fighter], sheet: { hidden: false } },
          { type: 'reinforce', side, troop: {} },
          { type: 'play-on' },
        ];
  return [
    ...[...changes, { type: 'end', result: 'draw' }].map((change) => ({ type: 'change', change })),
    { type: 'move', prompt: prompt.id, choice: prompt.choices[0] },
    { type: 'withdraw', prompt: prompt.id },
    { type: 'roll', prompt: 'd-1' },
    { type: 'say', seat, text: 'I give up.' },
    { type: 'orders', seat, orders: null },
    { type: 'player', seat, player: 'easy' },
    { type: 'settings', settings: { advice: true } },
    { type: 'undo' },
    { type: 'post', post: { paused: true } },
    { type: 'open-bets', round },
  ];
}

test('no key does more than its role allows, on any route', async () => {
  const keyed = Object.keys(TABLE_ROUTES).filter((name) => TABLE_ROUTES[name].key !== 'none');
  expect(Object.keys(ALLOWED).sort()).toEqual(keyed.sort());
  const yard = await startYard({ analyst });
  const stranger = (await yard.create(WAGER)).gm.key;
  let games = 0;

  const property = fc.asyncProperty(
    fc.oneof(wagerScenario, skirmishScenario),
    fc.nat(),
    async (scenario, seed) => {
      const random = seededRandom(seed);
      const { id, gm, tv, seats } = await yard.create(scenario);
      let view = await gm.view();
      for (let moves = random(5); moves > 0 && !view.result; moves--) {
        const prompt = pick(random, view.seatPrompts);
        view = await gm.post('moves', { prompt: prompt.id, choice: pick(random, prompt.choices) });
      }
      fc.pre(!view.result);
      games++;
      const [prompt] = view.seatPrompts;
      const other = (prompt.seat + 1) % seats.length;
      const seat = (await gm.post('reissue', { link: other })).seats[other].key;
      const keys = { none: undefined, reissued: seats[other].key, stranger, tv: tv.key, seat, gm: gm.key };

      for (const command of deedsForOthers(view, prompt.seat, prompt))
        for (const key of [seat, tv.key])
          expect(
            (await yard.holder(id, key).tryPost('commands', command)).status,
            JSON.stringify(command),
          ).toBe(403);
      expect(await gm.view()).toEqual(view);

      const bodies = {
        move: { prompt: prompt.id, choice: prompt.choices[0] },
        command: { type: 'say', text: 'Hello' },
        seen: { entry: 1 },
        reissue: { link: prompt.seat },
        next: { scenario: WAGER },
      };
      for (const [name, allowed] of Object.entries(ALLOWED)) {
        const route = TABLE_ROUTES[name];
        for (const [who, key] of Object.entries(keys)) {
          const before = await gm.view();
          const answer =
            name === 'events'
              ? await yard.holder(id, key ?? '').stream()
              : await yard.call(route.method.toUpperCase(), pathOf(route, id), { key, body: bodies[name] });
          answer.close?.();
          if (allowed.split(' ').includes(who)) {
            expect(answer.status, `${who} ${name}`).toBe(route.status ?? 200);
            if (name !== 'events') route.answer.parse(answer.body);
            if (who === 'stranger') expect(answer.text).not.toContain(id);
            if (who !== 'gm') expect(JSON.stringify(answer)).not.toContain(gm.key);
          } else {
            expect(answer.status, `${who} ${name}`).toBe(who === 'none' || who === 'reissued' ? 401 : 403);
            errorShape.parse(answer.body ?? answer);
            expect(await gm.view()).toEqual(before);
          }
        }
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true });
  expect(games).toBe(RUNS);
});

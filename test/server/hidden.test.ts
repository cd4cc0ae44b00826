import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLE_ROUTES } from '../../src/api/routes.js';
import { CHANNEL, startWebhook } from './support/webhook.js';
import { eventually, startYard } from './support/yard.js';

const RUNS = Number(process.env.TILTYARD_RUNS ?? 6);

const READS = Object.values(TABLE_ROUTES).filter(
  ({ method, key, type }) => method === 'get' && key !== 'none' && type !== 'text/event-stream',
);

const between = (min, max) => fc.integer({ min, max });
const orUsual = (min, max) => fc.option(between(min, max), { freq: 3 });
const weapon = fc.record({
  tier: between(0, 4),
  speed: between(1, 6),
  heft: between(-1, 1),
  tags: fc.subarray(['ranged', 'venom']),
});
const sheet = fc.record({
  weapon: fc.constantFrom('claws', 'fangs', 'club', 'polearm'),
  armour: fc.constantFrom('scales', 'fur', 'none', 'plate'),
  dice: between(1, 4),
  initiative: between(-4, 4),
  strong: fc.boolean(),
  tough: fc.boolean(),
  enchantedWeapon: fc.boolean(),
  enchantedArmour: fc.boolean(),
  specialised: fc.boolean(),
  die: orUsual(4, 12),
  endurance: orUsual(4, 40),
  attacks: between(1, 4),
  tags: fc.subarray(['shield', 'leader', 'surprised', 'rear', 'werewolf']),
  tactics: fc.constantFrom('side', 'spread', 'random'),
});

/** Everything about the monster that the GM keeps back, before and after an amendment. */
const secret = fc.record({
  weapons: fc.record({ claws: weapon, fangs: weapon }),
  armour: fc.record({ scales: between(0, 4), fur: between(0, 4) }),
  sheet,
  injuries: between(0, 3),
  morale: orUsual(2, 12),
  laterSheet: sheet,
  laterInjuries: between(0, 3),
});

/** Between them they read every label that the monster may have, its injuries, its sheet and its allies. */
const MODIFIERS = {
  shields: true,
  leader: true,
  surprise: true,
  ranks: true,
  faltering: true,
  cursed: { when: { target: 'werewolf' }, most: 1 },
  poison: { when: { attacker: 'venom' }, hitOn: -1, injuries: 1 },
  desperate: { when: { outclassed: 2 }, benefitOn: -1 },
  finishing: { when: { targetInjuries: 2 }, offence: 1 },
  guarded: { when: { targetAlly: 'ranged' }, offence: -1 },
};

/** Isaude acts first. Wen's turn may come before the monster's or after it. */
function scenarioOf({ weapons, armour, sheet, injuries, morale }) {
  return {
    rules: {
      extends: 'skirmish-crunchy',
      weapons: { ...weapons, sling: { tier: 1, speed: 4 } },
      armour,
      modifiers: MODIFIERS,
    },
    sides: [
      {
        name: 'The party',
        fighters: [
          { name: 'Isaude', weapon: 'sling', initiative: 20 },
          { name: 'Wen', weapon: 'spear' },
        ],
      },
      { name: 'The lair', morale, fighters: [{ name: 'Grulm', ...sheet, injuries, hidden: true }] },
    ],
  };
}

async function worldOf(hidden) {
  const discord = await startWebhook();
  // Every die misses, since a hit is play revealing something.
  const yard = await startYard({ random: () => 0, channels: discord.channels });
  const table = await yard.create(scenarioOf(hidden), {
    settings: { advice: true },
    post: { channel: CHANNEL, deadline: { hours: 9 } },
  });
  const outsiders = [table.seats[0], table.seats[1], table.tv];
  const streams = await Promise.all(outsiders.map((holder) => holder.stream()));
  const names = [table.id, table.links.table, ...outsiders.map(({ key }) => key)];
  const anonymous = (text) => names.reduce((rest, name) => rest.replaceAll(name, '·'), text);
  return { ...table, hidden, yard, discord, outsiders, streams, anonymous };
}

const change = (change) => ({ type: 'change', change });

/** What the GM does, none of which should tell the players anything. */
const GM_COMMANDS = [
  ({ laterSheet, laterInjuries }) => ({
    type: 'changes',
    changes: [
      { type: 'sheet', fighters: [2], sheet: laterSheet },
      { type: 'injuries', fighter: 2, injuries: laterInjuries },
    ],
  }),
  () => ({ type: 'undo' }),
  () => ({ type: 'redo' }),
  ({ sheet, injuries }) =>
    change({ type: 'reinforce', side: 1, troop: { name: 'Whelp', ...sheet, injuries, hidden: true } }),
  () => ({ type: 'undo' }),
  () => change({ type: 'sheet', fighters: [1], sheet: { initiative: 15 } }),
];

test('two games that differ only in hidden figures give players and spectators the same on every route', async () => {
  const property = fc.asyncProperty(secret, secret, async (...secrets) => {
    const worlds = await Promise.all(secrets.map(worldOf));
    const everywhere = (deed) => Promise.all(worlds.map(deed));
    const alike = async (receive) => {
      const [one, other] = await everywhere(async (world) =>
        world.anonymous(JSON.stringify(await receive(world))),
      );
      expect(one).toBe(other);
    };
    const compareReads = async () => {
      for (const reader of [0, 1, 2])
        for (const { path } of READS)
          await alike(async ({ yard, id, outsiders }) => {
            const route = path.replace('/api/', '').replace(':id', id);
            return (await yard.call('GET', route, { key: outsiders[reader].key })).text;
          });
    };

    await compareReads();
    for (const weapon of ['claws', 'fangs', 'no-such-thing'])
      await alike(async ({ seats: [isaude] }) => {
        const move = { prompt: (await isaude.view()).prompt.id, choice: { action: 'change-weapon', weapon } };
        const { status, text } = await isaude.tryPost('moves', move);
        expect(status).toBe(422);
        return text;
      });
    for (const command of GM_COMMANDS) {
      await everywhere(({ gm, hidden }) => gm.send(command(hidden)));
      await alike(({ tv }) => tv.view());
    }
    await compareReads();

    // A stream and a channel are told of each step, so they are compared before the order of play tells anything.
    await everywhere(({ yard }) => yard.wait(0));
    await everywhere(async ({ outsiders, streams }) => {
      const { version } = await outsiders[0].view();
      await eventually(() =>
        expect(streams.map(({ views }) => views.at(-1).version)).toEqual([version, version, version]),
      );
    });
    await alike(({ streams }) => streams.map(({ views }) => views));
    await alike(({ discord }) => discord.messages);
    await everywhere(({ yard }) => yard.stop());
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
});

test('a round in which everyone misses tells them nothing either', async () => {
  const slow = secret.map((drawn) => ({
    ...drawn,
    // How many blows it strikes, if any, is there for all to see.
    sheet: {
      ...drawn.sheet,
      initiative: -20 + drawn.sheet.initiative,
      attacks: 1,
      tags: drawn.sheet.tags.filter((tag) => tag !== 'surprised'),
    },
  }));
  const property = fc.asyncProperty(slow, slow, async (...secrets) => {
    const [one, other] = await Promise.all(
      secrets.map(async (hidden) => {
        const { seats, tv, yard, anonymous } = await worldOf(hidden);
        for (const [seat, target] of [2, 2, 0].entries())
          await seats[seat].move({ action: 'attack', target });
        const told = [await seats[0].view(), await tv.get('log'), await tv.get('markdown')];
        await yard.stop();
        return anonymous(JSON.stringify(told));
      }),
    );
    expect(one).toContain('Grulm misses Isaude');
    expect(one).toBe(other);
  });
  await fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
});

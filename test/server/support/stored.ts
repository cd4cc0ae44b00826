import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDB } from 'idb';
import { runCommand } from '../../../src/match/commands.js';
import { openRecord, savedRecord, stringifyRecord } from '../../../src/match/record.js';
import { viewFor } from '../../../src/match/view.js';
import { backUp } from '../../../src/server/backup.js';
import { seededRandom } from '../../../src/shared-analysis/random.js';
import { localService } from '../../../src/web/service/local.js';
import { CHANNEL, startWebhook } from './webhook.js';
import { PROBE, SKIRMISH, sameThread, startYard, WAGER } from './yard.js';

const PARTY = {
  title: 'The chancellor’s seal',
  rules: {
    extends: 'wager-tuned',
    maxRounds: 8,
    actions: { slander: { roll: 2, extra: 1, versus: { probe: -6 } } },
  },
  sides: [
    {
      name: 'House Corvane',
      stat: 14,
      tokens: 14,
      stakes: 'Her brother is made chancellor',
      members: [
        { name: 'Isaude', stats: { Wit: 14, Charm: 9 } },
        { name: 'Tobb', stats: { Wit: 11 } },
      ],
    },
    { name: 'The Bishop', statName: 'Piety', stat: 12, tokens: 12 },
  ],
};

const ATTACK = { action: 'attack', bet: 2 };

const change = (change) => ({ type: 'change', change });

/** What a later release must still show. It may add fields, and reword sentences. */
function facts(value) {
  const isWording = (key, field) => key === 'lines' || (key === 'fallback' && field.includes(' '));
  return JSON.stringify(value, (key, field) => (isWording(key, field) ? undefined : field));
}

/** A party's wager, in its third round, with one pick sealed. */
async function playWager({ gm, seats: [isaude, tobb, bishop] }, yard) {
  await gm.send(change({ type: 'roleplay', side: 0, bonus: 2 }));
  await isaude.move(
    { action: 'slander', bet: 2 },
    { narration: 'I call on the queen.\n“Ça ira.” 🎲', statName: 'Charm' },
  );
  await bishop.move(ATTACK);
  await gm.send({ type: 'undo' });
  await gm.send(change({ type: 'tokens', side: 1, tokens: 13 }));
  await gm.send({ type: 'settings', settings: { dice: 'typed', advice: true } });
  for (const seat of [isaude, bishop]) await seat.move(ATTACK);
  await gm.send({ type: 'roll', prompt: (await gm.view()).prompt.id, faces: [3, 17] });
  await gm.send({ type: 'settings', settings: { dice: 'rolled' } });
  const { sealed, log } = await tobb.move(ATTACK);
  await tobb.send({ type: 'withdraw', prompt: sealed[0].prompt });
  await tobb.post('seen', { entry: log.length });
  await yard.wait(48);
  await bishop.move({ action: 'defend', bet: 2 });
}

/** A skirmish with reinforcements, a hidden fighter, a computer seat and standing orders. */
async function playSkirmish({ gm, seats }) {
  await gm.send(change({ type: 'sheet', fighters: [0], sheet: { armour: 'plate', tough: true } }));
  await gm.send(
    change({ type: 'reinforce', side: 1, troop: { name: 'Stranger', weapon: 'club', hidden: true } }),
  );
  await gm.send({ type: 'player', seat: 2, player: 'computer' });
  await gm.send(change({ type: 'injuries', fighter: 1, injuries: 2 }));
  await gm.send({ type: 'undo' });
  await gm.send(change({ type: 'leave', fighters: [3], how: 'fled' }));
  await seats[1].send({ type: 'orders', seat: 1, orders: { habit: 'spread', lastRound: null } });
  await seats[0].move({ action: 'attack', target: 1 }, { narration: 'Stand back!' });
}

async function writeBrowser(save) {
  const service = localService(sameThread(), 'written');
  const links = await service.create({ scenario: WAGER, post: { calendar: { word: 'day', from: 1 } } });
  const passes = links.seats.map(({ key }) => ({ id: links.id, key }));
  for (const pass of [...passes, passes[0]])
    await service.send(pass, { type: 'move', prompt: (await service.view(pass)).prompt.id, choice: PROBE });
  const db = await openDB('written');
  const stores = {};
  for (const name of db.objectStoreNames)
    stores[name] = {
      keys: await db.getAllKeys(name),
      values: await db.getAll(name),
      keyPath: db.transaction(name).store.keyPath,
    };
  save('browser.json', JSON.stringify({ version: db.version, stores }));
  save('browser.facts.json', facts({ passes, views: await Promise.all(passes.map(service.view)) }));
}

/** Fills a new folder with everything that this code stores, and the facts that each file holds. */
export async function writeStored(folder) {
  mkdirSync(folder);
  const save = (name, text) => writeFileSync(join(folder, name), text);
  const saveRecord = (name, match) => {
    save(`${name}.record.json`, stringifyRecord(savedRecord(match)));
    // Prompts and revisions are not part of a record.
    const {
      prompt: _prompt,
      seatPrompts: _prompts,
      revision: _revision,
      sealed,
      ...view
    } = viewFor(match, 'gm', 1e6);
    save(
      `${name}.facts.json`,
      facts({ ...view, sealed: sealed.map(({ seat, choice }) => ({ seat, choice })) }),
    );
  };
  const matchOf = async ({ gm }) => openRecord(await gm.get('record'));
  const after = (match, ...commands) =>
    commands.reduce(
      (each, command) =>
        runCommand(each, 'gm', command, { random: seededRandom(1), computer: () => ({ action: 'pass' }) }),
      match,
    );

  const discord = await startWebhook();
  const yard = await startYard({ channels: discord.channels });
  const post = {
    deadline: { hours: 48, reminderHours: 6, fallback: 'probe' },
    calendar: { word: 'week', from: 3 },
    labels: { 2: 'The midwinter feast' },
    channel: CHANNEL,
    discordIds: { 0: '100000000000000000', gm: '122222222222222222' },
  };
  const wager = await yard.create(PARTY, { post });
  await playWager(wager, yard);
  const open = await matchOf(wager);
  saveRecord(
    'wager-unfinished',
    after(open, { type: 'move', prompt: viewFor(open, 0).prompt.id, choice: ATTACK }),
  );
  saveRecord('wager-finished', after(open, change({ type: 'concede', side: 1 })));

  const quarrel = await yard.create(WAGER, { post: { deadline: { hours: 24 }, bonusFirst: true } });
  await quarrel.gm.send({ type: 'open-bets', round: 1 });
  await quarrel.gm.send({ type: 'post', post: { paused: true } });
  const brawl = yard.seated(await quarrel.gm.post('next', { scenario: SKIRMISH, post: { deadline: null } }));
  await playSkirmish(brawl);
  const fight = await matchOf(brawl);
  saveRecord('skirmish-unfinished', fight);
  saveRecord(
    'skirmish-finished',
    after(fight, { type: 'orders', seat: 0, orders: { habit: 'focus', lastRound: null } }),
  );

  const reissued = wager.seats[0].key;
  const links = [
    await wager.gm.post('reissue', { link: 0 }),
    await quarrel.gm.get('links'),
    await brawl.gm.get('links'),
  ];
  await yard.wait(0);
  discord.script.push({ status: 500 });
  await yard.wait(42);
  const views = [];
  for (const { gm, tv, seats } of links.map(yard.seated))
    for (const { id, key, view } of [gm, tv, ...seats]) views.push({ id, key, view: await view() });
  backUp(yard.data, join(folder, 'server.db'));
  save(
    'server.facts.json',
    facts({ now: yard.clock.now, links, reissued, unsent: discord.requests.at(-1).body, views }),
  );
  await writeBrowser(save);
}

// Kills the server at random moments under load, and checks that it has lost and changed nothing.
// Usage: node bench/server/crashes.js [kills]
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../dist/shared-analysis/random.js';
import { checkCampaign, newCampaign, runCampaign } from './campaign-crashes.js';
import { inScratchFolder, launch } from './process.js';

const TABLES = 12;
const CAMPAIGNS = 3;
const fighters = (count) => ({ fighters: [{ weapon: 'dagger', armour: 'leather', count }] });
const KINDS = [
  {
    scenario: { rules: { extends: 'wager', cap: 30, allIn: 'nobody' }, sides: [{ stat: 14 }, { stat: 14 }] },
  },
  { scenario: { rules: 'skirmish-crunchy', sides: [fighters(3), fighters(3)] } },
  { scenario: { rules: 'skirmish', sides: [fighters(4), fighters(4)] }, players: ['person', 'computer'] },
];

/** Keeps what a client has been told: the latest revision, and every log entry, dice and all. */
function hear(game, { revision, log }) {
  game.revision = Math.max(game.revision, revision);
  for (const entry of log) {
    if (game.entries.has(entry.id)) assert.deepEqual(entry, game.entries.get(entry.id), 'An entry changed.');
    game.entries.set(entry.id, entry);
  }
}

async function check(server, game) {
  const path = `conflicts/${game.id}`;
  const view = await server.get(path, game.gmKey);
  assert(view.revision >= game.revision, 'An acknowledged move was lost.');
  if (game.acknowledged?.revision === view.revision) assert.deepEqual(view, game.acknowledged);
  const ids = new Set();
  for (
    let { log } = view;
    log.length > 0;
    { log } = await server.get(`${path}/log?before=${log[0].id}`, game.gmKey)
  ) {
    hear(game, { revision: 0, log });
    for (const { id } of log) ids.add(id);
  }
  assert.equal(ids.size, game.entries.size, 'An entry was lost.');
}

async function step(server, game, random, tally) {
  const path = `conflicts/${game.id}`;
  if (!game.unanswered) {
    const view = await server.get(path, game.gmKey);
    hear(game, view);
    game.over = view.result !== null;
    const prompt = view.seatPrompts.find(({ seat }) => view.seats[seat].player === 'person');
    if (!prompt) return;
    const choices = prompt.choices.filter(({ action }) => action !== 'flee' && action !== 'surrender');
    game.unanswered = {
      prompt: prompt.id,
      choice: choices[random(choices.length)],
      narration: `Move ${tally.sent++}`,
    };
  }
  // A move whose answer was cut off is sent again, and must count once whether or not it was stored.
  game.acknowledged = await server.post(`${path}/moves`, game.gmKey, game.unanswered);
  game.unanswered = null;
  game.moves++;
  tally.news.emit('move');
  hear(game, game.acknowledged);
}

export function crashes(kills, seed = 1) {
  return inScratchFolder(async (data) => {
    const [random, timing] = [seededRandom(seed), seededRandom(seed + 1)];
    const tally = { sent: 0, cutOff: 0, news: new EventEmitter() };
    const games = [];
    const campaigns = [];
    const tables = Array(TABLES).fill(null);
    const listen = (server, game) =>
      server.watch(game.id, game.gmKey, (view) => hear(game, JSON.parse(view)));

    async function play(server, table) {
      if (tables[table]) await listen(server, tables[table]);
      for (;;) {
        if (!tables[table] || tables[table].over) {
          const links = await server.post('conflicts', null, KINDS[table % KINDS.length]);
          tables[table] = { ...links, revision: 0, moves: 0, entries: new Map() };
          games.push(tables[table]);
          await listen(server, tables[table]);
        }
        await step(server, tables[table], random, tally);
      }
    }

    for (let kill = 0; kill < kills; kill++) {
      const server = await launch(data);
      try {
        for (const game of tables) if (game) await check(server, game);
        while (campaigns.length < CAMPAIGNS) campaigns.push(await newCampaign(server));
        for (const campaign of campaigns) await checkCampaign(server, campaign);
        const playing = Promise.allSettled([
          ...tables.map((_, table) => play(server, table)),
          ...campaigns.map((campaign) => runCampaign(server, campaign)),
        ]);
        // However slow the machine, the kill comes while moves are being made.
        await Promise.race([once(tally.news, 'move'), playing]);
        await sleep(timing(500));
        await server.stop('SIGKILL');
        for (const { reason } of await playing)
          if (!/^(ECONNRESET|ECONNREFUSED|EPIPE)$/.test(reason.code)) throw reason;
        tally.cutOff += tables.filter((game) => game?.unanswered).length;
      } finally {
        await server.stop('SIGKILL');
      }
    }

    const server = await launch(data);
    try {
      for (const campaign of campaigns) await checkCampaign(server, campaign);
      for (const game of games) {
        await check(server, game);
        // It resumes: it takes another move, or has ended.
        for (const before = game.moves; game.moves === before && !game.over; )
          await step(server, game, random, tally);
        const { inputs } = await server.get(`conflicts/${game.id}/record`, game.gmKey);
        assert.equal(
          inputs.filter(({ type }) => type === 'say').length,
          game.moves,
          'A move counted twice, or not at all.',
        );
      }
    } finally {
      await server.stop();
    }
    const total = (count) => campaigns.reduce((sum, campaign) => sum + campaign[count], 0);
    return {
      campaigns: { edits: total('edits'), cutOff: total('cutOff'), fights: total('fights') },
      kills,
      conflicts: games.length,
      moves: games.reduce((sum, { moves }) => sum + moves, 0),
      cutOff: tally.cutOff,
    };
  });
}

if (process.argv[1]?.endsWith('crashes.js')) {
  const { kills, conflicts, moves, cutOff, campaigns } = await crashes(Number(process.argv[2] ?? 100));
  console.log(
    `${kills} kills, ${conflicts} conflicts, ${moves} acknowledged moves, ${cutOff} cut off and sent again.`,
  );
  console.log(
    `In ${CAMPAIGNS} campaigns, ${campaigns.edits} acknowledged edits, ${campaigns.cutOff} cut off, and ${campaigns.fights} fights ended.`,
  );
  console.log('No move was lost or doubled, no roll changed, and every conflict resumed.');
  console.log('No edit was lost or half made, and every fight that ended carried its injuries.');
}

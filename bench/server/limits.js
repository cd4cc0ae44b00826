// Puts each kind of heavy request to a server whose heap is capped at 512 MB, while a table there goes on playing.
// It fails if the server ends, if its process passes 512 MB, or if one of that table's moves is refused.
// Usage: node bench/server/limits.js [CASE…] [--beside OTHER/dist/cli/main.js]
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { move, percentile, seat } from './load.js';
import { CLI, inScratchFolder, launch } from './process.js';

const CAP_MB = 512;
const LONGEST_CASE_MS = 300_000;
const nodeFlags = [`--max-old-space-size=${CAP_MB}`, '--import', new URL('gauge.js', import.meta.url).href];

const wagerOf = (stat, tokens) => ({
  rules: 'wager',
  sides: [
    { stat, tokens },
    { stat: 10, tokens },
  ],
});
const HORDE = { fighters: [{ count: 250, weapon: 'longsword', armour: 'mail', endurance: 40 }] };
const BATTLE = { rules: 'skirmish', sides: [HORDE, HORDE] };
const PROBE = { action: 'probe', bet: 1 };
const NARRATION = { type: 'say', text: '語'.repeat(10_000) };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Made in advance, so that the client's own work is not counted against the table that plays. */
async function recordOf(server, scenario, inputs, bytes) {
  const { id, gmKey } = await server.post('conflicts', null, { scenario });
  const record = await server.get(`conflicts/${id}/record`, gmKey);
  const repeats = Math.floor(bytes / JSON.stringify(inputs).length);
  return Buffer.from(JSON.stringify({ ...record, inputs: Array(repeats).fill(inputs).flat() }));
}

/** About 60 MB in memory. */
function largeFight(server) {
  const hurt = (injuries) => ({
    type: 'change',
    change: { type: 'injuries', fighter: 1, injuries },
    by: 'gm',
  });
  return recordOf(server, BATTLE, [hurt(1), hurt(0)], 1.6e6);
}

/** About 230 MB in memory. Probes lose nothing, so it never ends. */
function longWager(server) {
  const round = [
    { type: 'picks', picks: [PROBE, PROBE], by: 0 },
    { type: 'roll', faces: [20, 20], by: 'host' },
  ];
  return recordOf(server, wagerOf(14, 10), round, 8.3e6);
}

/** Counts the answers by status, and times the slowest refusal. */
function tally() {
  const counts = {};
  let slowest = 0;
  return {
    async attempt(work) {
      const start = performance.now();
      const status = await work().then(
        (response) => response?.statusCode ?? 200,
        (error) => error.status ?? Promise.reject(error),
      );
      counts[status] = (counts[status] ?? 0) + 1;
      if (status >= 400) slowest = Math.max(slowest, performance.now() - start);
    },
    toString: () =>
      [
        ...Object.entries(counts).map(([status, count]) => `${count} × ${status}`),
        ...(slowest > 0 ? [`refused within ${(slowest / 1_000).toFixed(1)} s`] : []),
      ].join(', '),
  };
}

/** Asks for something, and reads no more of the answer than its headers. */
const leaveUnread = (server, path, key) => server.open('GET', path, key);

async function importAndWatch(server, record) {
  const { id, gmKey } = await server.post('imports', null, record);
  return leaveUnread(server, `conflicts/${id}/events`, gmKey);
}

/** Each sets itself up, and gives the work to measure. That gives a few words on how it went. */
const CASES = {
  async watched(server) {
    const [record, answers] = [await largeFight(server), tally()];
    return async () => {
      for (let count = 0; count < 8; count++) await answers.attempt(() => importAndWatch(server, record));
      return answers;
    };
  },

  async import(server) {
    const record = await longWager(server);
    return () => server.post('imports', null, record).then(() => 'imported');
  },

  async open(server, restart) {
    const { id, gmKey } = await server.post('imports', null, await longWager(server));
    const again = await restart();
    return async () => `at round ${(await again.get(`conflicts/${id}`, gmKey)).round}`;
  },

  async exports(server) {
    const { id, gmKey } = await server.post('imports', null, await longWager(server));
    await server.get(`conflicts/${id}`, gmKey);
    const answers = tally();
    const exporting = () => answers.attempt(() => leaveUnread(server, `conflicts/${id}/record`, gmKey));
    return () => Promise.all(times(20, exporting)).then(() => answers);
  },

  /** Long records, each opened and then left. */
  async turnover(server) {
    const [record, answers] = [await longWager(server), tally()];
    return async () => {
      for (let count = 0; count < 2; count++) {
        if (count > 0) await sleep(11_000);
        await answers.attempt(async () => (await importAndWatch(server, record)).destroy());
      }
      return answers;
    };
  },

  async battles(server) {
    const answers = tally();
    const start = async () => {
      const { id, gmKey } = await server.post('conflicts', null, {
        scenario: BATTLE,
        players: ['easy', 'easy'],
      });
      await server.watch(id, gmKey, () => {});
    };
    return async () => {
      for (let count = 0; count < 8; count++) await answers.attempt(start);
      await sleep(10_000);
      return answers;
    };
  },

  async streams(server) {
    const side = (name) => ({ fighters: times(250, (index) => ({ name: `${name} ${index}` })) });
    const scenario = { rules: 'skirmish', sides: [side('Red'), side('Blue')] };
    const { id, gmKey, seats } = await server.post('conflicts', null, { scenario });
    const narrate = () => server.post(`conflicts/${id}/commands`, gmKey, NARRATION);
    for (let count = 0; count < 30; count++) await narrate();
    const answers = tally();
    return async () => {
      for (const { key } of seats.slice(0, 200))
        await answers.attempt(() => leaveUnread(server, `conflicts/${id}/events`, key));
      for (let count = 0; count < 3; count++) await narrate();
      await sleep(2_000);
      return answers;
    };
  },

  /** Bodies that parse into far more than their size. */
  async bodies(server) {
    const empties = Buffer.from(`{"name":"A","entries":[${'{},'.repeat(6.9e6)}{}]}`);
    const yaml = Buffer.from(JSON.stringify({ scenario: `title: [${'a,'.repeat(2e5)}]` }));
    const answers = tally();
    const send = (path, body) => answers.attempt(() => server.post(path, null, body));
    return () =>
      Promise.all([send('conflicts', yaml), ...times(2, () => send('campaigns', empties))]).then(
        () => answers,
      );
  },

  /** A campaign near its limit, made and then asked for again and again. */
  async campaign(server) {
    const creature = (index) => ({
      kind: 'creature',
      id: `c${index}`,
      data: { name: `Beast ${index}`, notes: times(15, (note) => `${note}`.padEnd(190, ' word')) },
    });
    const campaign = Buffer.from(JSON.stringify({ name: 'Beasts', entries: times(5_000, creature) }));
    const answers = tally();
    return async () => {
      const { gmKey } = await server.post('campaigns', null, campaign);
      for (let count = 0; count < 20; count++)
        await answers.attempt(() => leaveUnread(server, 'campaign', gmKey));
      return answers;
    };
  },

  /** The wait for an ordinary table's odds, while twelve others ask for heavy ones. */
  async odds(server) {
    const start = (scenario) => server.post('conflicts', null, { scenario });
    const oddsAt = ({ id, gmKey }) => server.get(`conflicts/${id}/odds`, gmKey);
    const heavy = await Promise.all(times(12, (index) => start(wagerOf(8 + index, 40))));
    const ordinary = await Promise.all(times(3, (index) => start(wagerOf(11 + index, 10))));
    return async () => {
      let answered = 0;
      for (const table of heavy)
        oddsAt(table).then(
          () => answered++,
          () => {},
        );
      const waits = [];
      for (const table of ordinary) {
        await sleep(1_000);
        const asked = performance.now();
        await oddsAt(table);
        waits.push(((performance.now() - asked) / 1_000).toFixed(1));
      }
      return `waits of ${waits.join(', ')} s, with ${12 - answered} heavy ones to go`;
    };
  },
};

/** Moves every 20 ms until it is stopped, and gives the time that each move took to reach its streams. */
async function playOn(server, table, signal) {
  const delays = [];
  while (!signal.aborted) {
    const start = performance.now();
    await move(server, table);
    delays.push(performance.now() - start);
    await sleep(20);
  }
  return delays;
}

function measure(name, cli) {
  return inScratchFolder(async (data) => {
    let server = await launch(data, { cli, nodeFlags });
    const restart = async () => {
      await server.stop();
      server = await launch(data, { cli, nodeFlags });
      return server;
    };
    const run = async () => {
      const work = await CASES[name](server, restart);
      const table = await seat(server);
      await move(server, table);
      const done = new AbortController();
      const start = performance.now();
      const [delays, outcome] = await Promise.all([
        playOn(server, table, done.signal),
        work().finally(() => done.abort()),
      ]);
      const seconds = +((performance.now() - start) / 1_000).toFixed(1);
      server.child.send('');
      const [{ maxRSS }] = await once(server.child, 'message');
      const [medianMs, slowestMs] = [0.5, 1].map((share) => Math.round(percentile(delays, share)));
      return {
        seconds,
        peakMb: Math.round(maxRSS / 1_024),
        moves: delays.length,
        medianMs,
        slowestMs,
        outcome: `${outcome}`,
      };
    };
    try {
      const timeUp = { failed: `It took over ${LONGEST_CASE_MS / 1_000} s.` };
      return await Promise.race([run(), sleep(LONGEST_CASE_MS, timeUp, { ref: false })]);
    } catch (error) {
      return { failed: error.message.slice(0, 150) };
    } finally {
      await server.stop('SIGKILL');
    }
  });
}

function report(name, { failed, seconds, peakMb, moves, medianMs, slowestMs, outcome }) {
  const figures = `${peakMb} MB at the peak; ${moves} moves in ${seconds} s, median ${medianMs} ms, slowest ${slowestMs} ms; ${outcome}`;
  console.log(`${name.padEnd(10)}${failed ? `FAILED: ${failed}` : figures}`);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' } },
});
for (const name of positionals.length > 0 ? positionals : Object.keys(CASES)) {
  if (!CASES[name]) throw new Error(`The cases are: ${Object.keys(CASES).join(', ')}.`);
  const row = await measure(name, CLI);
  report(name, row);
  if (!(row.peakMb <= CAP_MB)) process.exitCode = 1;
  if (values.beside) report('  beside', await measure(name, values.beside));
}
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);

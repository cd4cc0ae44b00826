// How long a large record holds up every other table: as it is imported, read back after a restart, and exported.
// Usage: node bench/server/imports.js [megabytes] [runs]
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder, launch } from './process.js';

const nodeFlags = ['--import', new URL('delay.js', import.meta.url).href];
const PROBE = { action: 'probe', bet: 1 };

/** A wager of probes, which never ends, as a record of about that size. */
async function longRecord(server, bytes) {
  const scenario = { rules: 'wager', sides: [{ stat: 14 }, { stat: 10 }] };
  const { id, gmKey } = await server.post('conflicts', null, { scenario });
  const record = await server.get(`conflicts/${id}/record`, gmKey);
  const round = [
    { type: 'picks', picks: [PROBE, PROBE], by: 0 },
    { type: 'roll', faces: [20, 20], by: 'host' },
  ];
  const rounds = Math.floor(bytes / JSON.stringify(round).length);
  return { ...record, inputs: Array(rounds).fill(round).flat() };
}

async function measured({ child }, step, work) {
  const worstDelay = async () => {
    await sleep(50);
    child.send('');
    return (await once(child, 'message'))[0];
  };
  await worstDelay();
  const start = performance.now();
  const answer = await work();
  const seconds = +((performance.now() - start) / 1_000).toFixed(1);
  return { answer, row: { step, seconds, worstDelayMs: Math.round(await worstDelay()) } };
}

function run(bytes) {
  return inScratchFolder(async (data) => {
    let server = await launch(data, { nodeFlags });
    try {
      const record = await longRecord(server, bytes);
      const imported = await measured(server, 'import', () => server.post('imports', null, record));
      const { id, gmKey } = imported.answer;
      await server.stop();
      server = await launch(data, { nodeFlags });
      const read = await measured(server, 'read', () => server.get(`conflicts/${id}`, gmKey));
      const exported = await measured(server, 'export', () => server.get(`conflicts/${id}/record`, gmKey));
      if (exported.answer.inputs.length !== record.inputs.length) throw new Error('Inputs were lost.');
      return [imported.row, read.row, exported.row];
    } finally {
      await server.stop();
    }
  });
}

const [megabytes = 8.3, runs = 3] = process.argv.slice(2).map(Number);
const rows = [];
for (let done = 0; done < runs; done++) rows.push(...(await run(megabytes * 1e6)));
console.table(rows.sort((one, another) => one.step.localeCompare(another.step)));

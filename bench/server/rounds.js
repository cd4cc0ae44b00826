// Compares a move near round 10 with one in a late round, taken in turn so that both meet the same noise.
// Usage: node bench/server/rounds.js [round]
import { move, percentile, seat } from './load.js';
import { inScratchFolder, launch } from './process.js';

export function rounds(lateRound, moves) {
  return inScratchFolder(async (data) => {
    const server = await launch(data);
    try {
      const inRound = async (round) => {
        const table = await seat(server);
        while (table.turn < 2 * (round - 1)) await move(server, table);
        return table;
      };
      const timed = async (table) => {
        const { round, bytes } = table.next;
        const start = performance.now();
        await move(server, table);
        return { round, ms: performance.now() - start, bytes };
      };
      const old = await inRound(lateRound);
      const [early, late] = [[], []];
      while (early.length < moves) {
        const young = await inRound(8);
        for (let turn = 0; turn < 10; turn++) {
          early.push(await timed(young));
          late.push(await timed(old));
        }
      }
      const median = (samples, field) =>
        percentile(
          samples.map((sample) => sample[field]),
          0.5,
        );
      return [early, late].map((samples) => ({
        rounds: `${samples[0].round} to ${samples.at(-1).round}`,
        moves: samples.length,
        medianMs: +median(samples, 'ms').toFixed(2),
        viewBytes: median(samples, 'bytes'),
      }));
    } finally {
      await server.stop();
    }
  });
}

if (process.argv[1]?.endsWith('rounds.js')) {
  const [early, late] = await rounds(Number(process.argv[2] ?? 1_000), 200);
  console.table([early, late]);
  const ratio = late.medianMs / early.medianMs;
  console.log(`A late move takes ${ratio.toFixed(2)} times as long. The target is at most 1.25.`);
  process.exitCode = ratio <= 1.25 ? 0 : 1;
}

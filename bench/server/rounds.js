// Compares a move near round 10 with one near round 1,000, taken in turn so that both meet the same noise.
import { move, percentile, seat } from './load.js';
import { inScratchFolder, launch } from './process.js';

await inScratchFolder(async (data) => {
  const server = await launch(data);
  try {
    const played = async (rounds) => {
      const table = await seat(server);
      while (table.turn < 2 * rounds) await move(server, table);
      return table;
    };
    const timed = async (table) => {
      const start = performance.now();
      await move(server, table);
      return performance.now() - start;
    };
    const old = await played(999);
    const [early, late] = [[], []];
    while (early.length < 200) {
      const young = await played(7);
      for (let turn = 0; turn < 10; turn++) {
        early.push(await timed(young));
        late.push(await timed(old));
      }
    }
    console.log(`Median of 200 moves in rounds 8 to 12: ${percentile(early, 0.5).toFixed(2)} ms`);
    console.log(`Median of 200 moves in rounds 1,000 to 1,099: ${percentile(late, 0.5).toFixed(2)} ms`);
  } finally {
    await server.stop();
  }
});

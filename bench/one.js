// Runs one case in a process of its own, so that its peak memory is its own.
import { CASES } from './cases.js';
import { medianMs } from './measure.js';

const { setUp, beside, besideScale = 1, runs } = CASES[process.argv[2]];
const work = await setUp();
const began = performance.now();
await work();
const first = performance.now() - began;
const mb = process.resourceUsage().maxRSS / 1_024;
// Long work is its own warming up, and its noise evens out.
const timed = (each) => medianMs(each, first > 1_000 ? 3 : 5);
console.log(
  JSON.stringify({
    ms: runs === 1 ? first : timed(work),
    mb,
    besideMs: beside && besideScale * timed(await beside()),
  }),
);

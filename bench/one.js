// Runs one case in a process of its own, so that its peak memory is its own.
import { CASES } from './cases.js';
import { medianMs } from './measure.js';

const work = CASES[process.argv[2]].setUp();
work();
const mb = process.resourceUsage().maxRSS / 1_024;
console.log(JSON.stringify({ ms: medianMs(work), mb }));

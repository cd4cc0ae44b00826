import { randomInt } from 'node:crypto';
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { analysisWorker, type Question } from '../tables/analysis-worker.js';

// Moves come before thinking. Only on Linux is a priority the thread's own, and not the whole server's.
if (process.platform === 'linux')
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const consider = analysisWorker((bound) => randomInt(bound));

parentPort?.on('message', (question: Question) => parentPort?.postMessage(consider(question)));

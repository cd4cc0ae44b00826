import { randomInt } from 'node:crypto';
import { parentPort } from 'node:worker_threads';
import { mind, type Question } from '../conflict/mind.js';

const consider = mind((bound) => randomInt(bound));

parentPort?.on('message', (question: Question) => parentPort?.postMessage(consider(question)));

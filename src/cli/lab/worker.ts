import { parentPort, workerData } from 'node:worker_threads';
import { attemptOdds } from '../../analysis/sweep.js';
import type { Scenario } from '../../scenario/scenario.js';

parentPort?.on('message', (scenario: Scenario) => parentPort?.postMessage(attemptOdds(scenario, workerData)));

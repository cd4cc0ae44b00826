import { expose } from 'comlink';
import { analysisWorker } from '../../tables/analysis-worker.js';
import { fairRandom } from './random.js';

expose(analysisWorker(fairRandom));

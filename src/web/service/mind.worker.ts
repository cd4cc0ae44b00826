import { expose } from 'comlink';
import { mind } from '../../tables/mind.js';
import { fairRandom } from './random.js';

expose(mind(fairRandom));

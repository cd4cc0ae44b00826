import { expose } from 'comlink';
import { mind } from '../../conflict/mind.js';
import { fairRandom } from './random.js';

expose(mind(fairRandom));

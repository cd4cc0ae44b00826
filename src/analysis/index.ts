export { type Advice, advise } from './advise.js';
export { computerPlayer, type Turn } from './computer.js';
export { odds, oddsAt } from './odds.js';
export { seededRandom } from './random.js';
export type { Fate, Finding, Lengths, Odds, OddsOptions, OnProgress } from './report.js';
export { simulate } from './simulate.js';

export {
  advise,
  audit,
  computerPlayer,
  type Odds,
  type OddsOptions,
  odds,
  seededRandom,
  simulate,
} from './analysis/index.js';
export { type Random, rollDice } from './core/dice.js';
export { type ErrorCode, TiltyardError } from './core/errors.js';
export { LIMITS } from './core/limits.js';
export type { Menu, Outcome, Pair, Result, Side, Step } from './core/step.js';
export type { Line } from './core/words.js';
export {
  PRESETS,
  parseRules,
  parseScenario,
  type Rules,
  resolveScenario,
  type Scenario,
} from './scenario/index.js';

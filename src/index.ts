export {
  advise,
  audit,
  computerPlayer,
  type Odds,
  type OddsOptions,
  odds,
  seededRandom,
  series,
  simulate,
  tune,
} from './analysis/index.js';
export { type Dice, type Random, type RollClass, rollDice } from './core/dice.js';
export { type ErrorCode, type Path, TiltyardError } from './core/errors.js';
export { LIMITS } from './core/limits.js';
export type { Menu, MenuEntry, Outcome, Pair, Result, Side, Step, Term } from './core/step.js';
export type { Line } from './core/words.js';
export {
  type Creature,
  importCreatures,
  PRESETS,
  parseGoals,
  parseRules,
  parseScenario,
  type Rules,
  resolveGoals,
  resolveScenario,
  type Scenario,
} from './scenario/index.js';

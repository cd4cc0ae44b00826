export { amendSkirmish } from './amend.js';
export { startSkirmish, stepSkirmish } from './game.js';
export type { SkirmishRules, Weapon } from './options.js';
export type { SkirmishScenario, SkirmishSide, Troop } from './setup.js';
export type { SkirmishChange, SkirmishChoice, SkirmishEvent, SkirmishState } from './state.js';
export { describeSkirmishChoice, describeSkirmishEvent } from './wording.js';

export { amendSkirmish } from './amend.js';
export type { Wounds } from './attack.js';
export type { Field, Fighter, Slot } from './field.js';
export { type SkirmishOutcome, type SkirmishStep, startSkirmish, stepSkirmish } from './game.js';
export type { SkirmishRules, Weapon } from './options.js';
export type { Habit, Sheet, SkirmishScenario, SkirmishSide, Troop } from './setup.js';
export type {
  AttackEvent,
  Blow,
  SkirmishChange,
  SkirmishChoice,
  SkirmishEvent,
  SkirmishState,
  Working,
} from './state.js';
export type { Position } from './turns.js';
export { describeSkirmishChoice, describeSkirmishEvent } from './wording.js';

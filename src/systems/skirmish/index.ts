export { amendSkirmish } from './amend.js';
export type { Wounds } from './attack.js';
export type { InForce, NamedModifier, StepStart, Test } from './conditions.js';
export type { Field, Fighter, Slot } from './field.js';
export { type SkirmishOutcome, type SkirmishStep, startSkirmish, stepSkirmish } from './game.js';
export {
  CATALOGUE,
  type Conditions,
  describeModifier,
  type Effects,
  type Labels,
  type Modifier,
  type Modifiers,
} from './modifiers.js';
export type { Morale } from './morale.js';
export type { FullRules, SkirmishRules, Weapon } from './options.js';
export type { Pool } from './roll.js';
export type { FullSheet, Habit, Sheet, SkirmishScenario, SkirmishSide, Troop } from './setup.js';
export type {
  AttackEvent,
  Blow,
  OwnGear,
  SkirmishChange,
  SkirmishChoice,
  SkirmishEvent,
  SkirmishState,
  Working,
} from './state.js';
export type { Position } from './turns.js';
export type { Situation } from './verdict.js';
export { describeSkirmishChoice, describeSkirmishEvent } from './wording.js';

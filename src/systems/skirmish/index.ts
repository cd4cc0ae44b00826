export type { TableTerms } from '../../core/system.js';
export { ABILITY_CATALOGUE, type Abilities, type Ability, type SheetAbility } from './abilities.js';
export { describeAbility, describeStatus } from './ability-words.js';
export { amendSkirmish } from './amend.js';
export type { Field } from './field.js';
export { type SkirmishOutcome, type SkirmishStep, startSkirmish, stepSkirmish } from './game.js';
export type { Position } from './kernel/position.js';
export {
  CATALOGUE,
  type Conditions,
  describeModifier,
  type Effects,
  type Labels,
  type Modifier,
  type Modifiers,
} from './modifiers.js';
export type { SkirmishRules, Weapon } from './options.js';
export type { Habit, Sheet, SkirmishScenario, SkirmishSide, Troop } from './setup.js';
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
export { STATUS_CATALOGUE, type Status, type Statuses } from './statuses.js';
export { describeSkirmishChoice, describeSkirmishEvent } from './wording.js';

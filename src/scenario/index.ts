export type { PresetOf } from '../input/system.js';
export type { Goal, Goals, Range, Want, WrittenScenario } from './goals/goals.js';
export { type GoalsOptions, parseGoals, resolveGoals } from './goals/read.js';
export { writtenGoals } from './goals/written.js';
export { parseRules, parseScenario, type ReadOptions, resolveScenario } from './resolve.js';
export type { ReadRules } from './rules.js';
export type { Rules, Scenario } from './scenario.js';
export { PRESETS, type Preset } from './systems.js';
export type { Titled } from './title.js';

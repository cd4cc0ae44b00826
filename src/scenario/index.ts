export { parseRules, parseScenario, type ReadOptions, resolveScenario } from './resolve.js';
export type { Rules, Scenario } from './scenario.js';
export { PRESETS, type Preset } from './systems.js';

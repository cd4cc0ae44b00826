export { PRESETS, type Preset } from './presets.js';
export { parseRules, parseScenario, type ReadOptions, resolveScenario } from './resolve.js';
export type { Rules, Scenario } from './scenario.js';

import type { SkirmishRules } from '../skirmish/options.js';
import type { SkirmishScenario } from '../skirmish/setup.js';
import type { WagerRules } from '../wager/options.js';
import type { WagerScenario } from '../wager/setup.js';

/** A conflict ready to play: every default filled in, and every rule spelt out. */
export type Scenario = WagerScenario | SkirmishScenario;
export type Rules = WagerRules | SkirmishRules;

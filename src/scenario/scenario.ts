import type { SkirmishRules } from '../systems/skirmish/options.js';
import type { SkirmishScenario } from '../systems/skirmish/setup.js';
import type { WagerRules } from '../systems/wager/options.js';
import type { WagerScenario } from '../systems/wager/setup.js';

/** A conflict ready to play: every default filled in, and every rule spelt out. */
export type Scenario = WagerScenario | SkirmishScenario;
export type Rules = WagerRules | SkirmishRules;

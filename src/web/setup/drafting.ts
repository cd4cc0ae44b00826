import type { Scenario } from '../../scenario/scenario.js';
import { SKIRMISH_DRAFTING } from './skirmish/draft.js';
import type { Drafting } from './system.js';
import { WAGER_DRAFTING } from './wager/draft.js';

const SYSTEMS: Record<Scenario['system'], Drafting<Scenario>> = {
  wager: WAGER_DRAFTING,
  skirmish: SKIRMISH_DRAFTING,
};

export function draftingOf({ system }: Pick<Scenario, 'system'>): Drafting<Scenario> {
  return SYSTEMS[system];
}

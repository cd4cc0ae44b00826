import type { Tuning } from '../../input/tuning.js';
import { SKIRMISH_TUNING } from '../../systems/skirmish/tuning.js';
import { WAGER_TUNING } from '../../systems/wager/tuning.js';
import type { Scenario } from '../scenario.js';

const TUNINGS: Record<Scenario['system'], Tuning<Scenario>> = {
  wager: WAGER_TUNING,
  skirmish: SKIRMISH_TUNING,
};

/** Give it only scenarios of that system, and the changes that it made. */
export function tuningOf({ system }: Pick<Scenario, 'system'>): Tuning<Scenario> {
  return TUNINGS[system];
}

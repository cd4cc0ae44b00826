import type { PresetOf, SystemInput } from '../parsing/system.js';
import { SKIRMISH_INPUT } from '../systems/skirmish/input.js';
import type { Troop } from '../systems/skirmish/setup.js';
import { WAGER_INPUT } from '../systems/wager/input.js';
import type { Rules, Scenario } from './scenario.js';

export type SystemName = Rules['system'];
export type Preset = PresetOf<Rules>;

const INPUTS: Record<SystemName, SystemInput<Scenario, Troop>> = {
  wager: WAGER_INPUT,
  skirmish: SKIRMISH_INPUT,
};

export const SYSTEM_NAMES = Object.keys(INPUTS) as readonly SystemName[];
export const PRESETS: readonly Preset[] = Object.values(INPUTS).flatMap(({ presets }) => presets);

/** The reader for the system of some rules or a scenario. Its types cover both systems, so pass it only that system's data. */
export function inputOf({ system }: Pick<Rules, 'system'>): SystemInput<Scenario, Troop> {
  return INPUTS[system];
}

export function systemNamed(name: string | null): SystemName | undefined {
  return SYSTEM_NAMES.find((known) => known === name);
}

import type { Pair } from '../../core/step.js';
import { NO_ARMOUR, type SkirmishRules, UNARMED } from './options.js';

/** What a fighter carries and can do. */
export interface Sheet {
  readonly weapon: string;
  readonly armour: string;
  readonly dice: number;
  readonly initiative: number;
  readonly strong: boolean;
  readonly tough: boolean;
  readonly enchantedWeapon: boolean;
  readonly enchantedArmour: boolean;
  readonly specialised: boolean;
  /** At a table, only the GM and this fighter's own seat see its numbers. */
  readonly hidden: boolean;
}

/** One entry under `fighters`: a fighter, or several alike. */
export interface Troop extends Sheet {
  readonly name: string;
  readonly count: number;
  readonly injuries: number;
}

export const PLAIN_SHEET: Sheet = {
  weapon: UNARMED,
  armour: NO_ARMOUR,
  dice: 1,
  initiative: 0,
  strong: false,
  tough: false,
  enchantedWeapon: false,
  enchantedArmour: false,
  specialised: false,
  hidden: false,
};

export type Habit = 'focus' | 'spread';

export interface SkirmishSide {
  readonly name: string;
  readonly stakes: string | null;
  readonly fighters: readonly Troop[];
  readonly tactics: Habit | 'optimal';
  readonly deny: readonly ('insight' | 'wait')[];
}

export interface SkirmishScenario {
  readonly system: 'skirmish';
  readonly title: string | null;
  readonly rules: SkirmishRules;
  readonly sides: Pair<SkirmishSide>;
}

export function fighterCount({ sides }: SkirmishScenario): number {
  return sides.flatMap((side) => side.fighters).reduce((sum, { count }) => sum + count, 0);
}

import { defaultsOf, type ValuesOf } from '../../core/options.js';
import type { Pair } from '../../core/step.js';
import { NO_ARMOUR, type SkirmishRules, UNARMED } from './options.js';
import { FIGHTER_TRAITS } from './traits.js';

/** What a fighter carries and can do. */
export interface Sheet extends ValuesOf<typeof FIGHTER_TRAITS> {
  readonly weapon: string;
  readonly armour: string;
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
  ...defaultsOf(FIGHTER_TRAITS),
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

import { defaultsOf, type ValuesOf } from '../../core/options.js';
import type { Pair } from '../../core/step.js';
import type { Spent } from './abilities.js';
import { NO_ARMOUR, type SkirmishRules, UNARMED } from './options.js';
import { FIGHTER_TRAITS, type SIDE_TRAITS } from './traits.js';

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
  /** The uses that are gone before it joins the fight. */
  readonly spent?: Spent;
}

export const PLAIN_SHEET: Sheet = {
  weapon: UNARMED,
  armour: NO_ARMOUR,
  ...defaultsOf(FIGHTER_TRAITS),
};

/** The sheet alone, out of a troop or a character, with a default for each trait that is left out. */
export function sheetOf(given: Partial<Sheet>): Sheet {
  const sheet: Record<string, unknown> = { ...PLAIN_SHEET };
  for (const key in given) {
    const value = given[key as keyof Sheet];
    if (value !== sheet[key] && value !== undefined && key in sheet) sheet[key] = value;
  }
  return sheet as unknown as Sheet;
}

export const HABITS = ['focus', 'spread', 'random'] as const;
export type Habit = (typeof HABITS)[number];

export interface SkirmishSide extends ValuesOf<typeof SIDE_TRAITS> {
  readonly name: string;
  readonly stakes: string | null;
  readonly fighters: readonly Troop[];
  readonly tactics: Habit | 'optimal';
  /** `insight`, `wait`, or the names of abilities. */
  readonly deny: readonly string[];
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

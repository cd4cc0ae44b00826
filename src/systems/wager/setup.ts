import { bySide, type Pair } from '../../core/step.js';
import type { WagerRules } from './options.js';

/** An action and a bet. All In has no bet. */
export interface WagerChoice {
  readonly action: string;
  readonly bet?: number;
}

/** A habit's bet is `minBet` if left out. */
export type WagerTactics = 'optimal' | WagerChoice;

export interface Member {
  readonly name: string;
  readonly stats: Readonly<Record<string, number>>;
}

export interface WagerSide {
  readonly name: string;
  readonly stakes: string | null;
  readonly stat: number;
  readonly statName: string | null;
  /** Null when the pile comes from the stat. */
  readonly tokens: number | null;
  readonly offence: number;
  readonly defence: number;
  readonly roleplay: number;
  readonly members: readonly Member[];
  readonly tactics: WagerTactics;
  readonly deny: readonly string[];
}

export interface WagerScenario {
  readonly system: 'wager';
  readonly title: string | null;
  readonly rules: WagerRules;
  readonly sides: Pair<WagerSide>;
}

export function startingPile(rules: WagerRules, side: Pick<WagerSide, 'stat' | 'tokens'>): number {
  const round = rules.rounding === 'up' ? Math.ceil : Math.floor;
  return side.tokens ?? Math.max(1, round(side.stat / rules.tokenDivisor));
}

export function startingPiles({ rules, sides }: WagerScenario): Pair<number> {
  return bySide((side) => startingPile(rules, sides[side]));
}

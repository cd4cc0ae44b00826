import type { Pair, Result, Side, Term } from '../../core/step.js';
import type { Grade } from './roll.js';
import type { WagerChoice, WagerScenario } from './setup.js';
import type { Movement } from './tokens.js';

/** Who speaks for a side this round, and what they roll against. */
export interface Voice {
  /** Null unless the side is a party. */
  readonly member: number | null;
  readonly stat: number;
  readonly statName: string | null;
  readonly roleplay: number;
}

export interface WagerState {
  readonly system: 'wager';
  readonly scenario: WagerScenario;
  /** From 1. Once it is over, the last round begun. */
  readonly round: number;
  readonly piles: Pair<number>;
  readonly lowest: Pair<number>;
  readonly voices: Pair<Voice>;
  /** This round's choices, once revealed. */
  readonly choices: Pair<WagerChoice> | null;
  /** The dice lying on the table, under `roll-first`. */
  readonly faces: Pair<number> | null;
  readonly result: Result | null;
}

/** What may happen out of turn. */
export type WagerChange =
  | { readonly type: 'roleplay'; readonly side: Side; readonly bonus: number }
  /** With no `stat`, the one of that name on the speaker's sheet. */
  | { readonly type: 'stat'; readonly side: Side; readonly statName?: string; readonly stat?: number }
  | { readonly type: 'speaker'; readonly side: Side; readonly member: number }
  | { readonly type: 'tokens'; readonly side: Side; readonly tokens: number }
  | { readonly type: 'concede'; readonly side: Side }
  | { readonly type: 'end'; readonly result: Result };

export interface Check {
  readonly die: number;
  readonly terms: readonly Term[];
  readonly total: number;
  readonly voice: Voice;
  readonly grade: Grade;
}

export type WagerEnding = 'tokens' | 'rounds' | 'concession' | 'called';

export type WagerEvent =
  | { readonly type: 'round'; readonly round: number; readonly piles: Pair<number> }
  | { readonly type: 'dice'; readonly faces: Pair<number> }
  | { readonly type: 'reveal'; readonly choices: Pair<WagerChoice>; readonly stakes: Pair<number> | null }
  | { readonly type: 'checks'; readonly checks: Pair<Check>; readonly rerolled: boolean }
  | { readonly type: 'tokens'; readonly movements: Pair<Movement>; readonly debts: Pair<readonly Term[]> }
  | { readonly type: 'voice'; readonly side: Side; readonly voice: Voice }
  | { readonly type: 'bonus'; readonly side: Side; readonly bonus: number }
  | { readonly type: 'pile'; readonly side: Side; readonly from: number; readonly to: number }
  | {
      readonly type: 'end';
      readonly result: Result;
      readonly ending: WagerEnding;
      /** The winner's starting pile and its lowest, which tell a rout from a close thing. */
      readonly margin: { readonly start: number; readonly lowest: number } | null;
    };

import type { Side } from '../core/step.js';
import type { Habit } from '../skirmish/setup.js';
import type { Change, Choice } from './game.js';

export interface Settings {
  /** With `typed`, every roll waits for the GM, who enters real dice or has them rolled. */
  readonly dice: 'rolled' | 'typed';
  /** With `open`, a wager's first side declares for all to see, and then the second. */
  readonly declare: 'secret' | 'open';
  /** Whether players may ask for odds and advice. */
  readonly advice: boolean;
}

export const DEFAULT_SETTINGS: Settings = { dice: 'rolled', declare: 'secret', advice: false };

/** `computer` plays the side's `tactics`, and `easy` makes mistakes. */
export type SeatPlayer = 'person' | 'computer' | 'easy';

/** A skirmish seat's fighters follow a habit without being asked. */
export interface Orders {
  readonly habit: Habit;
  /** The last round that they hold for; null until they are lifted. */
  readonly lastRound: number | null;
}

/** What can happen to a conflict outside its rules, with the log's words for it. */
export const NOTICES = {
  deadline: 'The deadline has passed.',
  paused: 'The clock is paused.',
  resumed: 'The clock runs again.',
  'bets-open': 'Bets are open.',
  simplified: 'This conflict is too large to solve exactly, so the computer plays more simply.',
} as const;

export type Notice = keyof typeof NOTICES;

/** The host is the author of what nobody decided: rolled dice, and moves by a computer or by orders. */
export type Author = 'gm' | 'host' | number;

export type InputBody =
  | { readonly type: 'seal'; readonly side: Side; readonly choice: Choice }
  | { readonly type: 'withdraw'; readonly side: Side }
  | { readonly type: 'picks'; readonly picks: readonly Choice[] }
  | { readonly type: 'roll'; readonly faces: readonly number[]; readonly typed?: boolean }
  | { readonly type: 'change'; readonly change: Change }
  | { readonly type: 'say'; readonly seat: number | null; readonly text: string }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'player'; readonly seat: number; readonly player: SeatPlayer }
  | { readonly type: 'orders'; readonly seat: number; readonly orders: Orders | null }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  /** Takes back that many of the picks, rolls, changes, players and orders still in force. */
  | { readonly type: 'undo'; readonly steps: number }
  /** Stops a game that has run on by itself for too long. */
  | { readonly type: 'cut-off' }
  /** How things stood when a round ended, to be checked in a replay. */
  | { readonly type: 'checkpoint'; readonly round: number; readonly tally: readonly number[] };

/** One entry of a record. `at` is in milliseconds since 1970, if the host has a clock. */
export type Input = InputBody & { readonly by: Author; readonly at?: number };

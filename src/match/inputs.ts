import type { Side } from '../core/step.js';
import type { OrderTerms } from '../core/system.js';
import type { Habit } from '../systems/skirmish/setup.js';
import type { Choice, GameChange } from './game.js';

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
export interface Orders extends OrderTerms {
  readonly habit: Exclude<Habit, 'random'>;
  /** The last round that they hold for; null until they are lifted. */
  readonly lastRound: number | null;
}

/** What can happen to a conflict outside its rules, with the log's words for it. */
export const NOTICES = {
  deadline: 'The deadline has passed.',
  paused: 'The clock is paused.',
  resumed: 'The clock runs again.',
  idle: 'Everyone has missed three deadlines in a row, so the clock is paused.',
  'bets-open': 'Bets are open.',
  'choose-again': 'A choice no longer stands.',
  'called-off': 'The attack is called off, so its dice are not needed.',
  'spare-dice': 'The rest of the dice entered were not needed.',
  simplified: 'The computer could not solve this conflict exactly, so it plays more simply.',
} as const;

export type Notice = keyof typeof NOTICES;

/** The host is the author of what nobody decided: rolled dice, and moves by a computer or by orders. */
export type Author = 'gm' | 'host' | number;

export type InputBody =
  | { readonly type: 'seal'; readonly side: Side; readonly choice: Choice }
  | { readonly type: 'withdraw'; readonly side: Side }
  /** Stands for a withdrawal in a record that leaves the pick out, so that prompts keep their ids. */
  | { readonly type: 'reprompt'; readonly side: Side }
  /** With `also`, the ability that is picked goes on to take those fighters, and then stops. */
  | { readonly type: 'picks'; readonly picks: readonly Choice[]; readonly also?: readonly number[] }
  | { readonly type: 'roll'; readonly faces: readonly number[]; readonly typed?: boolean }
  | { readonly type: 'change'; readonly change: GameChange }
  | { readonly type: 'say'; readonly seat: number | null; readonly text: string }
  | {
      readonly type: 'notice';
      readonly notice: Notice;
      /** Whom it is about. The list is empty if it is about the GM alone. */
      readonly seats?: readonly number[];
      /** With `spare-dice`, the dice that were not needed. An undo offers them again. */
      readonly faces?: readonly number[];
    }
  | { readonly type: 'player'; readonly seat: number; readonly player: SeatPlayer }
  /** A player's `standing` orders are their own, so no undo takes them back. */
  | {
      readonly type: 'orders';
      readonly seat: number;
      readonly orders: Orders | null;
      readonly standing?: boolean;
    }
  /** Whether the attacks that orders and missed deadlines make for a seat are blows to subdue. No undo changes it. */
  | { readonly type: 'subdue'; readonly seat: number; readonly on: boolean }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  | {
      readonly type: 'undo';
      /** How many to take back of the picks, rolls, changes, players and orders that are still in force. */
      readonly steps: number;
      /** A side whose sealed pick is taken back too. */
      readonly seal?: Side;
      /** The sides that keep what they have sealed. Format 1 lacks it. */
      readonly kept?: readonly Side[];
      /** The sides that get back a sealed pick which those steps had voided. Formats 1 and 2 lack it. */
      readonly restored?: readonly Side[];
    }
  /** Plays again the steps of the latest undo. */
  | { readonly type: 'redo' }
  /** Stops a game that has run on by itself for too long. */
  | { readonly type: 'cut-off' }
  /** How things stood when a round ended, to be checked in a replay. */
  | { readonly type: 'checkpoint'; readonly round: number; readonly tally: readonly number[] };

/** An input before its author and time are added. One that is `joined` is undone together with the one before it. */
export type UnsignedInput = InputBody & { readonly joined?: boolean };

/** One entry of a record. `at` is in milliseconds since 1970, if the host has a clock. */
export type Input = UnsignedInput & { readonly by: Author; readonly at?: number };

export type InputOf<T extends Input['type']> = Extract<Input, { type: T }>;

/** The field to spread into an input. One that stands alone has none, which keeps records short. */
export function joinedIf(joined: boolean): { joined?: true } {
  return joined ? { joined } : {};
}

import type { Command } from '../../match/command-schema.js';
import type { DicePrompt, SeatPrompt, View } from '../../match/view.js';
import type { GmOffer } from './amendment.js';
import type { Aside, Undoing } from './aside.js';
import type { Offer } from './prompts.js';

/** A prompt to put to the table, with what everyone may see and what can be undone instead. */
export interface Question<P, V> {
  readonly prompt: P;
  readonly shown: V;
  readonly undoing: Undoing;
}

/** Asks for dice that the table may see: those of `rolls`, or else of the prompt's whole run. */
export type AskOpenly = (question: string, rolls?: DicePrompt['run']) => Promise<string>;

/** All that terminal play needs of a system. `shown` is a spectator's view, since everyone sees the screen. */
export interface SystemScreens<V extends View = View, P extends SeatPrompt = SeatPrompt> {
  /** How things stand, as lines of text. */
  boardLines(shown: V): string[];
  askMove(question: Question<P, V>): Promise<Command | Aside>;
  /** Asks for real dice. */
  askFaces(prompt: DicePrompt, shown: V, askOpenly: AskOpenly): Promise<string>;
  /** Its own entries in the GM's menu. */
  amendments(shown: V): GmOffer[];
  settings(shown: V): GmOffer[];
  /** What to ask at an end from which the GM can still go on, or null at any other. */
  reopening(gm: V): { readonly question: string; readonly offers: readonly Offer<Command>[] } | null;
}

import type { Command } from '../../match/command-schema.js';
import type { DicePrompt, SeatPrompt, View } from '../../match/view.js';
import type { GmMenuItem } from './amendment.js';
import type { MenuItem } from './prompts.js';
import type { Shortcut, UndoAndRedo } from './shortcuts.js';

/** A prompt, with the view that everyone at the screen may see, and what an undo or a redo would do. */
export interface Question<P, V> {
  readonly prompt: P;
  readonly shown: V;
  readonly undoAndRedo: UndoAndRedo;
}

/** Asks for dice that the table may see: those of `rolls`, or else of the prompt's whole run. */
export type AskOpenly = (question: string, rolls?: DicePrompt['run']) => Promise<string>;

/** All that terminal play needs of a system. `shown` is a spectator's view, since everyone sees the screen. */
export interface SystemScreens<V extends View = View, P extends SeatPrompt = SeatPrompt> {
  /** How things stand, as lines of text. */
  boardLines(shown: V): string[];
  askMove(question: Question<P, V>): Promise<Command | Shortcut>;
  /** Asks for real dice. */
  askFaces(prompt: DicePrompt, shown: V, askOpenly: AskOpenly): Promise<string>;
  /** Its own entries in the GM's menu. */
  amendments(shown: V): GmMenuItem[];
  settings(shown: V): GmMenuItem[];
  /** What to ask when the game is over but the GM can reopen it, as after a stalemate. Otherwise null. */
  reopening(gm: V): { readonly question: string; readonly offers: readonly MenuItem<Command>[] } | null;
}

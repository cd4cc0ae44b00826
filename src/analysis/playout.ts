import type { Random } from '../core/dice.js';
import type { Result, Side } from '../core/step.js';

export interface Game {
  readonly result: Result;
  readonly rounds: number;
  /** Stopped at the most rounds allowed, which counts as a stalemate. */
  readonly cutOff: boolean;
}

/** Plays one scenario from start to end, as often as it is called. */
export type Playout = (random: Random, maxRounds: number) => Game;

/** Picks for a side. The state is the rules' own, so it holds no sealed pick. */
export type Player<S, C> = (state: S, side: Side, random: Random) => C;

import type { Random } from '../core/dice.js';
import type { Result } from '../core/step.js';
import type { OddsOptions } from './report.js';

export interface Game {
  readonly result: Result;
  readonly rounds: number;
  /** Stopped at the most rounds allowed, which counts as a stalemate. */
  readonly cutOff: boolean;
}

/** Plays one scenario from start to end, as often as it is called. */
export type Playout = (random: Random, maxRounds: number) => Game;

export interface PlayerOptions extends Pick<OddsOptions, 'maxStates' | 'onProgress'> {
  /** Hears when a game is too large to solve, and what is played instead. */
  readonly onNote?: (text: string) => void;
}

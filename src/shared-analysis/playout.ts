import type { Random } from '../core/dice.js';
import type { Pair, Result, Side } from '../core/step.js';
import type { Fate, Finding, Losses, Odds, OddsOptions } from './report.js';

export interface Game {
  readonly result: Result;
  readonly rounds: number;
  /** Stopped at the most rounds allowed, which counts as a stalemate. */
  readonly cutOff: boolean;
}

/** Plays one scenario from start to end, as often as it is called. */
export type Playout = (random: Random, maxRounds: number) => Game;

export interface Simulation {
  readonly playout: Playout;
  /** The work of one round, in turns of a duel. */
  readonly turnsPerRound: number;
  readonly notes: readonly Finding[];
  /** If the games are held to a working cap. */
  readonly cap?: Pick<Odds, 'workingCap' | 'capSettled' | 'capExact'>;
  /** What each side lost, over the games played so far. */
  losses?(): Pair<Losses>;
  /** How each fighter ended, over the games played so far. */
  fates?(): Fate[];
}

/** Picks by a side's tactics, and keeps what it has solved for the choices that follow. */
export interface Player<State, Choice> {
  pick(state: State, side: Side, random: Random): Choice;
}

export interface PlayerOptions extends Pick<OddsOptions, 'maxStates' | 'onProgress'> {
  /** Hears when a game is too large to solve, and what is played instead. */
  readonly onNote?: (text: string) => void;
}

import type { Pair, Side } from '../core/step.js';

/**
 * A zero-sum game of simultaneous moves. In each state, chance makes an open deal, both sides pick, and chance
 * moves on. A stage is a state with its deal. Values are the first side's score less a half, so that a game
 * which never ends is worth 0.
 */
export interface SimultaneousGame {
  /** The nodes after the states are the endings: add `FIRST_WINS`, `SECOND_WINS` or `DRAWN`. */
  readonly states: number;
  /** The chance of each deal. */
  readonly deals: readonly number[];
  /** For a game in which those chances differ by state. Every state has as many deals. */
  dealsIn?(state: number): readonly number[];
  /** Above 1 if the states fall into that many runs, each leading to the next, and the last to the first. */
  readonly period?: number;
  /** Whether every move leads to an earlier state, or to an ending. */
  readonly acyclic: boolean;
  /** Plainest first. */
  menu(state: number, side: Side): readonly number[];
  /** Writes where two picks may lead into `next` and `chances`, and gives how many it wrote. */
  outcomes(state: number, deal: number, first: number, second: number): number;
  readonly next: Int32Array;
  readonly chances: Float64Array;
  /** A quicker way to add `weight` times the drift of each choice on a side's menu, against one opposing choice. */
  addDrifts?(drifts: Float64Array, weight: number, stage: Stage, side: Side, opposing: number): void;
}

export type Dealing = Pick<SimultaneousGame, 'deals' | 'dealsIn'>;

export function dealsOf(game: Dealing, state: number): readonly number[] {
  return game.dealsIn?.(state) ?? game.deals;
}

// A side's win has that side's number.
export const FIRST_WINS = 0;
export const SECOND_WINS = 1;
export const DRAWN = 2;
export const ENDINGS = 3;

export interface Mix {
  readonly choices: readonly number[];
  readonly chances: readonly number[];
}

/** By stage, which is `state × deals + deal`. */
export type Strategy = readonly Mix[];
export type Profile = Pair<Strategy>;

export function pure(choice: number): Mix {
  return { choices: [choice], chances: [1] };
}

/** A value of 0 for each state, and then the endings'. */
export function blankValues({ states }: Pick<SimultaneousGame, 'states'>): Float64Array {
  const values = new Float64Array(states + ENDINGS);
  values[states + FIRST_WINS] = 0.5;
  values[states + SECOND_WINS] = -0.5;
  return values;
}

/** One stage of a game, with what every node is taken to be worth. */
export interface Stage {
  readonly game: SimultaneousGame;
  readonly values: Float64Array;
  readonly state: number;
  readonly deal: number;
}

/** The mean change of value that two picks bring. Taking differences first keeps tiny ones exact. */
export function drift({ game, values, state, deal }: Stage, first: number, second: number): number {
  const { next, chances } = game;
  const here = values[state];
  let sum = 0;
  for (let index = game.outcomes(state, deal, first, second) - 1; index >= 0; index--)
    sum += chances[index] * (values[next[index]] - here);
  return sum;
}

/** The same, with one side's pick given first. */
function driftFor(stage: Stage, side: Side, own: number, opposing: number): number {
  return side === 0 ? drift(stage, own, opposing) : drift(stage, opposing, own);
}

/** The drift of one side's choice against the other's mix. */
export function driftAgainst(stage: Stage, side: Side, choice: number, { choices, chances }: Mix): number {
  let sum = 0;
  for (let index = 0; index < choices.length; index++)
    sum += chances[index] * driftFor(stage, side, choice, choices[index]);
  return sum;
}

/** Writes into `drifts` the drift of each choice on a side's menu, against the other's mix. */
export function menuDrifts(drifts: Float64Array, stage: Stage, side: Side, mix: Mix): void {
  const { game, state } = stage;
  const menu = game.menu(state, side);
  for (let index = 0; index < menu.length; index++)
    drifts[index] = game.addDrifts ? 0 : driftAgainst(stage, side, menu[index], mix);
  for (let index = 0; index < mix.choices.length; index++)
    game.addDrifts?.(drifts, mix.chances[index], stage, side, mix.choices[index]);
}

/** No menu is longer. */
export const LONGEST_MENU = 4_096;

/** Calls `visit` with each node that a stage may lead to under two mixes, and its chance. A node may come twice. */
export function eachOutcome(
  game: SimultaneousGame,
  state: number,
  deal: number,
  [first, second]: Pair<Mix>,
  visit: (node: number, chance: number) => void,
): void {
  for (let row = 0; row < first.choices.length; row++) {
    for (let column = 0; column < second.choices.length; column++) {
      const chance = first.chances[row] * second.chances[column];
      const count = game.outcomes(state, deal, first.choices[row], second.choices[column]);
      for (let index = 0; index < count; index++) visit(game.next[index], chance * game.chances[index]);
    }
  }
}

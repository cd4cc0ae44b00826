import type { Pair, Result } from '../../../core/step.js';
import type { Wounds } from '../attack.js';
import type { Position } from '../turns.js';
import type { Pools } from './pools.js';

/**
 * The turns that share one set of wounds, and one round while modifiers tell rounds apart. Wounds never heal,
 * so a fight leaves a layer for good, and its only cycle is a round in which nothing changes.
 */
export interface Layer {
  readonly wounds: Wounds;
  /** In the order of a round. */
  readonly turns: readonly number[];
  /** The turn that such a round starts with; −1 if the fight ends before one could. */
  head: number;
}

export interface Ending {
  readonly result: Result;
  readonly wounds: Wounds;
  readonly fled: Pair<boolean>;
}

/** Every turn that a fight can reach, and the ways on from each. Each attack, and each test of morale, is a turn here. */
export interface Graph {
  readonly start: Position;
  /** The turn of `start`, and then of each other start that was asked for. */
  readonly entries: readonly number[];
  readonly pools: Pools;
  /** No edge leads to an earlier one. */
  readonly layers: readonly Layer[];
  readonly endings: readonly Ending[];
  /** By turn, of which 0 is the start's: who acts, and its run of edges. */
  readonly actors: readonly number[];
  readonly firstEdge: readonly number[];
  readonly edgeCount: readonly number[];
  /** By turn: what every chance of its edges is a whole number of parts of. */
  readonly denominators: readonly number[];
  /** By edge: the next turn, or the complement (~) of an ending's index. */
  readonly to: readonly number[];
  /** By edge: the chance of its roll. */
  readonly chances: readonly number[];
  readonly marks: readonly number[];
  /** The turn that stands for a position, if it was reached. */
  turnOf(position: Position): number | undefined;
}

// An edge's mark. A turn's edges are grouped by option (a target, or waiting), and then by roll.
/** These bits count the rounds begun: more than one, if nobody has a turn in some. */
export const ROUNDS_BEGUN = 15;
/** To a later turn of the same layer and round. */
export const STAYS = 16;
/** To the head of the same layer. */
export const LOOPS = 32;
export const FELLS = 64;
export const KILLS = 128;
export const OPENS_OPTION = 256;
export const OPENS_ROLL = 512;

// In place of a target.
export const WAITS = -1;
export const TESTS_MORALE = -2;

export function markOf(target: number, benefits: number, insights: number): number {
  return ((target + 2) << 18) | (benefits << 14) | (insights << 10);
}

export function markedTarget(mark: number): number {
  return (mark >> 18) - 2;
}

export function markedBenefits(mark: number): number {
  return (mark >> 14) & 15;
}

export function markedInsights(mark: number): number {
  return (mark >> 10) & 15;
}

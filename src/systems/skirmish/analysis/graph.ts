import type { Result } from '../../../core/step.js';
import type { Wounds } from '../attack.js';
import type { Position } from '../turns.js';
import type { Pools } from './pools.js';

/**
 * The turns that share one set of wounds. Wounds never heal, so a fight leaves a layer for good, and its
 * only cycle is a round in which nothing changes.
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
}

/** Every turn that a fight can reach, and the ways on from each. */
export interface Graph {
  readonly start: Position;
  readonly pools: Pools;
  /** No edge leads to an earlier one. */
  readonly layers: readonly Layer[];
  readonly endings: readonly Ending[];
  /** By turn, of which 0 is the start's: who acts, and its run of edges. */
  readonly actors: readonly number[];
  readonly firstEdge: readonly number[];
  readonly edgeCount: readonly number[];
  /** By edge: the next turn, or the complement (~) of an ending's index. */
  readonly to: readonly number[];
  /** By edge: the chance of its roll. */
  readonly chances: readonly number[];
  readonly marks: readonly number[];
  /** The turn that stands for a position, if it was reached. */
  turnOf(position: Position): number | undefined;
}

// An edge's mark. A turn's edges are grouped by option (a target, or waiting), and then by roll.
export const BEGINS_ROUND = 1;
/** To a later turn of the same layer and round. */
export const STAYS = 2;
/** To the head of the same layer. */
export const LOOPS = 4;
export const FELLS = 8;
export const KILLS = 16;
export const OPENS_OPTION = 32;
export const OPENS_ROLL = 64;

export const WAITS = -1;

export function markOf(target: number, benefits: number, insights: number): number {
  return ((target + 1) << 15) | (benefits << 11) | (insights << 7);
}

export function markedTarget(mark: number): number {
  return (mark >> 15) - 1;
}

export function markedBenefits(mark: number): number {
  return (mark >> 11) & 15;
}

export function markedInsights(mark: number): number {
  return (mark >> 7) & 15;
}

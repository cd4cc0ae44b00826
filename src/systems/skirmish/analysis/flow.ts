import type { Result } from '../../../core/step.js';
import { type Lengths, LONGEST_LISTED } from '../../../figures/report.js';
import { BEGINS_ROUND, type Ending, type Graph, LOOPS, STAYS } from './graph.js';

/** Where a fight goes, once every choice is made. */
export interface Flow extends Readonly<Record<Result, number>> {
  /** By turn, how often it is taken on average. A round that repeats for ever counts once. */
  readonly visits: readonly number[];
  readonly endings: readonly (Ending & { readonly chance: number })[];
  /** The part of `stalemate` in which the rounds go on, and nothing ever changes. */
  readonly endless: number;
  readonly rounds: number;
}

function zeros(length: number): number[] {
  // A plain array is far quicker to make than a typed one, and most fights are tiny.
  return new Array(length).fill(0.5).fill(0);
}

/** Pushes chance through the layers. `chances` is by edge, and 0 for a choice not made. */
export function flowThrough(graph: Graph, chances: ArrayLike<number>): Flow {
  const { firstEdge, edgeCount, to, marks } = graph;
  const visits = zeros(firstEdge.length);
  // From each turn: the chances of a new round with nothing changed, and of the opposite. Neither is got by subtraction.
  const looping = zeros(firstEdge.length);
  const leaving = zeros(firstEdge.length);
  const reached = zeros(graph.endings.length);
  const stuck: (Ending & { chance: number })[] = [];
  let rounds = graph.start.round;
  visits[0] = 1;

  for (const { turns, head, wounds } of graph.layers) {
    let looped = 0;
    for (let index = turns.length - 1; index >= 0; index--) {
      const turn = turns[index];
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        if (marks[edge] & STAYS) {
          looping[turn] += chances[edge] * looping[to[edge]];
          leaving[turn] += chances[edge] * leaving[to[edge]];
        } else if (marks[edge] & LOOPS) looping[turn] += chances[edge];
        else leaving[turn] += chances[edge];
      }
      looped += visits[turn] * looping[turn];
    }
    if (looped > 0 && leaving[head] === 0) stuck.push({ result: 'stalemate', wounds, chance: looped });
    if (looped > 0) visits[head] += looped / (leaving[head] || 1);

    for (const turn of turns) {
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        const mass = visits[turn] * chances[edge];
        if (marks[edge] & BEGINS_ROUND) rounds += mass;
        if (to[edge] < 0) reached[~to[edge]] += mass;
        else if (!(marks[edge] & LOOPS)) visits[to[edge]] += mass;
      }
    }
  }

  const endings = graph.endings
    .map(({ result, wounds }, index) => ({ result, wounds, chance: reached[index] }))
    .concat(stuck);
  const totals: Record<Result, number> = { first: 0, second: 0, draw: 0, stalemate: 0 };
  for (const { result, chance } of endings) totals[result] = Math.min(1, totals[result] + chance);
  const { first, second, draw, stalemate } = totals;
  const endless = stuck.reduce((sum, { chance }) => sum + chance, 0);
  return { first, second, draw, stalemate, visits, endings, endless, rounds };
}

const MOST_STEPS = 60_000_000;

/** Plays all fights at once, a round at a time, until next to none that will end is left. */
export function lengthsOf(graph: Graph, chances: ArrayLike<number>, endless: number): Lengths {
  const { firstEdge, edgeCount, to, marks } = graph;
  const order = graph.layers.flatMap(({ turns }) => turns);
  let [now, next] = [new Float64Array(order.length), new Float64Array(order.length)];
  const ended: number[] = new Array(graph.start.round).fill(0);
  now[0] = 1;
  let [longer, steps] = [1, 0];
  while (longer - endless > 1e-10 && ended.length <= LONGEST_LISTED && steps < MOST_STEPS) {
    let ending = 0;
    longer = 0;
    for (const turn of order) {
      const mass = now[turn];
      if (mass === 0) continue;
      now[turn] = 0;
      steps += edgeCount[turn];
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        const moved = mass * chances[edge];
        if (to[edge] < 0) ending += moved;
        else if (marks[edge] & BEGINS_ROUND) {
          next[to[edge]] += moved;
          longer += moved;
        } else now[to[edge]] += moved;
      }
    }
    steps += order.length / 4;
    ended.push(ending);
    [now, next] = [next, now];
  }
  return { chances: ended, longer };
}

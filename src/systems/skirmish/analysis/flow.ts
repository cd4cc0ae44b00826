import type { Pair, Result } from '../../../core/step.js';
import { type Lengths, LONGEST_LISTED, type Losses } from '../../../figures/report.js';
import { STEADY } from '../morale.js';
import { type Ending, type Graph, KILLS, LOOPS, markedTarget, ROUNDS_BEGUN, STAYS } from './graph.js';
import { LossCounter } from './losses.js';

/** Where a fight goes, once every choice is made. */
export interface Flow extends Readonly<Record<Result, number>> {
  /** By turn, how often it is taken on average. A round that repeats for ever counts once. */
  readonly visits: readonly number[];
  readonly endings: readonly (Ending & { readonly chance: number })[];
  /** The part of `stalemate` in which the rounds go on, and nothing ever changes. */
  readonly endless: number;
  readonly rounds: number;
  readonly sides: Pair<Losses>;
}

function zeros(length: number): number[] {
  // A plain array is far quicker to make than a typed one, and most fights are tiny.
  const all: number[] = new Array(length);
  // The fraction makes it an array of doubles from the start.
  all[0] = 0.5;
  for (let index = 0; index < length; index++) all[index] = 0;
  return length > 0 ? all : [];
}

/** Pushes chance through the layers. `chances` is by edge, and 0 for a choice not made. `inflow` is by entry. */
export function flowThrough(graph: Graph, chances: ArrayLike<number>, inflow: readonly number[] = [1]): Flow {
  const { firstEdge, edgeCount, to, marks } = graph;
  const visits = zeros(firstEdge.length);
  // From each turn: the chances of a new round with nothing changed, and of the opposite. Neither is got by subtraction.
  const looping = zeros(firstEdge.length);
  const leaving = zeros(firstEdge.length);
  // For each side, the part of `visits` in which nobody of it has died yet. A layer doesn't tell the dead apart.
  const firstLiving = zeros(firstEdge.length);
  const secondLiving = zeros(firstEdge.length);
  const anyDead: [number, number] = [0, 0];
  const { fighters } = graph.start.field;
  const reached = zeros(graph.endings.length);
  const stuck: (Ending & { chance: number })[] = [];
  let rounds = graph.start.round;
  for (let entry = 0; entry < inflow.length; entry++) {
    const turn = graph.entries[entry];
    visits[turn] += inflow[entry];
    firstLiving[turn] += inflow[entry];
    secondLiving[turn] += inflow[entry];
  }

  for (const { turns, head, wounds } of graph.layers) {
    let looped = 0;
    let firstLooped = 0;
    let secondLooped = 0;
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
      firstLooped += firstLiving[turn] * looping[turn];
      secondLooped += secondLiving[turn] * looping[turn];
    }
    if (looped > 0 && leaving[head] === 0)
      stuck.push({ result: 'stalemate', wounds, fled: STEADY.fled, chance: looped });
    if (looped > 0) {
      const leaves = leaving[head] || 1;
      visits[head] += looped / leaves;
      firstLiving[head] += firstLooped / leaves;
      secondLiving[head] += secondLooped / leaves;
    }

    for (const turn of turns) {
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        const mark = marks[edge];
        const next = to[edge];
        const mass = visits[turn] * chances[edge];
        let first = firstLiving[turn] * chances[edge];
        let second = secondLiving[turn] * chances[edge];
        if (mark & KILLS) {
          const { side } = fighters[markedTarget(mark)];
          anyDead[side] += side === 0 ? first : second;
          if (side === 0) first = 0;
          else second = 0;
        }
        rounds += mass * (mark & ROUNDS_BEGUN);
        if (next < 0) reached[~next] += mass;
        else if (!(mark & LOOPS)) {
          visits[next] += mass;
          firstLiving[next] += first;
          secondLiving[next] += second;
        }
      }
    }
  }

  const endings = graph.endings.map(({ result, wounds, fled }, index) => ({
    result,
    wounds,
    fled,
    chance: reached[index],
  }));
  let endless = 0;
  for (const ending of stuck) {
    endings.push(ending);
    endless += ending.chance;
  }
  const losses = new LossCounter(graph.start);
  for (const { wounds, fled, chance } of endings) losses.add(wounds, fled, chance);
  const chanceOf = (wanted: Result): number => {
    let sum = 0;
    for (const { result, chance } of endings) if (result === wanted) sum += chance;
    return Math.min(1, sum);
  };
  return {
    first: chanceOf('first'),
    second: chanceOf('second'),
    draw: chanceOf('draw'),
    stalemate: chanceOf('stalemate'),
    visits,
    endings,
    endless,
    rounds,
    sides: losses.over(1, anyDead),
  };
}

const MOST_STEPS = 60_000_000;

/** Plays all fights at once, a round at a time, until next to none that will end is left. */
export function lengthsOf(graph: Graph, chances: ArrayLike<number>, endless: number): Lengths {
  const { firstEdge, edgeCount, to, marks } = graph;
  const order = graph.layers.flatMap(({ turns }) => turns);
  let [now, next] = [new Float64Array(order.length), new Float64Array(order.length)];
  const ended: number[] = new Array(graph.start.round).fill(0);
  now[0] = 1;
  // What has passed over rounds in which nobody has a turn, by the round that it arrives in.
  const arriving: { node: number; mass: number }[][] = [];
  let underWay = 0;
  let [longer, steps] = [1, 0];
  while (longer - endless > 1e-10 && ended.length <= LONGEST_LISTED && steps < MOST_STEPS) {
    let ending = 0;
    longer = 0;
    for (const { node, mass } of arriving[ended.length] ?? []) {
      if (node < 0) ending += mass;
      else now[node] += mass;
      underWay -= mass;
    }
    for (const turn of order) {
      const mass = now[turn];
      if (mass === 0) continue;
      now[turn] = 0;
      steps += edgeCount[turn];
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        const moved = mass * chances[edge];
        const begun = marks[edge] & ROUNDS_BEGUN;
        if (begun > (to[edge] < 0 ? 0 : 1)) {
          arriving[ended.length + begun] ??= [];
          arriving[ended.length + begun].push({ node: to[edge], mass: moved });
          underWay += moved;
        } else if (to[edge] < 0) ending += moved;
        else if (begun) {
          next[to[edge]] += moved;
          longer += moved;
        } else now[to[edge]] += moved;
      }
    }
    steps += order.length / 4;
    ended.push(ending);
    if (arriving.length > ended.length) longer += underWay;
    [now, next] = [next, now];
  }
  return { chances: ended, longer };
}

import type { Pair, Result } from '../../../core/step.js';
import { type Lengths, LONGEST_LISTED, type Losses } from '../../../shared-analysis/report.js';
import { zeros } from '../../../shared-analysis/zeros.js';
import { visitsThrough } from './cycles.js';
import { type Graph, KILLS, LOOPS, NO_HEAD, ROUNDS_BEGUN, SEVERAL_HEADS, STAYS } from './graph.js';
import { LossCounter } from './losses.js';

export interface Ending {
  /** An ending of the graph, or a turn of a round that repeats for ever. */
  readonly node: number;
  readonly result: Result;
  readonly chance: number;
}

/** Where a fight goes, once every choice is made. */
export interface Flow extends Readonly<Record<Result, number>> {
  /** By turn, how often it is taken on average. A round that repeats for ever counts once. */
  readonly visits: Float64Array;
  readonly endings: readonly Ending[];
  /** The part of `stalemate` in which the rounds go on for ever. */
  readonly endless: number;
  readonly rounds: number;
  readonly sides: Pair<Losses>;
}

/** Pushes chance through the parts. `chances` is by edge, and 0 for a choice not made. `inflow` is by entry. */
export function flowThrough(graph: Graph, chances: Float64Array, inflow: readonly number[] = [1]): Flow {
  const { states, nodes, starts, to, marks, order, breaks, heads } = graph;
  const visits = zeros(Float64Array, nodes);
  // For each side, the part of `visits` in which nobody of it has died yet. A node doesn't tell the dead apart.
  const firstLiving = zeros(Float64Array, nodes);
  const secondLiving = zeros(Float64Array, nodes);
  // From each turn: the chances of coming back to the head of its part, and of leaving. Neither is got by subtraction.
  const looping = zeros(Float64Array, nodes);
  const leaving = zeros(Float64Array, nodes);
  const anyDead: [number, number] = [0, 0];
  const endings: Ending[] = [];
  let endless = 0;
  let rounds = graph.start.round;
  for (let entry = 0; entry < inflow.length; entry++) {
    const turn = graph.entries[entry];
    visits[turn] += inflow[entry];
    firstLiving[turn] += inflow[entry];
    secondLiving[turn] += inflow[entry];
  }
  const getStuck = (node: number, chance: number): void => {
    endings.push({ node, result: 'stalemate', chance });
    endless += chance;
  };

  for (let part = 0; part < heads.length; part++) {
    const head = heads[part];
    const from = breaks[part];
    const end = breaks[part + 1];
    if (head === SEVERAL_HEADS)
      visitsThrough(graph, chances, part, [visits, firstLiving, secondLiving], getStuck);
    else if (head !== NO_HEAD) {
      let looped = 0;
      let firstLooped = 0;
      let secondLooped = 0;
      for (let index = end - 1; index >= from; index--) {
        const turn = order[index];
        for (let edge = starts[turn]; edge < starts[turn + 1]; edge++) {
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
      if (looped > 0 && leaving[head] === 0) getStuck(head, looped);
      const leaves = leaving[head] || 1;
      visits[head] += looped / leaves;
      firstLiving[head] += firstLooped / leaves;
      secondLiving[head] += secondLooped / leaves;
    }

    // These edges are in the visits already.
    const counted = head === SEVERAL_HEADS ? STAYS | LOOPS : LOOPS;
    for (let index = from; index < end; index++) {
      const turn = order[index];
      if (visits[turn] === 0) continue;
      for (let edge = starts[turn]; edge < starts[turn + 1]; edge++) {
        const mark = marks[edge];
        const mass = visits[turn] * chances[edge];
        rounds += mass * (mark & ROUNDS_BEGUN);
        if (mark & counted) continue;
        const next = to[edge];
        const first = firstLiving[turn] * chances[edge];
        const second = secondLiving[turn] * chances[edge];
        visits[next] += mass;
        if (mark & KILLS) anyDead[0] += first;
        else firstLiving[next] += first;
        if (mark & (KILLS << 1)) anyDead[1] += second;
        else secondLiving[next] += second;
      }
    }
  }

  const totals: Record<Result, number> = { first: 0, second: 0, draw: 0, stalemate: endless };
  const losses = new LossCounter(graph.start);
  for (const { node, chance } of endings) losses.add(graph.positionAt(node), chance);
  for (let node = states; node < nodes; node++) {
    if (visits[node] === 0) continue;
    const position = graph.positionAt(node);
    const result = position.result as Result;
    endings.push({ node, result, chance: visits[node] });
    totals[result] += visits[node];
    losses.add(position, visits[node]);
  }
  return {
    first: Math.min(1, totals.first),
    second: Math.min(1, totals.second),
    draw: Math.min(1, totals.draw),
    stalemate: Math.min(1, totals.stalemate),
    visits,
    endings,
    endless,
    rounds,
    sides: losses.over(1, anyDead),
  };
}

const MOST_STEPS = 60_000_000;

/** Plays all fights at once, a round at a time, until next to none that will end is left. */
export function lengthsOf(graph: Graph, chances: Float64Array, endless: number): Lengths {
  const { states, starts, to, marks, order } = graph;
  let [now, next] = [new Float64Array(states), new Float64Array(states)];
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
      if (node >= states) ending += mass;
      else now[node] += mass;
      underWay -= mass;
    }
    for (let index = 0; index < states; index++) {
      const turn = order[index];
      const mass = now[turn];
      if (mass === 0) continue;
      now[turn] = 0;
      steps += starts[turn + 1] - starts[turn];
      for (let edge = starts[turn]; edge < starts[turn + 1]; edge++) {
        const moved = mass * chances[edge];
        const begun = marks[edge] & ROUNDS_BEGUN;
        if (begun > (to[edge] >= states ? 0 : 1)) {
          arriving[ended.length + begun] ??= [];
          arriving[ended.length + begun].push({ node: to[edge], mass: moved });
          underWay += moved;
        } else if (to[edge] >= states) ending += moved;
        else if (begun) {
          next[to[edge]] += moved;
          longer += moved;
        } else now[to[edge]] += moved;
      }
    }
    steps += states / 4;
    ended.push(ending);
    if (arriving.length > ended.length) longer += underWay;
    [now, next] = [next, now];
  }
  return { chances: ended, longer };
}

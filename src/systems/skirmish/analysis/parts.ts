import { componentsOf } from '../../../solver/chain.js';
import { type Edges, LOOPS, NO_HEAD, type Parts, ROUNDS_BEGUN, SEVERAL_HEADS, STAYS } from './graph.js';

const MANY_TURNS = 64;

/** A part's turns are mostly few, and then `sort` takes longer to start than this does to finish. */
function sortByRank(order: number[], from: number, end: number, ranks: Int32Array): void {
  if (end - from > MANY_TURNS) {
    const sorted = order.slice(from, end).sort((one, another) => ranks[one] - ranks[another]);
    for (let at = from; at < end; at++) order[at] = sorted[at - from];
    return;
  }
  for (let sorted = from + 1; sorted < end; sorted++) {
    const turn = order[sorted];
    let place = sorted;
    for (; place > from && ranks[order[place - 1]] > ranks[turn]; place--) order[place] = order[place - 1];
    order[place] = turn;
  }
}

/** Finds a graph's parts, and marks the edges that stay within one. Nothing here assumes which way wounds go. */
export function partsOf(edges: Edges): Parts {
  const { states, starts, to, marks, ranks } = edges;
  const components = componentsOf(edges);
  let last = 0;
  for (let turn = 0; turn < states; turn++) last = Math.max(last, components[turn]);
  const breaks: number[] = new Array(last + 2).fill(0);
  const heads: number[] = new Array(last + 1).fill(NO_HEAD);
  for (let turn = 0; turn < states; turn++) {
    const part = last - components[turn];
    breaks[part]++;
    for (let edge = starts[turn]; edge < starts[turn + 1]; edge++) {
      const next = to[edge];
      if (next >= states || components[next] !== components[turn]) continue;
      const begins = marks[edge] & ROUNDS_BEGUN;
      marks[edge] |= begins ? LOOPS : STAYS;
      if (begins && heads[part] !== next) heads[part] = heads[part] === NO_HEAD ? next : SEVERAL_HEADS;
    }
  }
  for (let part = 1; part < breaks.length; part++) breaks[part] += breaks[part - 1];
  const order: number[] = new Array(states).fill(0);
  for (let turn = states - 1; turn >= 0; turn--) order[--breaks[last - components[turn]]] = turn;
  for (let part = 0; part <= last; part++) sortByRank(order, breaks[part], breaks[part + 1], ranks);
  return { order, breaks, heads };
}

import { zeros } from '../shared-analysis/zeros.js';
import { dealsOf, ENDINGS, eachOutcome, type Profile, type SimultaneousGame } from './game.js';

/** A Markov chain, written a row at a time. Nodes from `states` on are endings, which have no rows. */
export class Chain {
  readonly starts: number[] = [0];
  readonly to: number[] = [];
  readonly weights: number[] = [];
  /** By node, its last place in `to`. */
  private readonly places: Int32Array;

  /** `period` is that of the game which it comes from. */
  constructor(
    readonly states: number,
    readonly period: number = 1,
  ) {
    this.places = new Int32Array(states + ENDINGS).fill(-1);
  }

  add(node: number, weight: number): void {
    const place = this.places[node];
    if (place >= this.starts[this.starts.length - 1]) this.weights[place] += weight;
    else if (weight > 0) {
      this.places[node] = this.to.push(node) - 1;
      this.weights.push(weight);
    }
  }

  /** A number for each node: 1 for the given one, if any, and 0 for the rest. */
  vector(node?: number): Float64Array {
    const vector = new Float64Array(this.states + ENDINGS);
    if (node !== undefined) vector[node] = 1;
    return vector;
  }

  endRow(): void {
    this.starts.push(this.to.length);
  }
}

/** How the game moves when both sides keep to their strategies. */
export function chainOf(game: SimultaneousGame, profile: Profile): Chain {
  const { states, period } = game;
  const chain = new Chain(states, period);
  let dealChance = 0;
  const add = (node: number, chance: number): void => chain.add(node, dealChance * chance);
  for (let state = 0, stageIndex = 0; state < states; state++) {
    const deals = dealsOf(game, state);
    for (let deal = 0; deal < deals.length; deal++, stageIndex++) {
      dealChance = deals[deal];
      eachOutcome(game, state, deal, [profile[0][stageIndex], profile[1][stageIndex]], add);
    }
    chain.endRow();
  }
  return chain;
}

interface Edges {
  readonly states: number;
  readonly starts: ArrayLike<number>;
  readonly to: ArrayLike<number>;
}

/** By state, the number of its strongly connected component. No edge leads to a higher one. This is Tarjan's method. */
export function componentsOf({ states, starts, to }: Edges): Int32Array {
  const components = zeros(Int32Array, states);
  const found = zeros(Int32Array, states);
  const lowest = zeros(Int32Array, states);
  const edges = zeros(Int32Array, states);
  const path: number[] = [];
  const open: number[] = [];
  let [seen, closed] = [0, 0];
  for (let root = 0; root < states; root++) {
    if (found[root] === 0) path.push(root);
    while (path.length > 0) {
      const state = path[path.length - 1];
      if (found[state] === 0) {
        found[state] = lowest[state] = ++seen;
        components[state] = -1;
        edges[state] = starts[state];
        open.push(state);
      }
      const end = starts[state + 1];
      let edge = edges[state];
      for (; edge < end; edge++) {
        const next = to[edge];
        if (next >= states) continue;
        if (found[next] === 0) break;
        if (components[next] < 0 && lowest[next] < lowest[state]) lowest[state] = lowest[next];
      }
      if (edge < end) {
        edges[state] = edge;
        path.push(to[edge]);
        continue;
      }
      path.pop();
      if (lowest[state] < found[state]) continue;
      while (components[state] < 0) components[open.pop() as number] = closed;
      closed++;
    }
  }
  return components;
}

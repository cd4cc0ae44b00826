import { TiltyardError } from '../../../core/errors.js';
import type { Result } from '../../../core/step.js';
import { gcd, over, plus, times, type Whole } from '../../../shared-analysis/whole.js';
import { type Graph, MOST_DENOMINATOR, ROUNDS_BEGUN } from './graph.js';

/** In steps on short numbers: some ten seconds' work. */
export const MOST_WORK = 6e7;
/** The most weights to keep at once: some 500 MB. */
const MOST_KEPT = 1e7;

export const RESULTS: readonly Result[] = ['first', 'second', 'draw', 'stalemate'];

export function tooLong(): TiltyardError {
  return new TiltyardError('too-large', 'The fractions of this fight are too long to work out.');
}

/** In what proportions the rest of a round leads to each next round, or ending. */
export interface Outcomes {
  /** Each is a turn, or after the turns one of `RESULTS`, or `idle`. */
  readonly nodes: readonly number[];
  readonly weights: readonly Whole[];
  /** The most turns that are left. The weights are over that power of `RoundOutcomes.parts`. */
  readonly depth: number;
}

/** Where the rest of a round leads from each turn, in whole numbers. */
export class RoundOutcomes {
  /** Among the outcomes, this stands for any further rounds that go by on the way. */
  readonly idle: number;
  work = 0;
  private kept = 0;
  /** Every chance is a whole number of this many parts. */
  private readonly parts: number;
  private readonly powers: Whole[] = [1];
  private readonly known: (Outcomes | undefined)[];
  /** By node, where it may be in the outcomes that are being added up. */
  private readonly places: number[];
  /** By ending, the node of its result. */
  private readonly results: number[] = [];

  constructor(private readonly graph: Graph) {
    const { denominator, states, nodes } = graph;
    if (denominator > MOST_DENOMINATOR) throw tooLong();
    this.parts = denominator;
    this.idle = states + RESULTS.length;
    for (let node = states; node < nodes; node++)
      this.results.push(states + RESULTS.indexOf(graph.positionAt(node).result as Result));
    this.known = new Array(states);
    this.places = new Array(this.idle + 1).fill(0);
  }

  inLowestTerms(turn: number): Outcomes {
    const outcomes = this.from(turn);
    const { nodes, weights, depth } = outcomes;
    // They add up to a power of `parts`, so mostly it is quick to see that they have nothing in common.
    let common: Whole = this.parts;
    for (let at = 0; at < weights.length && common > 1; at++) common = gcd(weights[at], common);
    if (common === 1) return outcomes;
    const shared = weights.reduce(gcd);
    return { nodes, weights: weights.map((weight) => over(weight, shared)), depth };
  }

  /** For a turn that nothing more leads to. */
  forget(turn: number): void {
    this.kept -= this.known[turn]?.nodes.length ?? 0;
    this.known[turn] = undefined;
  }

  /** The outcomes of a turn that may lead to `via`, if the fight is followed on from there until it leaves `via` again. */
  bypassing(outcomes: Outcomes, via: number, onward: Outcomes, leaving: Whole): Outcomes {
    const through = outcomes.weights[outcomes.nodes.indexOf(via)];
    if (through === undefined) return outcomes;
    const nodes: number[] = [];
    const weights: Whole[] = [];
    for (const [at, node] of outcomes.nodes.entries())
      if (node !== via) this.add(nodes, weights, node, times(outcomes.weights[at], leaving));
    for (const [at, node] of onward.nodes.entries()) {
      const weight = times(through, onward.weights[at]);
      if (node !== via && node !== this.idle) this.add(nodes, weights, node, weight);
      // Each of these is also a round spent at `via`.
      this.add(nodes, weights, this.idle, weight);
    }
    const shared = weights.reduce(gcd);
    this.work +=
      (nodes.length * shared.toString(16).length + nodes.length * leaving.toString(16).length) * 10;
    if (this.work > MOST_WORK) throw tooLong();
    return { nodes, weights: weights.map((weight) => over(weight, shared)), depth: 0 };
  }

  private power(exponent: number): Whole {
    const { powers } = this;
    while (powers.length <= exponent) powers.push(times(powers[powers.length - 1], this.parts));
    return powers[exponent];
  }

  private from(turn: number): Outcomes {
    const known = this.known[turn];
    if (known) return known;
    const { states, starts, to, marks, chances } = this.graph;
    const end = starts[turn + 1];
    let below = 0;
    for (let edge = starts[turn]; edge < end; edge++)
      if (to[edge] < states && !(marks[edge] & ROUNDS_BEGUN))
        below = Math.max(below, this.from(to[edge]).depth);

    const nodes: number[] = [];
    const weights: Whole[] = [];
    for (let edge = starts[turn]; edge < end; edge++) {
      const ways = Math.round(chances[edge] * this.parts);
      const begun = marks[edge] & ROUNDS_BEGUN;
      const rest = to[edge] >= states || begun ? null : (this.known[to[edge]] as Outcomes);
      const short = below - (rest?.depth ?? 0);
      const scale = times(this.power(short), ways);
      if (rest) {
        for (let at = 0; at < rest.nodes.length; at++)
          this.add(nodes, weights, rest.nodes[at], times(rest.weights[at], scale));
        this.work += rest.nodes.length;
      } else this.add(nodes, weights, to[edge] < states ? to[edge] : this.results[to[edge] - states], scale);
      // A turn that begins a round counts that round itself.
      const passed = to[edge] < states ? begun - 1 : begun;
      if (passed > 0) this.add(nodes, weights, this.idle, times(scale, passed));
    }
    this.kept += nodes.length;
    if (this.work > MOST_WORK || this.kept > MOST_KEPT) throw tooLong();
    const outcomes = { nodes, weights, depth: below + 1 };
    this.known[turn] = outcomes;
    return outcomes;
  }

  private add(nodes: number[], weights: Whole[], node: number, weight: Whole): void {
    const place = this.places[node];
    if (place < nodes.length && nodes[place] === node) weights[place] = plus(weights[place], weight);
    else {
      this.places[node] = nodes.length;
      nodes.push(node);
      weights.push(weight);
    }
  }
}

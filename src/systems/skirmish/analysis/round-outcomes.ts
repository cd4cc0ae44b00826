import { TiltyardError } from '../../../core/errors.js';
import { gcd, over, plus, times, type Whole } from '../../../figures/whole.js';
import { type Graph, ROUNDS_BEGUN } from './graph.js';

/** In steps on short numbers: some ten seconds' work. */
export const MOST_WORK = 6e7;
/** The most weights to keep at once: some 500 MB. */
const MOST_KEPT = 1e7;
/** Past this, a chance in floating point no longer tells its numerator. */
const MOST_PARTS = 2 ** 50;

export function tooLong(): TiltyardError {
  return new TiltyardError('too-large', 'The fractions of this fight are too long to work out.');
}

/** In what proportions the rest of a round leads to each next round, or ending. */
interface Outcomes {
  /** Each is a turn, the complement (~) of an ending, or `idle`. */
  readonly nodes: readonly number[];
  readonly weights: readonly Whole[];
  /** The most turns that are left. The weights are over that power of `RoundOutcomes.parts`. */
  readonly depth: number;
}

/** Where the rest of a round leads from each turn, in whole numbers. */
export class RoundOutcomes {
  /** Among the outcomes, this stands for the rounds that follow in which nobody has a turn. */
  readonly idle: number;
  work = 0;
  private kept = 0;
  /** Every chance is a whole number of this many parts. */
  private readonly parts: number;
  private readonly powers: Whole[] = [1];
  private readonly known: (Outcomes | undefined)[];
  /** By node, where it may be in the outcomes that are being added up. */
  private readonly places: number[];

  constructor(private readonly graph: Graph) {
    const { denominators, endings } = graph;
    let parts = 1;
    for (const all of denominators) {
      if (parts % all !== 0) parts *= all / Number(gcd(parts, all));
      if (parts > MOST_PARTS) throw tooLong();
    }
    this.parts = parts;
    this.idle = denominators.length;
    this.known = new Array(this.idle);
    this.places = new Array(endings.length + this.idle + 1);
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

  /** Nothing leads back to these turns. */
  forget(turns: readonly number[]): void {
    for (const turn of turns) {
      this.kept -= this.known[turn]?.nodes.length ?? 0;
      this.known[turn] = undefined;
    }
  }

  private power(exponent: number): Whole {
    const { powers } = this;
    while (powers.length <= exponent) powers.push(times(powers[powers.length - 1], this.parts));
    return powers[exponent];
  }

  private from(turn: number): Outcomes {
    const known = this.known[turn];
    if (known) return known;
    const { firstEdge, edgeCount, to, marks, chances } = this.graph;
    const end = firstEdge[turn] + edgeCount[turn];
    let below = 0;
    for (let edge = firstEdge[turn]; edge < end; edge++)
      if (chances[edge] > 0 && to[edge] >= 0 && !(marks[edge] & ROUNDS_BEGUN))
        below = Math.max(below, this.from(to[edge]).depth);

    const nodes: number[] = [];
    const weights: Whole[] = [];
    for (let edge = firstEdge[turn]; edge < end; edge++) {
      const ways = Math.round(chances[edge] * this.parts);
      if (ways === 0) continue;
      const begun = marks[edge] & ROUNDS_BEGUN;
      const rest = to[edge] < 0 || begun ? null : (this.known[to[edge]] as Outcomes);
      const short = below - (rest?.depth ?? 0);
      const scale = times(this.power(short), ways);
      if (rest) {
        for (let at = 0; at < rest.nodes.length; at++)
          this.add(nodes, weights, rest.nodes[at], times(rest.weights[at], scale));
        this.work += rest.nodes.length;
      } else this.add(nodes, weights, to[edge], scale);
      if (begun > 1) this.add(nodes, weights, this.idle, times(scale, begun - 1));
    }
    this.kept += nodes.length;
    if (this.work > MOST_WORK || this.kept > MOST_KEPT) throw tooLong();
    const outcomes = { nodes, weights, depth: below + 1 };
    this.known[turn] = outcomes;
    return outcomes;
  }

  private add(nodes: number[], weights: Whole[], node: number, weight: Whole): void {
    const slot = node + this.graph.endings.length;
    const place = this.places[slot] ?? 0;
    if (place < nodes.length && nodes[place] === node) weights[place] = plus(weights[place], weight);
    else {
      this.places[slot] = nodes.length;
      nodes.push(node);
      weights.push(weight);
    }
  }
}

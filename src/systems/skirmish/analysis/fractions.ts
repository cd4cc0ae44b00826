import { TiltyardError } from '../../../core/errors.js';
import type { Result } from '../../../core/step.js';
import { type Fractions, fractionsOf, gcd } from '../../../figures/fractions.js';
import type { OnProgress } from '../../../figures/report.js';
import { type Graph, ROUNDS_BEGUN } from './graph.js';

/** In steps on short numbers: some ten seconds' work. */
const MOST_WORK = 3e7;
/** Past this, a chance in floating point no longer tells its numerator. */
const MOST_PARTS = 2 ** 50;
/** Among a round's outcomes: the weight of the rounds after it in which nobody has a turn. */
const IDLE_ROUNDS = 2 ** 30 - 1;

function tooLong(): TiltyardError {
  return new TiltyardError('too-large', 'The fractions of this fight are too long to work out.');
}

/** By turn, or the complement (~) of an ending, a whole number. */
type Weights = Map<number, bigint>;

function add(weights: Weights, node: number, weight: bigint): void {
  const known = weights.get(node);
  weights.set(node, known === undefined ? weight : known + weight);
}

/** Sums over one denominator that grows by a factor at a time. A sum catches up with it only when it is next touched. */
class Shares<K> {
  readonly factors: bigint[] = [];
  private readonly sums = new Map<K, { over: bigint; factors: number }>();

  /** Takes a sum out. */
  take(key: K): bigint {
    const sum = this.sums.get(key);
    if (!sum) return 0n;
    this.sums.delete(key);
    if (sum.factors === this.factors.length) return sum.over;
    return sum.over * this.factors.slice(sum.factors).reduce((product, factor) => product * factor);
  }

  add(key: K, over: bigint): void {
    this.sums.set(key, { over: this.take(key) + over, factors: this.factors.length });
  }

  /** A numerator divided by `divisor`, with the denominator grown as far as that needs. */
  divide(over: bigint, divisor: bigint): bigint {
    const shared = gcd(divisor, over % divisor);
    if (shared < divisor) this.factors.push(divisor / shared);
    return over / shared;
  }
}

/** The flow of `flowThrough` in whole numbers. Those grow long, so it takes a whole round at a time, worked out in short ones. */
export function skirmishFractions(graph: Graph, onProgress?: OnProgress): Fractions {
  const { layers, firstEdge, edgeCount, to, marks, chances, denominators, endings, start } = graph;
  const distinct = [...new Set(denominators)];
  if (Math.max(...distinct) > MOST_PARTS) throw tooLong();
  const rolls = distinct.map(BigInt).reduce((common, each) => (common * each) / gcd(common, each));
  const ways: bigint[] = new Array(chances.length);
  denominators.forEach((all, turn) => {
    const scale = rolls / BigInt(all);
    for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++)
      ways[edge] = BigInt(Math.round(chances[edge] * all)) * scale;
  });
  let work = 0;

  /** In what proportions the round that starts with this turn leads to each next round, or ending. */
  const roundFrom = (first: number): Weights => {
    const outcomes: Weights = new Map();
    for (let now: Weights = new Map([[first, 1n]]); now.size > 0; ) {
      const next: Weights = new Map();
      for (const [node, weight] of outcomes) outcomes.set(node, weight * rolls);
      for (const [turn, weight] of now) {
        for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
          const begun = marks[edge] & ROUNDS_BEGUN;
          add(to[edge] < 0 || begun ? outcomes : next, to[edge], weight * ways[edge]);
          if (begun > 1) add(outcomes, IDLE_ROUNDS, weight * ways[edge] * BigInt(begun - 1));
        }
        work += edgeCount[turn];
      }
      work += outcomes.size;
      now = next;
    }
    const shared = [...outcomes.values()].reduce(gcd);
    for (const [node, weight] of outcomes) outcomes.set(node, weight / shared);
    return outcomes;
  };

  const shares = new Shares<number | Result | 'rounds'>();
  shares.add(0, 1n);
  shares.add('rounds', BigInt(start.round - 1));
  layers.forEach(({ turns }, done) => {
    onProgress?.({ stage: 'Working out fractions', done, total: layers.length });
    for (const turn of turns) {
      const inflow = shares.take(turn);
      if (inflow === 0n) continue;
      const outcomes = roundFrom(turn);
      const unchanged = outcomes.get(turn) ?? 0n;
      const idle = outcomes.get(IDLE_ROUNDS) ?? 0n;
      outcomes.delete(turn);
      outcomes.delete(IDLE_ROUNDS);
      const leaving = [...outcomes.values()].reduce((sum, weight) => sum + weight, 0n);
      if (leaving === 0n) {
        shares.add('stalemate', inflow);
        continue;
      }
      const unit = shares.divide(inflow, leaving);
      shares.add('rounds', unit * (leaving + unchanged + idle));
      for (const [node, weight] of outcomes)
        shares.add(node < 0 ? endings[~node].result : node, unit * weight);
      work += (outcomes.size + 2) * (1 + (shares.factors.length * firstEdge.length) / layers.length / 200);
      if (work > MOST_WORK) throw tooLong();
    }
  });
  const [first, second, draw, stalemate, rounds] = (
    ['first', 'second', 'draw', 'stalemate', 'rounds'] as const
  ).map((key) => shares.take(key));
  return fractionsOf({ first, second, draw, stalemate, rounds }, shares.factors);
}

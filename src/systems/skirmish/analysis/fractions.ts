import { type Fractions, fractionsOf, gcd } from '../../../figures/fractions.js';
import type { OnProgress } from '../../../figures/report.js';
import type { Graph } from './graph.js';
import { MOST_WORK, RoundOutcomes, tooLong } from './round-outcomes.js';

const SUMS = ['first', 'second', 'draw', 'stalemate', 'rounds'] as const;

/** Sums over one denominator that grows by a factor at a time. A sum catches up with it only when it is next touched. */
class Shares {
  readonly factors: bigint[] = [];
  private readonly sums: (bigint | undefined)[];
  /** By sum, how many of the factors it has taken in. */
  private readonly ages: number[];

  constructor(size: number) {
    this.sums = new Array(size);
    this.ages = new Array(size);
  }

  /** Takes a sum out. */
  take(key: number): bigint {
    const sum = this.sums[key];
    if (sum === undefined) return 0n;
    this.sums[key] = undefined;
    const { factors } = this;
    if (this.ages[key] === factors.length) return sum;
    let missed = factors[this.ages[key]];
    for (let age = this.ages[key] + 1; age < factors.length; age++) missed *= factors[age];
    return sum * missed;
  }

  add(key: number, over: bigint): void {
    this.sums[key] = this.sums[key] === undefined ? over : this.take(key) + over;
    this.ages[key] = this.factors.length;
  }

  /** A numerator divided by `divisor`, with the denominator grown as far as that needs. */
  divide(over: bigint, divisor: bigint): bigint {
    const shared = gcd(divisor, over % divisor);
    if (shared < divisor) this.factors.push(shared > 1n ? divisor / shared : divisor);
    return shared > 1n ? over / shared : over;
  }
}

/** The flow of `flowThrough` in whole numbers. Those grow long, so it takes a whole round at a time, worked out in short ones. */
export function skirmishFractions(graph: Graph, onProgress?: OnProgress): Fractions {
  const { layers, firstEdge, endings, start } = graph;
  const rounds = new RoundOutcomes(graph);
  // The sums that aren't a turn's come after those that are.
  const keyOf = (sum: (typeof SUMS)[number]): number => firstEdge.length + SUMS.indexOf(sum);
  const roundsKey = keyOf('rounds');
  const shares = new Shares(firstEdge.length + SUMS.length);
  shares.add(0, 1n);
  shares.add(roundsKey, BigInt(start.round - 1));
  let work = 0;
  for (let done = 0; done < layers.length; done++) {
    onProgress?.({ stage: 'Working out fractions', done, total: layers.length });
    for (const turn of layers[done].turns) {
      const inflow = shares.take(turn);
      if (inflow === 0n) continue;
      const { nodes, weights } = rounds.inLowestTerms(turn);
      let [leaving, staying] = [0n, 0n];
      for (let at = 0; at < nodes.length; at++) {
        if (nodes[at] === turn || nodes[at] === rounds.idle) staying += weights[at];
        else leaving += weights[at];
      }
      if (leaving === 0n) {
        shares.add(keyOf('stalemate'), inflow);
        continue;
      }
      const unit = shares.divide(inflow, leaving);
      shares.add(roundsKey, unit * (leaving + staying));
      for (let at = 0; at < nodes.length; at++) {
        const node = nodes[at];
        if (node !== turn && node !== rounds.idle)
          shares.add(node < 0 ? keyOf(endings[~node].result) : node, unit * weights[at]);
      }
      work += (nodes.length + 2) * (1 + (shares.factors.length * firstEdge.length) / layers.length / 200);
      if (work + rounds.work > MOST_WORK) throw tooLong();
    }
    rounds.forget(layers[done].turns);
  }
  const sum = (name: (typeof SUMS)[number]): bigint => shares.take(keyOf(name));
  return fractionsOf(
    {
      first: sum('first'),
      second: sum('second'),
      draw: sum('draw'),
      stalemate: sum('stalemate'),
      rounds: sum('rounds'),
    },
    shares.factors,
  );
}

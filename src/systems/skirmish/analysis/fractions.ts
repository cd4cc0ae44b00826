import { type Fractions, fractionsOf } from '../../../figures/fractions.js';
import type { OnProgress } from '../../../figures/report.js';
import { gcd, isZero, over, plus, times, type Whole } from '../../../figures/whole.js';
import type { Graph } from './graph.js';
import { MOST_WORK, RoundOutcomes, tooLong } from './round-outcomes.js';

const SUMS = ['first', 'second', 'draw', 'stalemate', 'rounds'] as const;

/** Sums over one denominator that grows by a factor at a time. A sum catches up with it only when it is next touched. */
class Shares {
  readonly factors: Whole[] = [];
  private readonly sums: (Whole | undefined)[];
  /** By sum, how many of the factors it has taken in. */
  private readonly ages: number[];

  constructor(size: number) {
    this.sums = new Array(size);
    this.ages = new Array(size);
  }

  /** Takes a sum out. */
  take(key: number): Whole {
    const sum = this.sums[key];
    if (sum === undefined) return 0;
    this.sums[key] = undefined;
    const { factors } = this;
    if (this.ages[key] === factors.length) return sum;
    let missed = factors[this.ages[key]];
    for (let age = this.ages[key] + 1; age < factors.length; age++) missed = times(missed, factors[age]);
    return times(sum, missed);
  }

  add(key: number, more: Whole): void {
    this.sums[key] = this.sums[key] === undefined ? more : plus(this.take(key), more);
    this.ages[key] = this.factors.length;
  }

  /** A numerator divided by `divisor`, with the denominator grown as far as that needs. */
  divide(numerator: Whole, divisor: Whole): Whole {
    const shared = gcd(numerator, divisor);
    if (shared < divisor) this.factors.push(over(divisor, shared));
    return over(numerator, shared);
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
  shares.add(0, 1);
  shares.add(roundsKey, start.round - 1);
  let work = 0;
  for (let done = 0; done < layers.length; done++) {
    onProgress?.({ stage: 'Working out fractions', done, total: layers.length });
    for (const turn of layers[done].turns) {
      const inflow = shares.take(turn);
      if (isZero(inflow)) continue;
      const { nodes, weights } = rounds.inLowestTerms(turn);
      let leaving: Whole = 0;
      let staying: Whole = 0;
      for (let at = 0; at < nodes.length; at++) {
        if (nodes[at] === turn || nodes[at] === rounds.idle) staying = plus(staying, weights[at]);
        else leaving = plus(leaving, weights[at]);
      }
      if (isZero(leaving)) {
        shares.add(keyOf('stalemate'), inflow);
        continue;
      }
      const unit = shares.divide(inflow, leaving);
      shares.add(roundsKey, times(unit, plus(leaving, staying)));
      for (let at = 0; at < nodes.length; at++) {
        const node = nodes[at];
        if (node !== turn && node !== rounds.idle)
          shares.add(node < 0 ? keyOf(endings[~node].result) : node, times(unit, weights[at]));
      }
      work += (nodes.length + 2) * (1 + (shares.factors.length * firstEdge.length) / layers.length / 200);
      if (work + rounds.work > MOST_WORK) throw tooLong();
    }
    rounds.forget(layers[done].turns);
  }
  const sum = (name: (typeof SUMS)[number]): Whole => shares.take(keyOf(name));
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

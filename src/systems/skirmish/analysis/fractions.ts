import type { Result } from '../../../core/step.js';
import { type Fractions, fractionsOf } from '../../../figures/fractions.js';
import type { OnProgress } from '../../../figures/report.js';
import { gcd, isZero, over, plus, times, type Whole } from '../../../figures/whole.js';
import { type Graph, NO_HEAD, ROUNDS_BEGUN } from './graph.js';
import { MOST_WORK, type Outcomes, RoundOutcomes, tooLong } from './round-outcomes.js';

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
  const { states, starts, to, marks, order, breaks, heads, start } = graph;
  const rounds = new RoundOutcomes(graph);
  // The sums that aren't a turn's come after those that are.
  const keyOf = (sum: (typeof SUMS)[number]): number => states + SUMS.indexOf(sum);
  const endingKeys: number[] = [];
  for (let node = states; node < graph.nodes; node++)
    endingKeys.push(keyOf(graph.positionAt(node).result as Result));
  const roundsKey = keyOf('rounds');
  const shares = new Shares(states + SUMS.length);
  shares.add(0, 1);
  shares.add(roundsKey, start.round - 1);
  const beginsRound = new Uint8Array(states).fill(1, 0, 1);
  for (let edge = 0; edge < starts[states]; edge++)
    if (marks[edge] & ROUNDS_BEGUN && to[edge] < states) beginsRound[to[edge]] = 1;

  /** Passes on all that has come to a turn, and gives the weight of its outcomes that lead elsewhere. */
  const passOn = (turn: number, { nodes, weights }: Outcomes): Whole => {
    const inflow = shares.take(turn);
    let leaving: Whole = 0;
    let staying: Whole = 0;
    for (let at = 0; at < nodes.length; at++) {
      if (nodes[at] === turn || nodes[at] === rounds.idle) staying = plus(staying, weights[at]);
      else leaving = plus(leaving, weights[at]);
    }
    if (isZero(leaving)) shares.add(keyOf('stalemate'), inflow);
    if (isZero(leaving) || isZero(inflow)) return leaving;
    const unit = shares.divide(inflow, leaving);
    shares.add(roundsKey, times(unit, plus(leaving, staying)));
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at];
      if (node !== turn && node !== rounds.idle)
        shares.add(node < states ? node : endingKeys[node - states], times(unit, weights[at]));
    }
    rounds.work += (nodes.length + 2) * (1 + (shares.factors.length * states) / roundCount / 200);
    if (rounds.work > MOST_WORK) throw tooLong();
    return leaving;
  };

  const roundCount = beginsRound.reduce((sum, begins) => sum + begins, 0);
  for (let part = 0; part < heads.length; part++) {
    if (heads[part] !== NO_HEAD)
      onProgress?.({ stage: 'Working out fractions', done: part, total: heads.length });
    const turns = order.slice(breaks[part], breaks[part + 1]);
    const firsts = turns.filter((turn) => beginsRound[turn]);
    const outcomes = firsts.map((turn) => rounds.inLowestTerms(turn));
    // Each is eliminated in turn, so that nothing comes back to one that is done.
    for (const [at, turn] of firsts.entries()) {
      const leaving = passOn(turn, outcomes[at]);
      for (let later = at + 1; later < firsts.length; later++)
        outcomes[later] = rounds.bypassing(outcomes[later], turn, outcomes[at], leaving);
    }
    for (const turn of turns) rounds.forget(turn);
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

import type { Result } from '../../../core/step.js';
import { type Fractions, fractionsOf } from '../../../shared-analysis/fractions.js';
import type { OnProgress } from '../../../shared-analysis/report.js';
import { gcd, isZero, over, plus, times, type Whole } from '../../../shared-analysis/whole.js';
import { type Graph, NO_HEAD, ROUNDS_BEGUN } from './graph.js';
import { MOST_WORK, type Outcomes, RESULTS, RoundOutcomes, tooLong } from './round-outcomes.js';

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

/** The parts, by the most that a fight can pass through before each. In this order no sum waits long, or misses many factors. */
function partsByDepth({ nodes, starts, to, order, breaks, heads }: Graph): number[] {
  const depthAt: number[] = new Array(nodes).fill(0);
  const depths = heads.map((_, part) => {
    let depth = 0;
    for (let index = breaks[part]; index < breaks[part + 1]; index++)
      depth = Math.max(depth, depthAt[order[index]]);
    for (let index = breaks[part]; index < breaks[part + 1]; index++)
      for (let edge = starts[order[index]]; edge < starts[order[index] + 1]; edge++)
        depthAt[to[edge]] = Math.max(depthAt[to[edge]], depth + 1);
    return depth;
  });
  return heads.map((_, part) => part).sort((one, another) => depths[one] - depths[another]);
}

/** The flow of `flowThrough` in whole numbers. Those grow long, so it takes a whole round at a time, worked out in short ones. */
export function skirmishFractions(graph: Graph, onProgress?: OnProgress): Fractions {
  const { states, starts, to, marks, order, breaks, heads, start } = graph;
  const rounds = new RoundOutcomes(graph);
  // The sums that aren't a turn's come after those that are, at the nodes that `rounds` gives them.
  const keyOf = (result: Result): number => states + RESULTS.indexOf(result);
  const roundsKey = rounds.idle;
  const lost = keyOf('second');
  const shares = new Shares(roundsKey + 1);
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
      // The second side's chance is whatever the others leave.
      if (node !== turn && node !== rounds.idle && node !== lost) shares.add(node, times(unit, weights[at]));
    }
    rounds.work += (nodes.length + 2) * (1 + (shares.factors.length * states) / roundCount / 200);
    if (rounds.work > MOST_WORK) throw tooLong();
    return leaving;
  };

  const roundCount = beginsRound.reduce((sum, begins) => sum + begins, 0);
  for (const [done, part] of partsByDepth(graph).entries()) {
    if (heads[part] !== NO_HEAD) onProgress?.({ stage: 'Working out fractions', done, total: heads.length });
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
  const [first, draw, stalemate] = [keyOf('first'), keyOf('draw'), keyOf('stalemate')].map((key) =>
    shares.take(key),
  );
  return fractionsOf({ first, draw, stalemate, rounds: shares.take(roundsKey) }, shares.factors);
}

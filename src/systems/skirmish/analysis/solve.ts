import type { Pair, Result } from '../../../core/step.js';
import type { OnProgress } from '../../../shared-analysis/report.js';
import { checkPart, solvePart } from './cycles.js';
import {
  type Graph,
  LOOPS,
  NO_HEAD,
  OPENS_ACTION,
  OPENS_OUTCOME,
  PICKED_ACTION,
  PICKED_CHOICE,
  ROUNDS_BEGUN,
  SEVERAL_HEADS,
  SPENDS,
  STAYS,
  sideAt,
  UNEVENTFUL,
} from './graph.js';
import type { Plan } from './plans.js';

export interface Solution {
  readonly graph: Graph;
  /** By node, the first side's score. */
  readonly scores: Float64Array;
  /** By edge, `PICKED_CHOICE` and `PICKED_ACTION`. */
  readonly picks: Uint8Array;
  /** What each side's picks guarantee, against the other's best reply. */
  readonly bounds: Pair<number>;
}

export const SCORES: Readonly<Record<Result, number>> = { first: 1, second: 0, draw: 0.5, stalemate: 0.5 };

/** How far short of a loop's score its picks are made, so that the side ahead gains by getting on with it. */
const SHORT = 1e-11;
const TIE = 1e-13;
/** A use is kept if spending it gains nothing, but only for an action that is this likely to get the fight further. */
const LEAST_PROGRESS = 0.01;
/** Sets of sides, a bit for each. */
const NEITHER = 0;
const BOTH = 3;

/** Scores every turn, from the last part back. The `bound` side, if there is one, keeps to its `picks`. */
class Induction {
  readonly scores: Float64Array;
  /** By turn, for a guess at what an unchanged round is worth: the score above the guess, and the chance of a change. */
  private readonly gains: Float64Array;
  private readonly changes: Float64Array;
  private bound: number | null = null;

  constructor(
    private readonly graph: Graph,
    private readonly picks: Uint8Array,
  ) {
    const { states, nodes } = graph;
    [this.scores, this.gains, this.changes] = [nodes, states, states].map((size) => new Float64Array(size));
    for (let node = states; node < nodes; node++)
      this.scores[node] = SCORES[graph.positionAt(node).result as Result];
  }

  /** Gives the score at the start. With no side bound, it also makes both sides' picks. */
  run(bound: number | null, onProgress?: OnProgress): number {
    const { graph, scores, picks } = this;
    const total = graph.heads.length;
    this.bound = bound;
    for (let part = total - 1, done = 0; part >= 0; part--, done++) {
      if (done % 10_000 === 0) onProgress?.({ stage: bound === null ? 'Solving' : 'Checking', done, total });
      if (graph.heads[part] !== SEVERAL_HEADS) this.solve(part, bound === null ? BOTH : NEITHER);
      else if (bound === null) solvePart(graph, part, scores, picks);
      else checkPart(graph, part, scores, picks, bound);
    }
    return scores[0];
  }

  /** An unchanged round leads back to the head, so its score is a fixed point: the one nearest to a stalemate's half. */
  private solve(part: number, picking: number): void {
    const { order, breaks, heads } = this.graph;
    const head = heads[part];
    this.pass(part, 0.5, picking);
    let score = 0.5;
    if (head !== NO_HEAD && Math.abs(this.gains[head]) > TIE * this.changes[head]) {
      const sign = Math.sign(this.gains[head]);
      score = 0.5 + sign * this.lead(part, sign, picking);
      // The side behind has no need to delay, so among equals it too picks what changes most.
      this.pass(part, score, picking & (sign < 0 ? 1 : 2));
    }
    for (let index = breaks[part]; index < breaks[part + 1]; index++)
      this.scores[order[index]] = score + this.gains[order[index]];
  }

  /** How far from a half the side ahead can force the score: Newton steps, kept inside a bracket. */
  private lead(part: number, sign: number, picking: number): number {
    const head = this.graph.heads[part];
    let [guess, low, high] = [0, 0, 0.5];
    for (;;) {
      const change = this.changes[head];
      const step = change > 0 ? (sign * this.gains[head]) / change : 0;
      if (step > 0 && (step <= 2 * SHORT || high - guess <= 2 * SHORT))
        return Math.min(guess + step, high + SHORT, 0.5);
      if (step > 0) low = guess;
      else high = guess;
      const newton = guess + step - SHORT;
      guess =
        high - low <= 2 * SHORT
          ? low
          : change > 0 && newton > low && newton < high
            ? newton
            : (low + high) / 2;
      this.pass(part, 0.5 + sign * guess, picking);
    }
  }

  private pass(part: number, guess: number, picking: number): void {
    const { order, breaks, heads, starts, to, chances, marks } = this.graph;
    const { picks, gains, changes, scores } = this;
    // In a loop, a change is any way out of it.
    const unchanged = heads[part] === NO_HEAD ? UNEVENTFUL : STAYS | LOOPS;
    for (let index = breaks[part + 1] - 1; index >= breaks[part]; index--) {
      const turn = order[index];
      const side = sideAt(this.graph, turn);
      const sign = side === 0 ? 1 : -1;
      const bound = side === this.bound;
      const notes = picking & (1 << side);
      const end = starts[turn + 1];
      let bestStart = -1;
      let bestEnd = -1;
      // The last action to be the best so far that spends no use.
      let thriftyStart = -1;
      let thriftyEnd = -1;
      let thriftyGain = 0;
      for (let edge = starts[turn]; edge < end; ) {
        const start = edge;
        let gain = 0;
        let change = 0;
        do {
          let pick = -1;
          let pickGain = 0;
          let pickChange = 0;
          do {
            const next = to[edge];
            const mark = marks[edge];
            const edgeChange = mark & unchanged ? (mark & ROUNDS_BEGUN ? 0 : changes[next]) : 1;
            const edgeGain = mark & LOOPS ? 0 : mark & STAYS ? gains[next] : scores[next] - guess;
            const better = pick < 0 || isBetter(sign * (edgeGain - pickGain), edgeChange, pickChange);
            if (bound ? picks[edge] & PICKED_CHOICE : better) {
              pick = edge;
              pickGain = edgeGain;
              pickChange = edgeChange;
            }
            if (notes) picks[edge] = 0;
            edge++;
          } while (edge < end && !(marks[edge] & OPENS_OUTCOME));
          if (notes) picks[pick] = PICKED_CHOICE;
          gain += chances[pick] * pickGain;
          change += chances[pick] * pickChange;
        } while (edge < end && !(marks[edge] & OPENS_ACTION));
        const better = bestStart < 0 || isBetter(sign * (gain - gains[turn]), change, changes[turn]);
        if (bound ? picks[start] & PICKED_ACTION : better) {
          bestStart = start;
          bestEnd = edge;
          gains[turn] = gain;
          changes[turn] = change;
          if (!(marks[start] & SPENDS) && (change >= LEAST_PROGRESS || heads[part] === NO_HEAD)) {
            thriftyStart = start;
            thriftyEnd = edge;
            thriftyGain = gain;
          }
        }
      }
      if (thriftyStart >= 0 && marks[bestStart] & SPENDS && sign * (gains[turn] - thriftyGain) <= 3 * SHORT) {
        bestStart = thriftyStart;
        bestEnd = thriftyEnd;
      }
      if (notes) for (let edge = bestStart; edge < bestEnd; edge++) picks[edge] |= PICKED_ACTION;
    }
  }
}

/** Among equals, the likelier to change something; then the earlier, which is the plainer. */
function isBetter(advantage: number, change: number, rivalChange: number): boolean {
  const tie = TIE * Math.max(change, rivalChange);
  return advantage > tie || (advantage >= -tie && change > rivalChange * (1 + 1e-9));
}

/** The most loops that one fight can pass through. */
function mostLoops({ nodes, order, breaks, heads, starts, to }: Graph): number {
  const loops = new Int32Array(nodes);
  for (let part = heads.length - 1; part >= 0; part--) {
    let most = 0;
    for (let index = breaks[part]; index < breaks[part + 1]; index++)
      for (let edge = starts[order[index]]; edge < starts[order[index] + 1]; edge++)
        most = Math.max(most, loops[to[edge]]);
    for (let index = breaks[part]; index < breaks[part + 1]; index++)
      loops[order[index]] = most + (heads[part] === NO_HEAD ? 0 : 1);
  }
  return loops[0];
}

export function solveGraph(graph: Graph, plans: Pair<Plan>, onProgress?: OnProgress): Solution {
  const picks = new Uint8Array(graph.to.length);
  const induction = new Induction(graph, picks);
  const score = induction.run(null, onProgress);
  const scores = induction.scores.slice();
  // A habit has no picks to check, but the general solver's scores are only estimates until they are proved.
  const isProved = !graph.heads.includes(SEVERAL_HEADS);
  const [low, high] = plans.map(({ habit }, side) =>
    habit && isProved ? score : induction.run(side, onProgress),
  );
  // Each loop that a fight passes through may be off by this much.
  const slack = 3 * SHORT * (1 + mostLoops(graph));
  return {
    graph,
    scores,
    picks,
    bounds: [Math.max(0, Math.min(low, high) - slack), Math.min(1, Math.max(low, high) + slack)],
  };
}

/** By edge, its chance when both sides make their picks. */
export function playedChances({ graph, picks }: Solution): Float64Array {
  const played = new Float64Array(picks.length);
  for (let edge = 0; edge < picks.length; edge++)
    if (picks[edge] === (PICKED_CHOICE | PICKED_ACTION)) played[edge] = graph.chances[edge];
  return played;
}

import type { Pair, Result, Side } from '../../../core/step.js';
import type { OnProgress } from '../../../figures/report.js';
import { type Graph, type Layer, LOOPS, OPENS_OPTION, OPENS_ROLL, STAYS } from './graph.js';
import type { Plan } from './plans.js';

export interface Solution {
  readonly graph: Graph;
  /** By turn, the first side's score. */
  readonly scores: Float64Array;
  /** By edge: whether it is the pick of benefits after its roll, and whether its option is the one taken. */
  readonly picks: Uint8Array;
  /** What each side's picks guarantee, against the other's best reply. */
  readonly bounds: Pair<number>;
}

export const PICKED_BENEFIT = 1;
export const PICKED_OPTION = 2;

export const SCORES: Readonly<Record<Result, number>> = { first: 1, second: 0, draw: 0.5, stalemate: 0.5 };

/** How far short of a layer's score its picks are made, so that the side ahead gains by getting on with it. */
const SHORT = 1e-11;
const TIE = 1e-13;
const NEITHER: Pair<boolean> = [false, false];
const BOTH: Pair<boolean> = [true, true];

/** Scores every turn, from the last layer back. A `bound` side keeps to its `picks`. */
class Induction {
  readonly scores: Float64Array;
  /** By turn, for a guess at what an unchanged round is worth: the score above the guess, and the chance of a change. */
  private readonly gains: Float64Array;
  private readonly changes: Float64Array;
  private readonly sideOf: readonly Side[];

  constructor(
    private readonly graph: Graph,
    private readonly picks: Uint8Array,
    private readonly bound: Pair<boolean>,
  ) {
    const turns = graph.actors.length;
    [this.scores, this.gains, this.changes] = [0, 1, 2].map(() => new Float64Array(turns));
    this.sideOf = graph.start.field.fighters.map(({ side }) => side);
  }

  /** An unchanged round leads back to the head, so its score is a fixed point: the one nearest to a stalemate's half. */
  solve(layer: Layer, noting: Pair<boolean>): void {
    const { head } = layer;
    this.pass(layer, 0.5, noting);
    let score = 0.5;
    if (head >= 0 && Math.abs(this.gains[head]) > TIE * this.changes[head]) {
      const sign = Math.sign(this.gains[head]);
      score = 0.5 + sign * this.lead(layer, sign, noting);
      // The side behind has no need to delay, so among equals it too picks what changes most.
      this.pass(layer, score, [noting[0] && sign < 0, noting[1] && sign > 0]);
    }
    for (const turn of layer.turns) this.scores[turn] = score + this.gains[turn];
  }

  /** How far from a half the side ahead can force the score: Newton steps, kept inside a bracket. */
  private lead(layer: Layer, sign: number, noting: Pair<boolean>): number {
    let [guess, low, high] = [0, 0, 0.5];
    for (;;) {
      const change = this.changes[layer.head];
      const step = change > 0 ? (sign * this.gains[layer.head]) / change : 0;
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
      this.pass(layer, 0.5 + sign * guess, noting);
    }
  }

  private pass({ turns }: Layer, guess: number, noting: Pair<boolean>): void {
    const { actors, firstEdge, edgeCount, to, chances, marks, endings } = this.graph;
    const { picks, gains, changes, scores } = this;
    for (let index = turns.length - 1; index >= 0; index--) {
      const turn = turns[index];
      const side = this.sideOf[actors[turn]];
      const sign = side === 0 ? 1 : -1;
      const [bound, notes] = [this.bound[side], noting[side]];
      const end = firstEdge[turn] + edgeCount[turn];
      let [bestStart, bestEnd] = [-1, -1];
      for (let edge = firstEdge[turn]; edge < end; ) {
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
            const edgeChange = mark & LOOPS ? 0 : mark & STAYS ? changes[next] : 1;
            const edgeGain =
              mark & LOOPS
                ? 0
                : mark & STAYS
                  ? gains[next]
                  : (next < 0 ? SCORES[endings[~next].result] : scores[next]) - guess;
            const better = pick < 0 || isBetter(sign * (edgeGain - pickGain), edgeChange, pickChange);
            if (bound ? picks[edge] & PICKED_BENEFIT : better) {
              pick = edge;
              pickGain = edgeGain;
              pickChange = edgeChange;
            }
            if (notes) picks[edge] = 0;
            edge++;
          } while (edge < end && !(marks[edge] & OPENS_ROLL));
          if (notes) picks[pick] = PICKED_BENEFIT;
          gain += chances[pick] * pickGain;
          change += chances[pick] * pickChange;
        } while (edge < end && !(marks[edge] & OPENS_OPTION));
        const better = bestStart < 0 || isBetter(sign * (gain - gains[turn]), change, changes[turn]);
        if (bound ? picks[start] & PICKED_OPTION : better) {
          bestStart = start;
          bestEnd = edge;
          gains[turn] = gain;
          changes[turn] = change;
        }
      }
      if (notes) for (let edge = bestStart; edge < bestEnd; edge++) picks[edge] |= PICKED_OPTION;
    }
  }
}

/** Among equals, the likelier to change something; then the earlier, which is the plainer. */
function isBetter(advantage: number, change: number, rivalChange: number): boolean {
  const tie = TIE * Math.max(change, rivalChange);
  return advantage > tie || (advantage >= -tie && change > rivalChange * (1 + 1e-9));
}

export function solveGraph(graph: Graph, plans: Pair<Plan>, onProgress?: OnProgress): Solution {
  const { layers, start } = graph;
  const picks = new Uint8Array(graph.to.length);
  const scoresWith = (stage: string, bound: Pair<boolean>): Float64Array => {
    const induction = new Induction(graph, picks, bound);
    for (let done = 0; done < layers.length; done++) {
      if (done % 1_000 === 0) onProgress?.({ stage, done, total: layers.length });
      induction.solve(layers[layers.length - 1 - done], bound === NEITHER ? BOTH : NEITHER);
    }
    return induction.scores;
  };
  const scores = scoresWith('Solving', NEITHER);
  const low = plans[0].habit ? scores[0] : scoresWith('Checking', [true, false])[0];
  const high = plans[1].habit ? scores[0] : scoresWith('Checking', [false, true])[0];
  // Each layer that a fight passes through may be off by this much.
  const { fighters, inForce } = start.field;
  const blows = fighters.reduce(
    (sum, { defence, endurance }) => sum + endurance + defence * fighters.length,
    1 + inForce.lastRound,
  );
  const slack = 3 * SHORT * Math.min(layers.length, blows);
  return {
    graph,
    scores,
    picks,
    bounds: [Math.max(0, Math.min(low, high) - slack), Math.min(1, Math.max(low, high) + slack)],
  };
}

/** By edge, its chance when both sides make their picks. */
export function playedChances({ graph, picks }: Solution): Float64Array {
  return Float64Array.from(graph.chances, (chance, edge) =>
    picks[edge] === (PICKED_BENEFIT | PICKED_OPTION) ? chance : 0,
  );
}

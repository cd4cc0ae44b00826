import type { Pair } from '../../../core/step.js';
import type { SideAdvice } from '../../../figures/report.js';
import type { SkirmishChoice } from '../state.js';
import { actorOf, type Position } from '../turns.js';
import { markedBenefits, markedInsights, markedTarget, OPENS_OPTION, WAITS } from './graph.js';
import type { Plan } from './plans.js';
import { type Budget, graphWithin } from './size.js';
import { PICKED_BENEFIT, PICKED_OPTION, SCORES, type Solution, solveGraph } from './solve.js';

/** A hit whose benefits are still to be shared out. */
export interface Hit {
  readonly target: number;
  readonly benefits: number;
}

/** Finds optimal moves, and keeps what it has solved for the turns that follow. */
export class OptimalPolicy {
  private readonly solutions: Solution[] = [];

  constructor(
    private readonly plans: Pair<Plan>,
    private readonly budget: Budget,
  ) {}

  /** The solution that holds a position, and its turn there. */
  find(position: Position): [Solution, number] {
    for (const solution of this.solutions) {
      const turn = solution.graph.turnOf(position);
      if (turn !== undefined) return [solution, turn];
    }
    const graph = graphWithin(position, this.plans, true, this.budget);
    // The first is the largest and the likeliest to serve again.
    this.solutions[Math.min(1, this.solutions.length)] = solveGraph(
      graph,
      this.plans,
      this.budget.onProgress,
    );
    return [this.solutions[this.solutions.length - 1], 0];
  }

  /** Every choice of whoever's turn it is, best first. */
  advise(position: Position, hit: Hit | null): SideAdvice<SkirmishChoice> {
    const [{ graph, scores, picks }, turn] = this.find(position);
    const { side } = actorOf(position);
    const scoreAfter = (edge: number): number => {
      const next = graph.to[edge];
      const score = next < 0 ? SCORES[graph.endings[~next].result] : scores[next];
      return side === 0 ? score : 1 - score;
    };
    const options: { choice: SkirmishChoice; score: number; picked: boolean }[] = [];
    for (let edge = graph.firstEdge[turn], end = edge + graph.edgeCount[turn]; edge < end; edge++) {
      const mark = graph.marks[edge];
      const target = markedTarget(mark);
      const picked = Boolean(picks[edge] & PICKED_BENEFIT);
      if (!hit) {
        const choice: SkirmishChoice = target === WAITS ? { action: 'wait' } : { action: 'attack', target };
        if (mark & OPENS_OPTION)
          options.push({ choice, score: 0, picked: Boolean(picks[edge] & PICKED_OPTION) });
        if (picked) options[options.length - 1].score += graph.chances[edge] * scoreAfter(edge);
      } else if (target === hit.target && markedBenefits(mark) === hit.benefits) {
        options.push({
          choice: { action: 'benefit', insights: markedInsights(mark) },
          score: scoreAfter(edge),
          picked,
        });
      }
    }
    // A side that is denied insight has no edge for a harmless 6.
    if (options.length === 0)
      options.push({ choice: { action: 'benefit', insights: 0 }, score: 0, picked: true });
    const best = Math.max(...options.map(({ score }) => score));
    const mix = options.map(({ choice, score, picked }) => ({
      choice,
      probability: Number(picked),
      cost: picked ? 0 : best - score,
    }));
    return {
      side,
      mix: mix.sort((one, another) => another.probability - one.probability || one.cost - another.cost),
    };
  }
}

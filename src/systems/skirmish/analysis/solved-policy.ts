import type { Pair } from '../../../core/step.js';
import type { SideAdvice } from '../../../shared-analysis/report.js';
import type { Action } from '../kernel/action.js';
import type { Roll } from '../kernel/effects.js';
import type { Policy } from '../kernel/policy.js';
import { type Position, workingCopy } from '../kernel/position.js';
import { choiceFor } from '../menu.js';
import type { SkirmishChoice } from '../state.js';
import { markedChoice, markedOutcome, OPENS_ACTION, PICKED_ACTION, PICKED_CHOICE } from './graph.js';
import type { Plan } from './plans.js';
import { type Budget, graphWithin } from './size.js';
import { type Solution, solveGraph } from './solve.js';

/** An attack whose dice are rolled, and whose benefits are still to be shared out. */
export interface Hit {
  readonly target: number;
  /** Its place among the attack's outcomes. */
  readonly outcome: number;
}

/** Plays optimally, and keeps what it has solved for the turns that follow. Past its budget it throws `too-large`. */
export class SolvedPolicy implements Policy {
  private readonly solutions: Solution[] = [];

  constructor(
    private readonly plans: Pair<Plan>,
    private readonly budget: Budget,
  ) {}

  /** A solution that holds a position, and its turn there. With a `target`, that turn has an attack on it. */
  find(position: Position, target?: number): [Solution, number] {
    for (const solution of this.solutions) {
      const turn = solution.graph.turnOf(position);
      if (turn === undefined) continue;
      const { starts, actions } = solution.graph;
      if (target === undefined || actions.subarray(starts[turn], starts[turn + 1]).includes(target))
        return [solution, turn];
    }
    const graph = graphWithin(workingCopy(position), this.plans, true, this.budget);
    // The first is the largest and the likeliest to serve again.
    const place = Math.min(1, this.solutions.length);
    this.solutions[place] = solveGraph(graph, this.plans, this.budget.onProgress);
    return [this.solutions[place], 0];
  }

  actions(position: Position, into: Action[]): number {
    const [{ graph, picks }, turn] = this.find(position);
    let edge = graph.starts[turn];
    while (!(picks[edge] & PICKED_ACTION)) edge++;
    into[0] = graph.actions[edge];
    return 1;
  }

  choice(position: Position, action: Action, _roll: Roll, outcome: number): number {
    const [{ graph, picks }, turn] = this.find(position, action);
    for (let edge = graph.starts[turn]; ; edge++) {
      const mark = graph.marks[edge];
      if (picks[edge] & PICKED_CHOICE && graph.actions[edge] === action && markedOutcome(mark) === outcome)
        return markedChoice(mark);
    }
  }

  /** Every choice of whoever's turn it is, best first. */
  advise(position: Position, hit: Hit | null): SideAdvice<SkirmishChoice> {
    const [{ graph, scores, picks }, turn] = this.find(position, hit?.target);
    const { side } = position.actor;
    const options: { choice: SkirmishChoice; score: number; picked: boolean }[] = [];
    for (let edge = graph.starts[turn]; edge < graph.starts[turn + 1]; edge++) {
      const mark = graph.marks[edge];
      const score = side === 0 ? scores[graph.to[edge]] : 1 - scores[graph.to[edge]];
      const picked = Boolean(picks[edge] & PICKED_CHOICE);
      if (!hit) {
        if (mark & OPENS_ACTION)
          options.push({
            choice: choiceFor(position, graph.actions[edge]),
            score: 0,
            picked: Boolean(picks[edge] & PICKED_ACTION),
          });
        if (picked) options[options.length - 1].score += graph.chances[edge] * score;
      } else if (graph.actions[edge] === hit.target && markedOutcome(mark) === hit.outcome)
        options.push({ choice: { action: 'benefit', insights: markedChoice(mark) }, score, picked });
    }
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

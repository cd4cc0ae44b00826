import type { Pair } from '../../../core/step.js';
import { Chain } from '../../../solver/chain.js';
import { Elimination } from '../../../solver/elimination.js';
import type { Option } from '../../../solver/end-components.js';
import { blankValues, FIRST_WINS, SECOND_WINS, type SimultaneousGame } from '../../../solver/game.js';
import { solveGame } from '../../../solver/solve.js';
import { provedUpperBound } from '../../../solver/upper-bound.js';
import { type Graph, OPENS_ACTION, OPENS_OUTCOME, PICKED_ACTION, PICKED_CHOICE, sideAt } from './graph.js';

// A part of a fight that has several heads is handed to the general solver.

/** Some seconds of elimination. */
const MOST_WORK = 2e9;

function turnsIn({ order, breaks }: Graph, part: number): { turns: number[]; places: Map<number, number> } {
  const turns = order.slice(breaks[part], breaks[part + 1]);
  return { turns, places: new Map(turns.map((turn, place) => [turn, place])) };
}

/** Replaces what flows into each turn of a part with its mean visits. `onStuck` hears of any of the first flow that never leaves. */
export function visitsThrough(
  graph: Graph,
  chances: ArrayLike<number>,
  part: number,
  flows: readonly Float64Array[],
  onStuck: (turn: number, chance: number) => void,
): void {
  const { starts, to } = graph;
  const { turns, places } = turnsIn(graph, part);
  const chain = new Chain(turns.length);
  for (const turn of turns) {
    for (let edge = starts[turn]; edge < starts[turn + 1]; edge++)
      chain.add(places.get(to[edge]) ?? turns.length, chances[edge]);
    chain.endRow();
  }
  const elimination = new Elimination(chain, 0, MOST_WORK);
  for (const flow of flows) {
    const visits = elimination.visits(
      turns.map((turn) => flow[turn]),
      (place, chance) => flow === flows[0] && onStuck(turns[place], chance),
    );
    for (const [place, turn] of turns.entries()) flow[turn] = visits[place];
  }
}

/** One side's choice of an action, or of what to take after a roll. Each option stands for a run of the graph's edges. */
interface Decision {
  readonly side: number;
  readonly picked: typeof PICKED_ACTION | typeof PICKED_CHOICE;
  readonly options: (Option & { readonly edges: Pair<number> })[];
}

/** Splits the edges from `first` up to `end` at each one that has this mark. */
function runsOf({ marks }: Graph, [first, end]: Pair<number>, opens: number): Pair<number>[] {
  const runs: [number, number][] = [];
  for (let edge = first; edge < end; edge++) {
    if (marks[edge] & opens) runs.push([edge, edge]);
    runs[runs.length - 1][1]++;
  }
  return runs;
}

/** A part as a game of its own, with its turns first. Leaving it is a win for the first side as often as the score there. */
function decisionsIn(graph: Graph, part: number, scores: Float64Array): Decision[] {
  const { starts, to, chances } = graph;
  const { turns, places } = turnsIn(graph, part);
  const edgesOf = (turn: number): Pair<number> => [starts[turn], starts[turn + 1]];
  const outcomes = turns.flatMap((turn) => runsOf(graph, edgesOf(turn), OPENS_OUTCOME));
  const states = turns.length + outcomes.filter(([first, end]) => end > first + 1).length;
  const along = (edge: number, chance: number): [node: number, chance: number][] => {
    const [place, score] = [places.get(to[edge]), scores[to[edge]]];
    if (place !== undefined) return [[place, chance]];
    return [
      [states + FIRST_WINS, chance * score],
      [states + SECOND_WINS, chance * (1 - score)],
    ];
  };
  const optionOf = (edges: Pair<number>, ways: [number, number][]): Decision['options'][number] => {
    const possible = ways.filter(([, chance]) => chance > 0);
    return { edges, to: possible.map(([node]) => node), chances: possible.map(([, chance]) => chance) };
  };
  const choices: Decision[] = [];
  const afterRoll = (side: number, [first, end]: Pair<number>): [number, number][] => {
    if (end === first + 1) return along(first, chances[first]);
    const options = Array.from({ length: end - first }, (_, at) =>
      optionOf([first + at, first + at + 1], along(first + at, 1)),
    );
    return [[turns.length + choices.push({ side, picked: PICKED_CHOICE, options }) - 1, chances[first]]];
  };
  const actions = turns.map((turn): Decision => {
    const options = runsOf(graph, edgesOf(turn), OPENS_ACTION).map((edges) =>
      optionOf(
        edges,
        runsOf(graph, edges, OPENS_OUTCOME).flatMap((outcome) => afterRoll(sideAt(graph, turn), outcome)),
      ),
    );
    return { side: sideAt(graph, turn), picked: PICKED_ACTION, options };
  });
  return [...actions, ...choices];
}

function gameOf(decisions: readonly Decision[]): SimultaneousGame {
  const menus = decisions.map(({ options }) => options.map((_, at) => at));
  const longest = decisions
    .flatMap(({ options }) => options)
    .reduce((most, { to }) => Math.max(most, to.length), 0);
  const [next, chances, noChoice] = [new Int32Array(longest), new Float64Array(longest), [0]];
  return {
    states: decisions.length,
    deals: [1],
    acyclic: false,
    menu: (state, side) => (decisions[state].side === side ? menus[state] : noChoice),
    outcomes(state: number, _deal: number, first: number, second: number): number {
      const option = decisions[state].options[first + second];
      next.set(option.to);
      chances.set(option.chances);
      return option.to.length;
    },
    next,
    chances,
  };
}

function setScores(graph: Graph, part: number, scores: Float64Array, values: Float64Array): void {
  for (const [place, turn] of turnsIn(graph, part).turns.entries()) scores[turn] = 0.5 + values[place];
}

/** Fills in the scores of a part's turns and both sides' picks there, from the scores of the later parts. */
export function solvePart(graph: Graph, part: number, scores: Float64Array, picks: Uint8Array): void {
  const decisions = decisionsIn(graph, part, scores);
  const { profile, values } = solveGame(gameOf(decisions), 0);
  for (const [state, { side, picked, options }] of decisions.entries()) {
    const { choices, chances } = profile[side][state];
    const pick = choices[chances.indexOf(Math.max(...chances))];
    for (const [at, { edges }] of options.entries()) {
      // The turns come first, and take every choice. A roll that has several then keeps only one.
      for (let edge = edges[0]; edge < edges[1]; edge++) {
        if (picked === PICKED_ACTION) picks[edge] = PICKED_CHOICE | PICKED_ACTION;
        if (at !== pick) picks[edge] &= ~picked;
      }
    }
  }
  setScores(graph, part, scores, values);
}

/** The same scores, when side `bound` keeps to its picks and the other replies as well as can be. They are proved bounds. */
export function checkPart(
  graph: Graph,
  part: number,
  scores: Float64Array,
  picks: Uint8Array,
  bound: number,
): void {
  const decisions = decisionsIn(graph, part, scores);
  const options = decisions.map(({ side, picked, options }) =>
    options.filter(({ edges }) => side !== bound || picks[edges[0]] & picked),
  );
  const states = decisions.length;
  const signed = (values: Float64Array): Float64Array =>
    bound === 0 ? values.map((value) => -value) : values;
  const best = provedUpperBound(
    { states, deals: [1], options },
    signed(blankValues({ states })),
    () => false,
  );
  setScores(graph, part, scores, signed(best as Float64Array));
}

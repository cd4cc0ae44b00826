// Healing lets a fight come back to wounds that it has left. These tests rewire real fights into more tangled cycles still.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skirmishScenarioOf } from '../../../../test/support/scenarios.js';
import { skirmish } from '../../../../test/support/table.js';
import { ifItFits } from '../../../shared-analysis/budget.js';
import { seededRandom } from '../../../shared-analysis/random.js';
import { withOptimal } from '../../../shared-analysis/tactics.js';
import { openingPosition } from '../kernel/opening.js';
import { explore } from './explore.js';
import { flowThrough } from './flow.js';
import { skirmishFractions } from './fractions.js';
import {
  LOOPS,
  OPENS_ACTION,
  OPENS_OUTCOME,
  ROUNDS_BEGUN,
  SEVERAL_HEADS,
  STAYS,
  sideAt,
  UNEVENTFUL,
} from './graph.js';
import { partsOf } from './parts.js';
import { plansOf } from './plans.js';
import { noPools } from './pools.js';
import { playedChances, SCORES, solveGraph } from './solve.js';

/** A fight in which some rounds end by going to the start of any other. */
function rewired(scenario, seed) {
  const start = openingPosition(scenario);
  const graph = !start.result && ifItFits(() => explore(start, plansOf(scenario), noPools(start.field), 400));
  fc.pre(Boolean(graph));
  const random = seededRandom(seed);
  const beginsRound = (edge) => graph.marks[edge] & ROUNDS_BEGUN && graph.to[edge] < graph.states;
  const heads = graph.to.filter((_, edge) => beginsRound(edge));
  const to = graph.to.map((node, edge) =>
    beginsRound(edge) && random(4) === 0 ? heads[random(heads.length)] : node,
  );
  const edges = { ...graph, to, marks: graph.marks.map((mark) => mark & ~(STAYS | LOOPS | UNEVENTFUL)) };
  const parts = partsOf(edges);
  fc.pre(parts.heads.includes(SEVERAL_HEADS));
  return { ...edges, ...parts };
}

/** The value of the start, by plain iteration from 0. `ofTurn` works out a turn's from the values of its edges. */
function iterated(graph, ofEnding, ofTurn) {
  const values = Array.from({ length: graph.nodes }, (_, node) =>
    node < graph.states ? 0 : ofEnding(graph.positionAt(node).result),
  );
  for (let change = 1; change > 1e-13; ) {
    change = 0;
    for (const turn of graph.order.toReversed()) {
      const edges = Array.from(
        { length: graph.starts[turn + 1] - graph.starts[turn] },
        (_, at) => graph.starts[turn] + at,
      );
      const value = ofTurn(turn, edges, (edge) => values[graph.to[edge]]);
      change = Math.max(change, Math.abs(value - values[turn]) / Math.max(1, value));
      values[turn] = value;
    }
  }
  return values[0];
}

const sum = (list) => list.reduce((total, each) => total + each, 0);
const asNumber = (fraction) => {
  const [over, under = 1n] = fraction.split('/').map(BigInt);
  return Number((over * 10n ** 18n) / under) / 1e18;
};
const holds = (numRuns, check) =>
  fc.assert(fc.property(skirmishScenarioOf(1, 2), fc.nat(999), check), { seed: 2012, numRuns });

test('habits that go round in cycles get exact odds, as numbers and as fractions', () => {
  let ending = 0;
  holds(60, (scenario, seed) => {
    const graph = rewired(scenario, seed);
    const flow = flowThrough(graph, graph.chances);
    const fractions = skirmishFractions(graph);
    for (const result of ['first', 'second', 'draw']) {
      const chance = iterated(
        graph,
        (each) => Number(each === result),
        (_, edges, after) => sum(edges.map((edge) => graph.chances[edge] * after(edge))),
      );
      expect([flow[result], asNumber(fractions[result])]).toEqual([
        expect.closeTo(chance, 8),
        expect.closeTo(chance, 8),
      ]);
    }
    expect(flow.first + flow.second + flow.draw + flow.stalemate).toBeCloseTo(1, 10);
    expect(asNumber(fractions.stalemate)).toBeCloseTo(flow.stalemate, 10);
    if (flow.stalemate > 0) return;
    const begun = iterated(
      graph,
      () => 0,
      (_, edges, after) =>
        sum(edges.map((edge) => graph.chances[edge] * (after(edge) + (graph.marks[edge] & ROUNDS_BEGUN)))),
    );
    for (const rounds of [flow.rounds, asNumber(fractions.rounds)])
      expect(rounds / (graph.start.round + begun)).toBeCloseTo(1, 7);
    ending++;
  });
  expect(ending).toBeGreaterThan(0);
});

test('a cycle that nothing leaves is a stalemate', () => {
  // Turn 0 wins a third of the time. Otherwise turns 1 and 2 follow one another for ever.
  const ends = OPENS_ACTION | OPENS_OUTCOME | 1;
  const edges = {
    states: 3,
    nodes: 4,
    starts: Int32Array.of(0, 2, 3, 4),
    to: Int32Array.of(3, 1, 2, 1),
    chances: Float64Array.of(1 / 3, 2 / 3, 1, 1),
    marks: Int32Array.of(OPENS_ACTION | OPENS_OUTCOME, OPENS_OUTCOME | 1, ends, ends),
    ranks: new Int32Array(3),
  };
  const start = openingPosition(skirmish([{}], [{}]));
  const positionAt = (node) => ({ ...start, result: node === 3 ? 'first' : null });
  const graph = { ...edges, ...partsOf(edges), start, entries: [0], denominator: 3, positionAt };
  expect(graph.heads).toContain(SEVERAL_HEADS);
  expect(flowThrough(graph, graph.chances)).toMatchObject({ first: 1 / 3, stalemate: 2 / 3, endless: 2 / 3 });
  expect(skirmishFractions(graph)).toMatchObject({ first: '1/3', stalemate: '2/3', rounds: null });
  expect(solveGraph(graph, [{}, {}]).bounds).toEqual([expect.closeTo(2 / 3, 9), expect.closeTo(2 / 3, 9)]);
});

test('optimal play in cycles scores what iteration does, and its picks earn that score', () => {
  holds(40, (given, seed) => {
    const scenario = withOptimal(given, [[0], [1], [0, 1]][seed % 3]);
    const graph = rewired(scenario, seed);
    const runs = (edges, opens) =>
      edges
        .flatMap((edge, at) => (graph.marks[edge] & opens ? [at] : []))
        .map((from, at, firsts) => edges.slice(from, firsts[at + 1]));
    const lead = iterated(
      graph,
      (result) => SCORES[result] - 0.5,
      (turn, edges, after) => {
        const best = sideAt(graph, turn) === 0 ? Math.max : Math.min;
        const ofOutcome = (choices) => graph.chances[choices[0]] * best(...choices.map(after));
        return best(
          ...runs(edges, OPENS_ACTION).map((action) => sum(runs(action, OPENS_OUTCOME).map(ofOutcome))),
        );
      },
    );
    const solution = solveGraph(graph, plansOf(scenario));
    const { first, draw, stalemate } = flowThrough(graph, playedChances(solution));
    for (const score of [...solution.bounds, first + (draw + stalemate) / 2])
      expect(score).toBeCloseTo(0.5 + lead, 6);
  });
});

import { TiltyardError } from '../../core/errors.js';
import type { Result } from '../../core/step.js';
import {
  commonTo,
  type Factors,
  fractionsOf,
  ONE,
  plus,
  type Ratio,
  scaleBetween,
  withFactor,
  ZERO,
} from '../ratio.js';
import type { Odds, OnProgress } from '../report.js';
import { BEGINS_ROUND, type Graph, LOOPS, STAYS } from './graph.js';

/** Turns, each weighted by the bits of its numbers: some ten seconds' work. */
const MOST_WORK = 2e10;

/** The flow of `flowThrough` in whole numbers. All that leaves a layer shares one denominator. */
export function skirmishFractions(graph: Graph, onProgress?: OnProgress): NonNullable<Odds['fractions']> {
  const { layers, actors, firstEdge, edgeCount, to, marks, chances } = graph;
  const dice = graph.start.field.fighters.map(({ sheet }) => sheet.dice);
  const rolls = dice.map((count) => 6n ** BigInt(count));
  const weightOf = (turn: number, edge: number): bigint =>
    BigInt(Math.round(chances[edge] * 6 ** dice[actors[turn]]));
  const inflows: (Ratio[] | undefined)[] = new Array(actors.length);
  const looping: bigint[] = new Array(actors.length);
  const masses: bigint[] = new Array(actors.length);
  const diceAhead: number[] = new Array(actors.length);
  const results: Record<Result, Ratio> = { first: ZERO, second: ZERO, draw: ZERO, stalemate: ZERO };
  let rounds: Ratio = ONE;
  let [work, turnsLeft] = [0, actors.length];
  inflows[0] = [ONE];

  layers.forEach(({ turns, head }, done) => {
    onProgress?.({ stage: 'Working out fractions', done, total: layers.length });
    // Scaled by `whole`, every chance within the layer is a whole number.
    let mostDice = 0;
    for (const turn of turns.toReversed()) {
      let ahead = 0;
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++)
        if (marks[edge] & STAYS) ahead = Math.max(ahead, diceAhead[to[edge]]);
      diceAhead[turn] = ahead + dice[actors[turn]];
      mostDice = Math.max(mostDice, diceAhead[turn]);
    }
    const whole = 6n ** BigInt(mostDice);
    for (const turn of turns.toReversed()) {
      let sum = 0n;
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++)
        if (marks[edge] & (STAYS | LOOPS))
          sum += weightOf(turn, edge) * (marks[edge] & LOOPS ? whole : looping[to[edge]]);
      looping[turn] = sum / rolls[actors[turn]];
    }

    const sources = [...new Set(turns.flatMap((turn) => (inflows[turn] ?? []).map(({ under }) => under)))];
    const common = commonTo(sources);
    const scales = sources.map((source) => scaleBetween(source, common));
    const leaving = head < 0 ? 0n : whole - looping[head];
    const growth = whole * (leaving || 1n);
    let looped = 0n;
    for (const turn of turns) {
      let mass = 0n;
      for (const { over, under } of inflows[turn] ?? []) mass += over * scales[sources.indexOf(under)];
      inflows[turn] = undefined;
      looped += mass * looping[turn];
      masses[turn] = mass * growth;
    }
    const under = withFactor(common, 6n, mostDice);
    if (leaving > 0n) {
      under.set(leaving, (under.get(leaving) ?? 0) + 1);
      masses[head] += looped * whole;
    } else results.stalemate = plus(results.stalemate, { over: looped, under });

    const bits = bitsOf(under);
    work += turns.length * bits;
    turnsLeft -= turns.length;
    if (work + turnsLeft * bits > MOST_WORK)
      throw new TiltyardError('too-large', 'The fractions of this fight are too long to work out.');

    let begun = 0n;
    const ended: Record<Result, bigint> = { first: 0n, second: 0n, draw: 0n, stalemate: 0n };
    for (const turn of turns) {
      const share = masses[turn] / rolls[actors[turn]];
      masses[turn] = 0n;
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        const weight = weightOf(turn, edge);
        const over = weight === 1n ? share : share * weight;
        const next = to[edge];
        if (marks[edge] & BEGINS_ROUND) begun += over;
        if (next < 0) ended[graph.endings[~next].result] += over;
        else if (marks[edge] & STAYS) masses[next] += over;
        else if (!(marks[edge] & LOOPS)) {
          inflows[next] ??= [];
          inflows[next].push({ over, under });
        }
      }
    }
    rounds = plus(rounds, { over: begun, under });
    for (const result of Object.keys(ended) as Result[])
      results[result] = plus(results[result], { over: ended[result], under });
  });
  return fractionsOf(results, rounds);
}

function bitsOf(factors: Factors): number {
  let bits = 0;
  for (const [factor, power] of factors) bits += power * Math.min(1_024, Math.log2(Number(factor)));
  return bits;
}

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

/** Chance on its way into a turn. Its numerator is `over × times`, kept apart as only `over` is long. */
interface Inflow extends Ratio {
  readonly times: bigint;
}

/** The flow of `flowThrough` in whole numbers. All that leaves a layer shares one denominator. */
export function skirmishFractions(graph: Graph, onProgress?: OnProgress): NonNullable<Odds['fractions']> {
  const { layers, actors, firstEdge, edgeCount, to, marks, chances } = graph;
  const dice = graph.start.field.fighters.map(({ sheet }) => sheet.dice);
  const powers: bigint[] = [1n];
  const sixTo = (power: number): bigint => {
    while (powers.length <= power) powers.push(6n * powers[powers.length - 1]);
    return powers[power];
  };
  // By turn: the most dice from it to the end of its layer's round. Its mass is kept divided by 6 to that power,
  // and its chance of looping multiplied by it, so that nothing is ever divided.
  const ahead: number[] = new Array(actors.length).fill(0);
  const looping: bigint[] = new Array(actors.length);
  const masses: bigint[] = new Array(actors.length);
  const inflows: (Inflow[] | undefined)[] = new Array(actors.length);
  const weightOf = (turn: number, edge: number): bigint => {
    const rolled = dice[actors[turn]];
    const spare = ahead[turn] - rolled - (marks[edge] & STAYS ? ahead[to[edge]] : 0);
    return BigInt(Math.round(chances[edge] * 6 ** rolled)) * sixTo(spare);
  };
  const results: Record<Result, Ratio> = { first: ZERO, second: ZERO, draw: ZERO, stalemate: ZERO };
  let rounds: Ratio = ONE;
  let [work, turnsLeft] = [0, actors.length];
  inflows[0] = [{ ...ONE, times: 1n }];

  layers.forEach(({ turns, head }, done) => {
    onProgress?.({ stage: 'Working out fractions', done, total: layers.length });
    let most = 0;
    const sources: Factors[] = [];
    for (const turn of turns.toReversed()) {
      const end = firstEdge[turn] + edgeCount[turn];
      for (let edge = firstEdge[turn]; edge < end; edge++)
        if (marks[edge] & STAYS) ahead[turn] = Math.max(ahead[turn], ahead[to[edge]]);
      ahead[turn] += dice[actors[turn]];
      most = Math.max(most, ahead[turn]);
      looping[turn] = 0n;
      for (let edge = firstEdge[turn]; edge < end; edge++)
        if (marks[edge] & (STAYS | LOOPS))
          looping[turn] += weightOf(turn, edge) * (marks[edge] & LOOPS ? 1n : looping[to[edge]]);
      for (const { under } of inflows[turn] ?? []) if (!sources.includes(under)) sources.push(under);
    }

    const common = commonTo(sources);
    const scales = sources.map((source) => scaleBetween(source, common));
    const leaving = head < 0 ? 0n : sixTo(ahead[head]) - looping[head];
    let looped = 0n;
    for (const turn of turns) {
      masses[turn] = 0n;
      for (const { over, under, times } of inflows[turn] ?? []) {
        const scale = times * scales[sources.indexOf(under)] * sixTo(most - ahead[turn]);
        looped += over * (scale * looping[turn]);
        masses[turn] += over * (scale * (leaving || 1n));
      }
      inflows[turn] = undefined;
    }
    const under = withFactor(common, 6n, most);
    if (leaving > 0n) {
      under.set(leaving, (under.get(leaving) ?? 0) + 1);
      masses[head] += looped;
    } else results.stalemate = plus(results.stalemate, { over: looped, under });

    const bits = bitsOf(under);
    work += turns.length * bits;
    turnsLeft -= turns.length;
    if (work + turnsLeft * bits > MOST_WORK)
      throw new TiltyardError('too-large', 'The fractions of this fight are too long to work out.');

    let begun = 0n;
    const ended: Record<Result, bigint> = { first: 0n, second: 0n, draw: 0n, stalemate: 0n };
    for (const turn of turns) {
      const over = masses[turn];
      masses[turn] = 0n;
      for (let edge = firstEdge[turn], end = edge + edgeCount[turn]; edge < end; edge++) {
        const times = weightOf(turn, edge);
        const next = to[edge];
        if (marks[edge] & BEGINS_ROUND) begun += over * times;
        if (next < 0) ended[graph.endings[~next].result] += over * times;
        else if (marks[edge] & STAYS) masses[next] += over * times;
        else if (!(marks[edge] & LOOPS)) {
          inflows[next] ??= [];
          inflows[next].push({ over, under, times });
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

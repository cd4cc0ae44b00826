import type { Chain } from './chain.js';
import { Elimination } from './elimination.js';

/** About as close as rounding lets sweeps get. */
const STEADY = 5e-16;
const MOST_SWEEPS = 500;
const BETWEEN_LOOKS = 16;
/** Up to here, elimination is quick too. */
const SMALL = 100;

/**
 * Each state's mean total, as `Elimination.solve` gives it. A game that ends briskly gets there sooner by sweeps
 * from `guess`, which also holds the endings' values. Nothing is proved by this: callers check what they rely on.
 */
export function evaluate(
  chain: Chain,
  guess: Float64Array,
  rewards: Float64Array | null,
  leak: number,
  tolerance: number = STEADY,
): Float64Array {
  const values = guess.slice();
  let before = Number.POSITIVE_INFINITY;
  for (let sweeps = 1; chain.states > SMALL; sweeps++) {
    const change = sweep(chain, values, rewards, leak, sweeps % 2 === 0);
    if (change <= tolerance) return values;
    if (sweeps % BETWEEN_LOOKS > 0) continue;
    const toGo = (BETWEEN_LOOKS * Math.log(change / tolerance)) / Math.log(before / change);
    if (!(change < before && sweeps + toGo < MOST_SWEEPS)) break;
    before = change;
  }
  return new Elimination(chain, leak).solve(values, rewards);
}

function sweep(
  { states, starts, to, weights }: Chain,
  values: Float64Array,
  rewards: Float64Array | null,
  leak: number,
  downward: boolean,
): number {
  let most = 0;
  for (let step = 0; step < states; step++) {
    const state = downward ? states - 1 - step : step;
    const here = values[state];
    let drift = (rewards ? rewards[state] : 0) - leak * here;
    let leaving = leak;
    for (let edge = starts[state], end = starts[state + 1]; edge < end; edge++) {
      if (to[edge] === state) continue;
      drift += weights[edge] * (values[to[edge]] - here);
      leaving += weights[edge];
    }
    const change = leaving > 0 ? drift / leaving : -here;
    values[state] = here + change;
    most = Math.max(most, Math.abs(change));
  }
  return most;
}

import type { Chain } from './chain.js';

/** About as close as rounding lets sweeps get. */
const STEADY = 5e-16;
const MOST_SWEEPS = 500;
const BETWEEN_LOOKS = 16;
/** Going a little past each new value settles a brisk game in fewer sweeps. Round a cycle of turns, it would pile up. */
const OVERSHOOT = 1.22;
/** Up to here, elimination is quick too. */
const SMALL = 100;

/**
 * Each state's mean total, as `Elimination.solve` gives it, by sweeps from `guess`, which also holds the endings'
 * values. That is far quicker for a game that ends briskly. For any other it gives up early, with null.
 */
export function bySweeps(
  chain: Chain,
  guess: Float64Array,
  rewards: Float64Array | null,
  stopChance: number,
  tolerance: number = STEADY,
): Float64Array | null {
  const values = guess.slice();
  let before = Number.POSITIVE_INFINITY;
  for (let sweeps = 1; chain.states > SMALL; sweeps++) {
    const overshoot = chain.period === 1 && sweeps < 4 * BETWEEN_LOOKS ? OVERSHOOT : 1;
    const change = sweep(chain, values, rewards, stopChance, overshoot);
    if (change <= tolerance) return values;
    if (sweeps % BETWEEN_LOOKS > 0) continue;
    const toGo = (BETWEEN_LOOKS * Math.log(change / tolerance)) / Math.log(before / change);
    if (!(change < before && sweeps + toGo < MOST_SWEEPS)) break;
    before = change;
  }
  return null;
}

function sweep(
  { states, starts, to, weights }: Chain,
  values: Float64Array,
  rewards: Float64Array | null,
  stopChance: number,
  overshoot: number,
): number {
  let most = 0;
  for (let state = states - 1; state >= 0; state--) {
    const here = values[state];
    let drift = (rewards ? rewards[state] : 0) - stopChance * here;
    let leaving = stopChance;
    for (let edge = starts[state], end = starts[state + 1]; edge < end; edge++) {
      if (to[edge] === state) continue;
      drift += weights[edge] * (values[to[edge]] - here);
      leaving += weights[edge];
    }
    const change = drift / leaving;
    values[state] = here + overshoot * change;
    most = Math.max(most, Math.abs(change));
  }
  return most;
}

import type { Chain } from './chain.js';

/** About as close as rounding lets it get. */
export const STEADY = 5e-16;
/** Up to here, elimination is quick too. */
const SMALL = 100;
/** Past these, elimination is likely to be quicker. */
const MOST_STEPS = 60;
const MOST_STARTS = 4;
/** One run of steps shrinks the misfit by no more than this, before it is measured afresh. */
const GAIN = 1e-10;

function dot(one: Float64Array, another: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += one[index] * another[index];
  return sum;
}

export function largestOf(numbers: Float64Array): number {
  let most = 0;
  for (let index = 0; index < numbers.length; index++) most = Math.max(most, Math.abs(numbers[index]));
  return most;
}

/**
 * Solves a chain's equations as `Elimination` does, but by van der Vorst's BiCGSTAB over Gauss-Seidel sweeps, which is
 * many times quicker. An error counts once for each move that is still to come, so it is no good for a chain that stalls.
 */
export class Iteration {
  /** The moves between different states, with each weight as a share of `leaving`. */
  private readonly starts: Int32Array;
  private readonly to: Int32Array;
  private readonly shares: Float64Array;
  private readonly leaving: Float64Array;

  /** `stopChance` is a further weight, from every state, of an ending worth 0. */
  constructor(
    private readonly chain: Chain,
    private readonly stopChance: number = 0,
  ) {
    const { states, starts, to, weights } = chain;
    [this.starts, this.leaving] = [new Int32Array(states + 1), new Float64Array(states)];
    [this.to, this.shares] = [new Int32Array(to.length), new Float64Array(to.length)];
    for (let state = 0, count = 0; state < states; state++) {
      let leaving = stopChance;
      for (let edge = starts[state]; edge < starts[state + 1]; edge++)
        if (to[edge] !== state) leaving += weights[edge];
      for (let edge = starts[state]; edge < starts[state + 1]; edge++) {
        if (to[edge] === state || to[edge] >= states) continue;
        this.to[count] = to[edge];
        this.shares[count++] = weights[edge] / leaving;
      }
      this.leaving[state] = leaving;
      this.starts[state + 1] = count;
    }
  }

  /**
   * Each state's mean total, from `guess`, which also holds the endings' values. No state's total is further than
   * `tolerance` from what the others make it. It gives null if it can't get there soon, or the chain is small.
   */
  solve(guess: Float64Array, rewards: Float64Array | null, tolerance: number = STEADY): Float64Array | null {
    const values = guess.slice();
    for (let start = 0; start < MOST_STARTS && this.chain.states > SMALL; start++) {
      const misfits = this.misfitsOf(values, rewards);
      const misfit = largestOf(misfits);
      if (misfit <= tolerance) return values;
      if (!Number.isFinite(misfit) || !this.correct(values, misfits, Math.max(tolerance / 4, GAIN * misfit)))
        break;
    }
    return null;
  }

  /** Each state's mean number of moves to the end. */
  lengths(guess: Float64Array, tolerance: number): Float64Array | null {
    return this.solve(guess, this.chain.vector().fill(1), tolerance);
  }

  /** Taking differences first keeps tiny ones exact. */
  private misfitsOf(values: Float64Array, rewards: Float64Array | null): Float64Array {
    const { states, starts, to, weights } = this.chain;
    const misfits = new Float64Array(states);
    for (let state = 0; state < states; state++) {
      const here = values[state];
      let drift = (rewards ? rewards[state] : 0) - this.stopChance * here;
      for (let edge = starts[state], end = starts[state + 1]; edge < end; edge++)
        drift += weights[edge] * (values[to[edge]] - here);
      misfits[state] = drift / this.leaving[state];
    }
    return misfits;
  }

  /** Adds to `values` what takes away their `misfits`, and says whether it got within `tolerance`. */
  private correct(values: Float64Array, misfits: Float64Array, tolerance: number): boolean {
    const { length } = misfits;
    const rest = new Float64Array(length);
    this.sweep(rest, misfits);
    const [shadow, direction] = [rest.slice(), rest.slice()];
    const [ahead, aside] = [new Float64Array(length), new Float64Array(length)];
    for (let step = 0, overlap = dot(shadow, rest); step < MOST_STEPS && Number.isFinite(overlap); step++) {
      this.writeEffect(ahead, direction);
      const forward = overlap / dot(shadow, ahead);
      for (let state = 0; state < length; state++) rest[state] -= forward * ahead[state];
      this.writeEffect(aside, rest);
      const sideways = dot(aside, rest) / dot(aside, aside) || 0;
      for (let state = 0; state < length; state++) {
        values[state] += forward * direction[state] + sideways * rest[state];
        rest[state] -= sideways * aside[state];
      }
      if (largestOf(rest) <= tolerance) return true;
      const before = overlap;
      overlap = dot(shadow, rest);
      const kept = (overlap / before) * (forward / sideways);
      for (let state = 0; state < length; state++)
        direction[state] = rest[state] + kept * (direction[state] - sideways * ahead[state]);
    }
    return false;
  }

  /** How much of a change to the values a sweep would take back. */
  private writeEffect(effect: Float64Array, change: Float64Array): void {
    effect.set(change);
    this.sweep(effect, null);
    for (let state = 0; state < effect.length; state++) effect[state] = change[state] - effect[state];
  }

  /** Down the states and then up, since tokens may drift either way. */
  private sweep(totals: Float64Array, rewards: Float64Array | null): void {
    const { starts, to, shares } = this;
    const last = totals.length - 1;
    for (let step = -last; step <= last; step++) {
      const state = step < 0 ? -step : step;
      let total = rewards ? rewards[state] : 0;
      for (let edge = starts[state], end = starts[state + 1]; edge < end; edge++)
        total += shares[edge] * totals[to[edge]];
      totals[state] = total;
    }
  }
}

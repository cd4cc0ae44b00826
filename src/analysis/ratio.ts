import type { Result } from '../core/step.js';
import type { Odds } from './report.js';

/** A denominator kept as its factors, each with its power, so that nothing needs a gcd of two long numbers. */
export type Factors = ReadonlyMap<bigint, number>;

export interface Ratio {
  readonly over: bigint;
  readonly under: Factors;
}

export const ZERO: Ratio = { over: 0n, under: new Map() };
export const ONE: Ratio = { over: 1n, under: new Map() };

export function withFactor(factors: Factors, factor: bigint, power: number = 1): Map<bigint, number> {
  return new Map(factors).set(factor, (factors.get(factor) ?? 0) + power);
}

/** A denominator that each of these divides. */
export function commonTo(all: readonly Factors[]): Factors {
  if (all.length === 1) return all[0];
  const common = new Map(all[0]);
  for (const factors of all.slice(1)) {
    for (const [factor, power] of factors) if (power > (common.get(factor) ?? 0)) common.set(factor, power);
  }
  return common;
}

/** What takes a numerator from one denominator to a multiple of it. */
export function scaleBetween(from: Factors, to: Factors): bigint {
  let scale = 1n;
  if (from === to) return scale;
  for (const [factor, power] of to) {
    const missing = power - (from.get(factor) ?? 0);
    if (missing > 0) scale *= missing === 1 ? factor : factor ** BigInt(missing);
  }
  return scale;
}

export function plus(one: Ratio, another: Ratio): Ratio {
  if (one.over === 0n) return another;
  if (another.over === 0n) return one;
  const under = commonTo([one.under, another.under]);
  return {
    over: one.over * scaleBetween(one.under, under) + another.over * scaleBetween(another.under, under),
    under,
  };
}

function gcd(one: bigint, another: bigint): bigint {
  let [larger, smaller] = [one, another];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** In lowest terms, as "16/27", or as "1" if it is whole. */
export function fractionText({ over, under }: Ratio): string {
  if (over === 0n) return '0';
  let [numerator, denominator] = [over, 1n];
  for (const [factor, power] of under) {
    // A run of the factor at a time, since a 6 may come thousands of times.
    for (let left = power; left > 0; ) {
      const run = Math.min(left, factor < 2n ** 16n ? 64 : 1);
      const part = factor ** BigInt(run);
      const shared = gcd(part, numerator % part);
      left -= run;
      numerator /= shared;
      denominator *= part / shared;
      if (shared > 1n) continue;
      denominator *= factor ** BigInt(left);
      break;
    }
  }
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

export function fractionsOf(
  results: Readonly<Record<Result, Ratio>>,
  rounds: Ratio,
): NonNullable<Odds['fractions']> {
  const { first, second, draw, stalemate } = results;
  const level = plus(draw, stalemate);
  const firstText = fractionText(first);
  return {
    score:
      level.over === 0n
        ? firstText
        : fractionText(plus(first, { over: level.over, under: withFactor(level.under, 2n) })),
    first: firstText,
    second: fractionText(second),
    draw: fractionText(draw),
    stalemate: fractionText(stalemate),
    rounds: stalemate.over === 0n ? fractionText(rounds) : null,
  };
}

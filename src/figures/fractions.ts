import type { Result } from '../core/step.js';
import type { Odds } from './report.js';

export type Fractions = NonNullable<Odds['fractions']>;
/** Each over the same denominator. */
export type Numerators = Readonly<Record<Result | 'rounds', bigint>>;

export const NO_NUMERATORS: Numerators = { first: 0n, second: 0n, draw: 0n, stalemate: 0n, rounds: 0n };

export function gcd(one: bigint, another: bigint): bigint {
  let [larger, smaller] = [one, another];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** In lowest terms, as "16/27", or as "1" if it is whole. Taking the denominator by its factors avoids a gcd of two long numbers. */
function fractionText(over: bigint, factors: readonly bigint[]): string {
  let [numerator, denominator] = [over, 1n];
  for (const factor of factors) {
    const shared = gcd(factor, numerator % factor);
    if (shared > 1n) numerator /= shared;
    denominator *= factor / shared;
  }
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

export function fractionsOf(
  { first, second, draw, stalemate, rounds }: Numerators,
  factors: readonly bigint[],
): Fractions {
  const firstText = fractionText(first, factors);
  return {
    score:
      draw + stalemate === 0n ? firstText : fractionText(2n * first + draw + stalemate, [2n, ...factors]),
    first: firstText,
    second: fractionText(second, factors),
    draw: fractionText(draw, factors),
    stalemate: fractionText(stalemate, factors),
    rounds: stalemate === 0n ? fractionText(rounds, factors) : null,
  };
}

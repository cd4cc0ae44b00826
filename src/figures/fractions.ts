import type { Result } from '../core/step.js';
import type { Odds } from './report.js';

export type Fractions = NonNullable<Odds['fractions']>;
/** Each over the same denominator. */
export type Numerators = Readonly<Record<Result | 'rounds', bigint>>;

export const NO_NUMERATORS: Numerators = { first: 0n, second: 0n, draw: 0n, stalemate: 0n, rounds: 0n };

const MOST_EXACT = BigInt(Number.MAX_SAFE_INTEGER);

export function smallGcd(one: number, another: number): number {
  let larger = one;
  let smaller = another;
  while (smaller !== 0) {
    // The remainder operator is slow on doubles. The quotient may be rounded up, which the sign mends.
    const rest =
      larger < 2 ** 52 ? Math.abs(larger - Math.floor(larger / smaller) * smaller) : larger % smaller;
    larger = smaller;
    smaller = rest;
  }
  return larger;
}

export function gcd(one: bigint, another: bigint): bigint {
  let larger = one;
  let smaller = another;
  while (smaller !== 0n) {
    if (larger <= MOST_EXACT && smaller <= MOST_EXACT)
      return BigInt(smallGcd(Number(larger), Number(smaller)));
    const rest = larger % smaller;
    larger = smaller;
    smaller = rest;
  }
  return larger;
}

type Fraction = readonly [numerator: bigint, denominator: bigint];

/** Taking the denominator by its factors avoids a gcd of two long numbers. */
function lowestTerms(over: bigint, factors: readonly bigint[]): Fraction {
  let numerator = over;
  let denominator = 1n;
  if (over === 0n) return [numerator, denominator];
  for (const factor of factors) {
    const shared = gcd(factor, numerator % factor);
    if (shared > 1n) numerator /= shared;
    denominator *= shared > 1n ? factor / shared : factor;
  }
  return [numerator, denominator];
}

/** The same product in fewer factors, as far as they stay short enough for a quick gcd. */
function gathered(factors: readonly bigint[]): bigint[] {
  const fewer: bigint[] = [];
  for (const factor of factors) {
    const product = fewer.length > 0 ? fewer[fewer.length - 1] * factor : null;
    if (product !== null && product <= MOST_EXACT) fewer[fewer.length - 1] = product;
    else fewer.push(factor);
  }
  return fewer;
}

/** "16/27", or "1" if it is whole. */
function written([numerator, denominator]: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

export function fractionsOf(
  { first, second, draw, stalemate, rounds }: Numerators,
  given: readonly bigint[],
): Fractions {
  const factors = gathered(given);
  const text = (over: bigint): string => written(lowestTerms(over, factors));
  const isDecisive = draw + stalemate === 0n;
  const [won, all] = lowestTerms(first, factors);
  const firstText = written([won, all]);
  return {
    score: isDecisive ? firstText : written(lowestTerms(2n * first + draw + stalemate, [2n, ...factors])),
    first: firstText,
    second: isDecisive ? written([all - won, all]) : text(second),
    draw: text(draw),
    stalemate: text(stalemate),
    rounds: stalemate === 0n ? text(rounds) : null,
  };
}

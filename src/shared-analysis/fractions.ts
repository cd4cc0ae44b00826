import type { Result } from '../core/step.js';
import type { Odds } from './report.js';
import { gcd, isZero, minus, over, plus, times, type Whole } from './whole.js';

export type Fractions = NonNullable<Odds['fractions']>;
/** Each over the same denominator. The second side has whatever chance is left. */
export type Numerators = Readonly<Record<Exclude<Result, 'second'> | 'rounds', Whole>>;

export const NO_NUMERATORS: Numerators = { first: 0n, draw: 0n, stalemate: 0n, rounds: 0n };

type Fraction = readonly [numerator: Whole, denominator: Whole];

/** Taking the denominator by its factors avoids a gcd of two long numbers. */
function lowestTerms(given: Whole, factors: readonly Whole[]): Fraction {
  if (isZero(given)) return [0, 1];
  let numerator = given;
  let denominator: Whole = 1;
  for (const factor of factors) {
    const shared = gcd(numerator, factor);
    numerator = over(numerator, shared);
    denominator = times(denominator, over(factor, shared));
  }
  return [numerator, denominator];
}

/** The same product in fewer factors, as far as they stay short enough for a quick gcd. */
function gathered(factors: readonly Whole[]): Whole[] {
  const fewer: Whole[] = [];
  for (const factor of factors) {
    const product =
      fewer.length > 0 && typeof factor === 'number' ? times(fewer[fewer.length - 1], factor) : null;
    if (typeof product === 'number') fewer[fewer.length - 1] = product;
    else fewer.push(factor);
  }
  return fewer;
}

/** "16/27", or "1" if it is whole. */
function written([numerator, denominator]: Fraction): string {
  return denominator <= 1 ? `${numerator}` : `${numerator}/${denominator}`;
}

export function fractionsOf(
  { first, draw, stalemate, rounds }: Numerators,
  given: readonly Whole[],
): Fractions {
  const factors = gathered(given);
  const text = (numerator: Whole): string => written(lowestTerms(numerator, factors));
  const isDecisive = isZero(draw) && isZero(stalemate);
  const [won, all] = lowestTerms(first, factors);
  const firstText = written([won, all]);
  return {
    score: isDecisive
      ? firstText
      : written(lowestTerms(plus(times(first, 2), plus(draw, stalemate)), [2, ...factors])),
    first: firstText,
    second: isDecisive
      ? written([minus(all, won), all])
      : text([first, draw, stalemate].reduce(minus, factors.reduce(times, 1))),
    draw: text(draw),
    stalemate: text(stalemate),
    rounds: isZero(stalemate) ? text(rounds) : null,
  };
}

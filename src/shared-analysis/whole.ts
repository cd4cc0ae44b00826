/**
 * A whole number of any size, never negative. It is a `number` while that is exact, which is several times quicker, and
 * may be a `bigint` at any size.
 */
export type Whole = number | bigint;

/** Below this, a product of a quotient and its divisor is still exact. */
const SHORT = 2 ** 52;
const SMALL = Array.from({ length: 256 }, (_, value) => BigInt(value));

function long(value: Whole): bigint {
  return typeof value === 'bigint' ? value : value < SMALL.length ? SMALL[value] : BigInt(value);
}

export function isZero(value: Whole): boolean {
  return value === 0 || value === 0n;
}

export function plus(one: Whole, another: Whole): Whole {
  if (typeof one === 'number' && typeof another === 'number' && one + another < SHORT) return one + another;
  return long(one) + long(another);
}

export function minus(one: Whole, another: Whole): Whole {
  return typeof one === 'number' && typeof another === 'number' ? one - another : long(one) - long(another);
}

export function times(one: Whole, another: Whole): Whole {
  if (typeof one === 'number' && typeof another === 'number' && one * another < SHORT) return one * another;
  return another === 1 ? one : long(one) * long(another);
}

/** `divisor` must divide it. */
export function over(value: Whole, divisor: Whole): Whole {
  if (divisor === 1) return value;
  return typeof value === 'number' && typeof divisor === 'number'
    ? value / divisor
    : long(value) / long(divisor);
}

function shortGcd(one: number, another: number): number {
  let larger = one;
  let smaller = another;
  while (smaller !== 0) {
    // The remainder operator is slow on doubles. The quotient may be rounded up, which the sign mends.
    const rest = Math.abs(larger - Math.floor(larger / smaller) * smaller);
    larger = smaller;
    smaller = rest;
  }
  return larger;
}

const LONG = BigInt(SHORT);

/** How far `leap` goes before the rounding of doubles could spoil its progress. */
const LEAP = 2 ** -25;

/**
 * Lehmer's method: many of Euclid's steps are taken on the leading digits, and then applied at once. Each step keeps the
 * gcd whatever its quotient, so rounding can cost only speed.
 */
function leap(larger: bigint, smaller: bigint): [bigint, bigint] {
  let high = Number(larger);
  let low = Number(smaller);
  const floor = high * LEAP;
  // This also passes over numbers too long for a double.
  if (low <= floor) return [larger, smaller];
  let [a, b, c, d] = [1, 0, 0, 1];
  while (low > floor) {
    const quotient = Math.floor(high / low);
    [high, low] = [low, high - quotient * low];
    [a, b, c, d] = [c, d, a - quotient * c, b - quotient * d];
  }
  const size = (value: bigint): bigint => (value < 0n ? -value : value);
  return [size(BigInt(a) * larger + BigInt(b) * smaller), size(BigInt(c) * larger + BigInt(d) * smaller)];
}

/** A `number`, wherever it is short enough. Give the longer first. */
export function gcd(one: Whole, another: Whole): Whole {
  if (typeof one === 'number' && typeof another === 'number') return shortGcd(one, another);
  let larger = long(one);
  let smaller = long(another);
  while (larger >= LONG || smaller >= LONG) {
    if (smaller === 0n) return larger;
    const rest = larger % smaller;
    larger = smaller;
    smaller = rest;
    if (smaller >= LONG) [larger, smaller] = leap(larger, smaller);
  }
  return shortGcd(Number(larger), Number(smaller));
}

// `getRandomValues` is the only part of Web Crypto that a page on plain HTTP is given.

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function fairRandom(bound: number): number {
  // Draws past the last whole multiple of `bound` would favour low numbers.
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % bound;
  }
}

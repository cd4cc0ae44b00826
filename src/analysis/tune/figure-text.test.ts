import { expect, test } from 'vitest';
import { describeFigure } from './figure-text.js';

test.each([
  [0.967, [0.966, 0.968], '96.7% (96.6% to 96.8%)'],
  [0.99998, [0.9999, 0.99999], '>99.9%'],
  [1, [0.9999, 1], '100% (>99.9% to 100%)'],
])('a simulated %s shows its interval wherever that says more', (value, interval, text) => {
  expect(describeFigure({ measure: 'first', low: 0, high: 1, met: true, value, interval })).toBe(text);
});

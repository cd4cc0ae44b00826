import { describe, expect, test } from 'vitest';
import { odds } from '../src/analysis/index.js';
import { hasOptimalSide } from '../src/shared-analysis/tactics.js';
import { referenceCases } from './support/reference.js';

const cases = ['skirmish', 'wager', 'stalling', 'house', 'abilities'].flatMap(referenceCases);

describe('habits', () => {
  test.each(cases.filter(({ scenario }) => !hasOptimalSide(scenario)))(
    '$name',
    ({ scenario, expect: wanted }) => {
      const figures = odds(scenario);
      expect(figures.method).toBe('exact');
      const { sides = [], ...headline } = wanted;
      for (const [side, cost] of sides.entries())
        for (const [field, value] of Object.entries(cost))
          expect(Math.abs(figures.sides[side][field] - value), field).toBeLessThanOrEqual(1e-8);
      for (const [field, value] of Object.entries(headline))
        expect(Math.abs(figures[field] - value), field).toBeLessThanOrEqual(
          1e-8 * (field === 'rounds' ? value : 1),
        );
    },
  );

  test('a last token that cannot be lost does not settle once its cap is taken off', () => {
    const { scenario } = cases.find(({ name }) => name === 'a last token that cannot be lost');
    const figures = odds({ ...scenario, rules: { ...scenario.rules, cap: null } });
    expect(figures).toMatchObject({ method: 'exact', score: 0, capSettled: false });
    expect(figures.notes[0].text).toMatch(/moved the mean length/);
    expect(odds({ ...scenario, rules: { ...scenario.rules, cap: 26 } }).rounds / 1e6).toBeCloseTo(2.7, 1);
  });
});

describe('optimal play', () => {
  test.each(cases.filter(({ scenario }) => hasOptimalSide(scenario)))(
    '$name',
    ({ scenario, expect: { score } }) => {
      const figures = odds(scenario);
      const [low, high] = figures.bounds;
      expect(figures.method).toBe('solved');
      expect(high - low).toBeLessThanOrEqual(1e-6);
      expect(Math.abs(figures.score - score)).toBeLessThanOrEqual(1e-6);
      // The reference is rounded to nine places.
      expect(score).toBeGreaterThanOrEqual(low - 5e-10);
      expect(score).toBeLessThanOrEqual(high + 5e-10);
    },
  );
});

describe('Icepool', () => {
  test.each(referenceCases('icepool'))('$name', ({ scenario, expect: wanted }) => {
    expect(odds(scenario, { fractions: true })).toMatchObject({ method: 'exact', ...wanted });
  });
});

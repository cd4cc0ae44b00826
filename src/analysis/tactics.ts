import { bySide, type Side } from '../core/step.js';
import type { Scenario } from '../scenario/scenario.js';

export function hasOptimalSide({ sides }: Scenario): boolean {
  return sides.some(({ tactics }) => tactics === 'optimal');
}

/** The scenario with these sides playing optimally, and each also denied `deny`. */
export function withOptimal<S extends Scenario>(
  scenario: S,
  which: readonly Side[],
  deny: readonly string[] = [],
): S {
  const sides = bySide((side) => {
    const given = scenario.sides[side];
    return which.includes(side) ? { ...given, tactics: 'optimal', deny: [...given.deny, ...deny] } : given;
  });
  return { ...scenario, sides };
}

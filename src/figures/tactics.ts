import { bySide, type Side } from '../core/step.js';
import { listed } from '../core/words.js';
import type { Scenario } from '../scenario/scenario.js';
import { describeWagerChoice } from '../systems/wager/wording.js';

export function hasOptimalSide({ sides }: Scenario): boolean {
  return sides.some(({ tactics }) => tactics === 'optimal');
}

/** "optimal, denied all-in", "focus" or "always Defend 2". */
export function describePlay({
  tactics,
  deny,
}: {
  readonly tactics: Scenario['sides'][number]['tactics'];
  readonly deny: readonly string[];
}): string {
  const plays = typeof tactics === 'string' ? tactics : `always ${describeWagerChoice(tactics)}`;
  return deny.length > 0 ? `${plays}, denied ${listed(deny)}` : plays;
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

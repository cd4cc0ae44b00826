import { bySide, type Pair, type Side } from '../core/step.js';
import type { Finding } from './report.js';

/** What the scenarios of every system say of how their sides play. */
interface WithTactics {
  readonly sides: Pair<{ readonly tactics: unknown; readonly deny: readonly string[] }>;
}

export function hasOptimalSide({ sides }: WithTactics): boolean {
  return sides.some(({ tactics }) => tactics === 'optimal');
}

/** Whose tactics a side's advice rests on. `habit` is as in "plays focus", and null for optimal play. */
export function againstNote(advice: string, side: Side, opponent: string, habit: string | null): Finding {
  const text = `${advice} takes it that ${opponent} ${habit ?? 'plays optimally'}.`;
  return { code: habit ? 'against-habit' : 'against-optimal', text, side };
}

/** The scenario with these sides playing optimally, and each also denied `deny`. */
export function withOptimal<S extends WithTactics>(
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

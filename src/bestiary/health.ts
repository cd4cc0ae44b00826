import { enduranceOf } from '../systems/skirmish/health.js';
import type { SkirmishRules } from '../systems/skirmish/options.js';
import type { Sheet } from '../systems/skirmish/setup.js';

/** Injuries, with the number of steps from unhurt to out that they were counted on. */
export interface Hurt {
  readonly injuries: number;
  readonly steps: number;
}

/** The length of the health track, or of the longer or shorter one that a fighter's own endurance gives it. */
export function stepsOf(rules: Pick<SkirmishRules, 'health'>, sheet: Sheet): number {
  return enduranceOf(rules, sheet) + 1;
}

export function stands({ injuries, steps }: Hurt): boolean {
  return injuries < steps - 1;
}

/** On a track of another length, the dead stay dead, the fallen stay out, and the standing still stand. */
export function recounted(hurt: Hurt, steps: number): number {
  return stands(hurt) ? Math.min(hurt.injuries, steps - 2) : steps - (hurt.steps - hurt.injuries);
}

/** Keeps the `earlier` count of injuries if, converted to the present track, it comes to the present count. A short track would lose some. */
export function fullest(now: Hurt, earlier: Hurt | undefined): Hurt {
  return earlier && earlier.steps > now.steps && recounted(earlier, now.steps) === now.injuries
    ? earlier
    : now;
}

import { TiltyardError } from '../core/errors.js';
import { type Axis, type Point, pointsOf } from '../scenario/axes.js';
import { describeFault } from '../scenario/places.js';
import { resolveScenario } from '../scenario/resolve.js';
import type { Scenario } from '../scenario/scenario.js';
import { EmptySideError } from '../scenario/set.js';
import type { Odds, OddsOptions } from '../shared-analysis/report.js';
import { odds } from './odds.js';

export { type Axis, type Point, parseAxis, pointsOf, type Value } from '../scenario/axes.js';

/** A scenario that is past the solver's budget, or has nobody on a side, has the reason in place of figures. */
export type Attempt = Odds | { readonly method: null; readonly refused: string; readonly empty?: true };

export type SweepRow = Pick<Point, 'values'> & Attempt;

/** The headline odds of one of many scenarios, so that one too large doesn't cost the rest. */
export function attemptOdds(scenario: Scenario, options: OddsOptions = {}): Attempt {
  try {
    return odds(scenario, { detail: false, ...options });
  } catch (error) {
    if (error instanceof TiltyardError && error.code === 'too-large')
      return { method: null, refused: error.message };
    throw error;
  }
}

/** The row of a point at which a count of 0 leaves a side with nobody. Null for any other error. */
export function emptySideAttempt(error: unknown): Attempt | null {
  if (!(error instanceof EmptySideError)) return null;
  const refused = `A count of 0 leaves the ${error.path[1] === 0 ? 'first' : 'second'} side with nobody, so there is no fight.`;
  return { method: null, refused, empty: true };
}

/** The headline odds at each point. A value that the rules refuse costs its own row, and no other. */
export function sweep(scenario: Scenario, axes: readonly Axis[], options: OddsOptions = {}): SweepRow[] {
  const points = pointsOf(axes);
  return points.map(({ values, set }, done): SweepRow => {
    const onProgress = (): void => options.onProgress?.({ stage: 'Sweeping', done, total: points.length });
    onProgress();
    let varied: Scenario;
    try {
      varied = resolveScenario(scenario, { set });
    } catch (error) {
      if (!(error instanceof TiltyardError)) throw error;
      return {
        values,
        ...(emptySideAttempt(error) ?? { method: null, refused: describeFault(scenario, error, set) }),
      };
    }
    return { values, ...attemptOdds(varied, { ...options, onProgress }) };
  });
}

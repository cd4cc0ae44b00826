import { TiltyardError } from '../core/errors.js';
import type { Odds, OddsOptions } from '../figures/report.js';
import type { Scenario } from '../scenario/scenario.js';
import { odds } from './odds.js';

export { type Axis, type Point, parseAxis, pointsOf, type Value } from '../scenario/axes.js';

/** A scenario that is past the solver's budget has the reason in place of figures. */
export type Attempt = Odds | { readonly method: null; readonly refused: string };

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

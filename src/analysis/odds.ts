import { TiltyardError } from '../core/errors.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Odds, OddsOptions } from './report.js';
import { simulate } from './simulate.js';
import { skirmishOdds } from './skirmish/odds.js';
import { wagerOdds } from './wager/odds.js';

export function hasOptimalSide({ sides }: Scenario): boolean {
  return sides.some(({ tactics }) => tactics === 'optimal');
}

/**
 * Computes the odds. Habits that need too many states are simulated, and the answer says so.
 * Optimal play can't be sampled without solving it first, so past the budget that is refused.
 */
export function odds(scenario: Scenario, options: OddsOptions = {}): Odds {
  try {
    return scenario.system === 'wager' ? wagerOdds(scenario, options) : skirmishOdds(scenario, options);
  } catch (error) {
    const tooLarge = error instanceof TiltyardError && error.code === 'too-large';
    if (!tooLarge || options.fractions || hasOptimalSide(scenario)) throw error;
    const simulated = simulate(scenario, options);
    const note = { code: 'simulated', text: `${error.message} These figures are simulated instead.` };
    return { ...simulated, notes: [note, ...simulated.notes] };
  }
}

import { TiltyardError } from '../core/errors.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Model } from '../shared-analysis/analysis.js';
import type { Odds, OddsOptions } from '../shared-analysis/report.js';
import { hasOptimalSide } from '../shared-analysis/tactics.js';
import { simulateModel } from './simulate.js';
import { analysisOf, type State } from './systems.js';

/**
 * Computes the odds. Habits that need too many states are simulated, and the answer says so.
 * Optimal play can't be sampled without solving it first, so past the budget that is refused.
 */
export function odds(scenario: Scenario, options: OddsOptions = {}): Odds {
  if (options.fractions && hasOptimalSide(scenario))
    throw new TiltyardError(
      'bad-input',
      'Optimal play is solved within bounds, so it has no fractions. Give both sides fixed tactics.',
    );
  return oddsOf(analysisOf(scenario).modelOf(scenario), scenario, options);
}

function oddsOf(model: Model, scenario: Scenario, options: OddsOptions): Odds {
  try {
    return model.odds(options);
  } catch (error) {
    const tooLarge = error instanceof TiltyardError && error.code === 'too-large';
    if (!tooLarge || options.fractions || hasOptimalSide(scenario)) throw error;
    const simulated = simulateModel(model, options);
    const note = { code: 'simulated', text: `${error.message} These figures are simulated instead.` };
    return { ...simulated, notes: [note, ...simulated.notes] };
  }
}

/**
 * The odds of a game under way, if each side plays its tactics from the start of the present turn or round.
 * Lengths count the rounds already played.
 */
export function oddsAt(state: State, options: Omit<OddsOptions, 'fractions'> = {}): Odds {
  return analysisOf(state).oddsAt(state, (rest) =>
    oddsOf(rest, state.scenario, { ...options, fractions: false }),
  );
}

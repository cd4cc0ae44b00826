import { TiltyardError } from '../core/errors.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Advice as AdviceOn, AdviseOptions } from '../shared-analysis/report.js';
import { analysisOf, type Choice, type State, stateOf } from './systems.js';

export type Advice = AdviceOn<Choice>;

export const DICE_DUE = 'Dice are due next, so there is nothing to choose yet.';

/**
 * Best play at the start of a scenario, or in a state of its game. A side is advised against the other's tactics.
 * Past the budget, advice on a skirmish is simulated, and a wager is refused.
 */
export function advise(subject: Scenario | State, options: AdviseOptions = {}): Advice {
  const state = stateOf(subject);
  const analysis = analysisOf(state);
  if (analysis.isOver(state))
    throw new TiltyardError('bad-input', 'The conflict is over, so there is nothing to choose.');
  if (analysis.awaitsDice(state)) throw new TiltyardError('bad-input', DICE_DUE);
  return analysis.advise(state, options);
}

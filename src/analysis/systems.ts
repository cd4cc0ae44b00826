import type { Scenario } from '../scenario/scenario.js';
import type { Analysis } from '../shared-analysis/analysis.js';
import { SKIRMISH_ANALYSIS, type SkirmishAnalysisTypes } from '../systems/skirmish/analysis/index.js';
import { WAGER_ANALYSIS, type WagerAnalysisTypes } from '../systems/wager/analysis/index.js';

type Types = WagerAnalysisTypes | SkirmishAnalysisTypes;

export type State = Types['state'];
export type Choice = Types['choice'];

const ANALYSES: Record<Scenario['system'], Analysis<Types>> = {
  wager: WAGER_ANALYSIS,
  skirmish: SKIRMISH_ANALYSIS,
};

/** The analysis for a scenario or a state. Give it only that scenario or state, and what came of them. */
export function analysisOf({ system }: Pick<Scenario, 'system'>): Analysis<Types> {
  return ANALYSES[system];
}

/** A state as it is, or the one that a scenario opens with. */
export function stateOf(subject: Scenario | State): State {
  return 'scenario' in subject ? subject : analysisOf(subject).openingState(subject);
}

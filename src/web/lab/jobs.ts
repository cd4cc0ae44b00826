import {
  type Advice,
  type ArmourRow,
  type Attempt,
  type Axis,
  advise,
  armourNotes,
  compareArmour,
  type Finding,
  type OnProgress,
  type StrategyMap,
  strategyMap,
  sweep,
} from '../../analysis/index.js';
import { analysisOf, stateOf } from '../../analysis/systems.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import type { WagerScenario } from '../../systems/wager/setup.js';
import { auditWithEstimate, oddsWithEstimate } from './estimate.js';

export interface SweepOrder {
  readonly scenario: Scenario;
  readonly axes: readonly Axis[];
}

/** With who is to choose, for each side that is advised. */
function openingAdvice(scenario: Scenario, onProgress: OnProgress): Advice & { choosers: string[] } {
  const state = stateOf(scenario);
  const advice = advise(state, { onProgress });
  return {
    ...advice,
    choosers: advice.choices.map(({ side }) => analysisOf(state).describeChooser(state, side)),
  };
}

/** All that the lab computes. */
export const JOBS = {
  odds: oddsWithEstimate,
  advice: openingAdvice,
  audit: auditWithEstimate,
  map: (scenario: WagerScenario, onProgress: OnProgress): StrategyMap =>
    strategyMap(scenario, { onProgress }),
  armour: (
    { dice, rules }: { dice: number; rules: Rules },
    onProgress: OnProgress,
  ): { rows: ArmourRow[]; notes: Finding[] } => ({
    rows: compareArmour({ dice, rules, onProgress }),
    notes: armourNotes(rules),
  }),
  sweep: ({ scenario, axes }: SweepOrder, onProgress: OnProgress): Attempt[] =>
    sweep(scenario, axes, { onProgress }),
};

export type JobName = keyof typeof JOBS;
export type InputOf<J extends JobName> = Parameters<(typeof JOBS)[J]>[0];
export type OutputOf<J extends JobName> = ReturnType<(typeof JOBS)[J]>;

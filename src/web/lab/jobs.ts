import {
  type ArmourRow,
  type Attempt,
  type Audit,
  type Axis,
  attemptOdds,
  audit,
  compareArmour,
  type Odds,
  type OnProgress,
  odds,
  pointsOf,
  type StrategyMap,
  strategyMap,
} from '../../analysis/index.js';
import { TiltyardError } from '../../core/errors.js';
import { describeFault } from '../../scenario/places.js';
import { resolveScenario } from '../../scenario/resolve.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { WagerScenario } from '../../systems/wager/setup.js';

export interface SweepOrder {
  readonly scenario: Scenario;
  readonly axes: readonly Axis[];
}

function sweep({ scenario, axes }: SweepOrder, onProgress: OnProgress): Attempt[] {
  const points = pointsOf(axes);
  return points.map(({ set }, done): Attempt => {
    const report = (): void => onProgress({ stage: 'Sweeping', done, total: points.length });
    report();
    try {
      return attemptOdds(resolveScenario(scenario, { set }), { onProgress: report });
    } catch (error) {
      // A value that the rules refuse costs its own point, and no other.
      if (!(error instanceof TiltyardError)) throw error;
      return { method: null, refused: describeFault(scenario, error, set) };
    }
  });
}

/** All that the lab computes. */
export const JOBS = {
  odds: (scenario: Scenario, onProgress: OnProgress): Odds => odds(scenario, { onProgress }),
  audit: (scenario: Scenario, onProgress: OnProgress): Audit =>
    audit(scenario, { onProgress, detail: false }),
  map: (scenario: WagerScenario, onProgress: OnProgress): StrategyMap =>
    strategyMap(scenario, { onProgress }),
  armour: (dice: number, onProgress: OnProgress): ArmourRow[] => compareArmour({ dice, onProgress }),
  sweep,
};

export type JobName = keyof typeof JOBS;
export type InputOf<J extends JobName> = Parameters<(typeof JOBS)[J]>[0];
export type OutputOf<J extends JobName> = ReturnType<(typeof JOBS)[J]>;

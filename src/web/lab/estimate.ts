import { withHabits } from '../../analysis/habits.js';
import { type Odds, type OnProgress, odds, simulate } from '../../analysis/index.js';
import { analysisOf } from '../../analysis/systems.js';
import { hasOptimalSide } from '../../figures/tactics.js';
import type { Scenario } from '../../scenario/scenario.js';

/** Figures to be going on with, and the scenario that they are for. */
export type OnEstimate = (estimate: { input: Scenario; output: Odds }) => void;

/** Odds that come sooner than this need no estimate. */
const PATIENCE_MS = 250;
const OUT_OF_PATIENCE = new Error('These odds are slow.');

/** The odds. If they prove slow, a short simulation is sent ahead, and they are begun again. */
export function oddsWithEstimate(scenario: Scenario, onProgress: OnProgress, onEstimate: OnEstimate): Odds {
  if (hasOptimalSide(scenario) && !analysisOf(scenario).habitsStandIn) return odds(scenario, { onProgress });
  const due = performance.now() + PATIENCE_MS;
  try {
    return odds(scenario, {
      onProgress() {
        if (performance.now() > due) throw OUT_OF_PATIENCE;
      },
    });
  } catch (error) {
    if (error !== OUT_OF_PATIENCE) throw error;
  }
  const input = withHabits(scenario);
  const output = simulate(input, { quick: true });
  const text = 'This estimate has habits in place of optimal play, which may do much better.';
  const notes = [...(hasOptimalSide(scenario) ? [{ code: 'not-solved', text }] : []), ...output.notes];
  onEstimate({ input, output: { ...output, notes } });
  return odds(scenario, { onProgress });
}

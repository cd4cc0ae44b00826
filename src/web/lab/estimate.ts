import { auditByHabits } from '../../analysis/audit/audit.js';
import { withHabits } from '../../analysis/habits.js';
import { type Audit, audit, type Odds, type OnProgress, odds, simulate } from '../../analysis/index.js';
import { analysisOf } from '../../analysis/systems.js';
import { hasOptimalSide } from '../../figures/tactics.js';
import type { Scenario } from '../../scenario/scenario.js';

/** Hears of figures to be going on with, and the scenario that they are for. */
export type OnEstimate = (estimate: { input: Scenario; output: unknown }) => void;

/** An answer that comes sooner than this needs no estimate. */
const PATIENCE_MS = 250;
const OUT_OF_PATIENCE = new Error('This answer is slow.');

const BY_HABIT = {
  code: 'not-solved',
  text: 'This estimate has habits in place of optimal play, which may come out quite differently.',
};

/** Does some work. If it proves slow, it is stopped to send an estimate ahead, and then begun again. */
function estimating<T>(work: (onProgress: OnProgress) => T, onProgress: OnProgress, estimate: () => void): T {
  const due = performance.now() + PATIENCE_MS;
  try {
    return work(() => {
      if (performance.now() > due) throw OUT_OF_PATIENCE;
    });
  } catch (error) {
    if (error !== OUT_OF_PATIENCE) throw error;
  }
  estimate();
  return work(onProgress);
}

export function oddsWithEstimate(scenario: Scenario, onProgress: OnProgress, onEstimate: OnEstimate): Odds {
  const work = (report: OnProgress): Odds => odds(scenario, { onProgress: report });
  const optimal = hasOptimalSide(scenario);
  if (optimal && !analysisOf(scenario).habitsStandIn) return work(onProgress);
  return estimating(work, onProgress, () => {
    const input = withHabits(scenario);
    const found = simulate(input, { quick: true });
    onEstimate({ input, output: optimal ? { ...found, notes: [BY_HABIT, ...found.notes] } : found });
  });
}

export function auditWithEstimate(input: Scenario, onProgress: OnProgress, onEstimate: OnEstimate): Audit {
  const work = (report: OnProgress): Audit => audit(input, { onProgress: report, detail: false });
  if (!analysisOf(input).habitsStandIn) return work(onProgress);
  return estimating(work, onProgress, () => {
    const found = auditByHabits(input, { quick: true, detail: false });
    const findings = [BY_HABIT, ...found.findings.filter(({ code }) => code !== BY_HABIT.code)];
    onEstimate({ input, output: { ...found, findings } });
  });
}

import { auditByHabits } from '../../analysis/audit/audit.js';
import { ESTIMATE_BUDGET, ESTIMATE_TURNS, estimateNotes, estimateOdds } from '../../analysis/estimate.js';
import { withHabits } from '../../analysis/habits.js';
import { pointsOf } from '../../analysis/sweep.js';
import { analysisOf } from '../../analysis/systems.js';
import { isAudited } from '../../scenario/goals/measures.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Odds } from '../../shared-analysis/report.js';
import { hasOptimalSide } from '../../shared-analysis/tactics.js';
import { type InputOf, JOBS, type JobName, type JobResult } from './jobs.js';

type Estimate<J extends JobName> = JobResult<J> | null;

/** The points of a sweep share a few estimates' turns, and more of them would each get too few games. */
const SWEEP = { points: 40, turns: 5 * ESTIMATE_TURNS };

function odds(scenario: Scenario): { input: Scenario; output: Odds } | null {
  const output = estimateOdds(scenario);
  return output && { input: withHabits(scenario), output };
}

/** A quick, simulated stand-in for each job that a large fight makes slow. It is null where none would be a fair guide. */
export const ESTIMATES: { [J in JobName]?: (input: InputOf<J>) => Estimate<J> | Promise<Estimate<J>> } = {
  odds,
  encounterOdds: odds,
  audit(input) {
    if (!analysisOf(input).habitsStandIn) return null;
    const audit = auditByHabits(input, { ...ESTIMATE_BUDGET, detail: false });
    return { input, output: { ...audit, findings: estimateNotes(audit.findings, true) } };
  },
  advice: (input) =>
    analysisOf(input).habitsStandIn
      ? { input, output: JOBS.advice(input, { approximate: true, quick: true }) }
      : null,
  sweep(input) {
    const points = pointsOf(input.axes).length;
    const solves = hasOptimalSide(input.scenario) || input.axes.some(({ path }) => /tactics/i.test(path));
    if (solves || points > SWEEP.points) return null;
    return { input, output: JOBS.sweep(input, { ...ESTIMATE_BUDGET, turns: SWEEP.turns / points }) };
  },
  goal(input) {
    const solves = hasOptimalSide(input.scenario) || input.want.some(({ measure }) => isAudited(measure));
    return solves ? null : { input, output: JOBS.goal(input, ESTIMATE_BUDGET) };
  },
  howMany: async (input) => ({ input, output: await JOBS.howMany(input, ESTIMATE_BUDGET) }),
  series({ fights, heal }) {
    const input = { fights: fights.map(withHabits), heal };
    const series = JOBS.series(input, { ...ESTIMATE_BUDGET, turns: ESTIMATE_TURNS * fights.length });
    return { input, output: { ...series, notes: estimateNotes(series.notes, fights.some(hasOptimalSide)) } };
  },
};

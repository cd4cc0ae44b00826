import { bySide } from '../core/step.js';
import type { Scenario } from '../scenario/scenario.js';
import { ifItFits } from '../shared-analysis/budget.js';
import type { Odds, OddsOptions } from '../shared-analysis/report.js';
import { simulateModel } from './simulate.js';
import { analysisOf } from './systems.js';

/** The scenario with the plainest habit in place of optimal play. */
export function withHabits(scenario: Scenario): Scenario {
  const tactics = analysisOf(scenario).plainestHabit(scenario);
  const sides = bySide((side) => {
    const given = scenario.sides[side];
    return given.tactics === 'optimal' ? { ...given, tactics, deny: [] } : given;
  });
  return { ...scenario, sides } as Scenario;
}

/** The odds by habit. They are wanted several times over, so exact ones get only the quick budget. */
export function oddsByHabit(given: Scenario, options: OddsOptions): Odds {
  const model = analysisOf(given).modelOf(withHabits(given));
  return ifItFits(() => model.odds({ ...options, quick: true })) ?? simulateModel(model, options);
}

import { bySide } from '../core/step.js';
import type { Scenario } from '../scenario/scenario.js';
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

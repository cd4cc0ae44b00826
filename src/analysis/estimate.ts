import type { Scenario } from '../scenario/scenario.js';
import type { Finding, Odds, OddsOptions } from '../shared-analysis/report.js';
import { hasOptimalSide } from '../shared-analysis/tactics.js';
import { withHabits } from './habits.js';
import { simulate } from './simulate.js';
import { analysisOf } from './systems.js';

// An estimate is a short simulation, to show while the full answer is being worked out.

/** About a thousand games of a party's fight, which hold a chance to within 3 points. */
export const ESTIMATE_TURNS = 60_000;

/** Makes any question about sides with habits an estimate: there is no room to count states, so it simulates at once. */
export const ESTIMATE_BUDGET: OddsOptions = { quick: true, maxStates: 1, turns: ESTIMATE_TURNS };

/** The first figure is wanted at once, often before the code has warmed up. A party's fight gets a few hundred games. */
const FIRST_FIGURE_TURNS = 24_000;

export const BY_HABIT: Finding = {
  code: 'not-solved',
  text: 'This estimate has habits in place of optimal play, which may come out quite differently.',
};

/** An estimate's notes, less any that blame the conflict's size for its being simulated or played by habit. */
export function estimateNotes(notes: readonly Finding[], byHabit: boolean): Finding[] {
  const others = notes.filter(({ code }) => code !== 'simulated' && code !== BY_HABIT.code);
  return byHabit ? [BY_HABIT, ...others] : others;
}

/** Null if a side plays optimally, in a system whose habits are no guide to that. */
export function estimateOdds(scenario: Scenario): Odds | null {
  const optimal = hasOptimalSide(scenario);
  if (optimal && !analysisOf(scenario).habitsStandIn) return null;
  const odds = simulate(withHabits(scenario), { ...ESTIMATE_BUDGET, turns: FIRST_FIGURE_TURNS });
  return { ...odds, notes: estimateNotes(odds.notes, optimal) };
}

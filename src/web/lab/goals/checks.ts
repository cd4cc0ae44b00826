import { useMemo } from 'preact/hooks';
import type { GoalReport } from '../../../analysis/tune/check.js';
import type { Goal } from '../../../scenario/goals/goals.js';
import type { Rules } from '../../../scenario/scenario.js';
import { useJobs } from '../../jobs/use-job.js';
import { messageOf } from '../../ui/hooks.js';
import { goalsUnder, type PinnedGoal } from './pinned.js';

/** How a pinned goal stands. With neither `report` nor `fault`, it is still being worked out. */
export interface GoalCheck {
  readonly goal?: Goal;
  readonly report?: GoalReport;
  /** The report is from a short simulation, and the full one is on its way. */
  readonly estimated?: boolean;
  readonly fault?: string;
  readonly retry?: () => void;
}

function readGoal(pinned: PinnedGoal, place: number, rules: Rules | null): GoalCheck {
  if (!rules) return { fault: 'This waits until the rules are mended.' };
  if (pinned.want.some(({ low, high }) => low === null && high === null))
    return { fault: 'Give each figure a least, a most, or both.' };
  try {
    return { goal: goalsUnder({ goals: [pinned], vary: '' }, rules, [place]).goals[0] };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** Holds each goal against the rules, whenever either changes. */
export function useChecks(pinned: readonly PinnedGoal[], rules: Rules | null): GoalCheck[] {
  const read = useMemo(
    () => pinned.map((goal, place) => readGoal(goal, place, rules)),
    [pinned, JSON.stringify(rules)],
  );
  // Titles are left out, so that typing one computes nothing again.
  const untitled = useMemo(
    () =>
      read.flatMap(({ goal }) =>
        goal ? [{ title: '', scenario: { ...goal.scenario, title: null }, want: goal.want }] : [],
      ),
    [read],
  );
  const jobs = useJobs('goal', untitled);
  let next = 0;
  return read.map((check) => {
    if (!check.goal) return check;
    const { result, estimated, problem, retry } = jobs[next++];
    return { ...check, report: result?.output, estimated, fault: problem, retry };
  });
}

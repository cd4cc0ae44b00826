import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GoalReport } from '../../../analysis/tune/check.js';
import type { Goal } from '../../../scenario/goals/goals.js';
import type { Rules } from '../../../scenario/scenario.js';
import { messageOf } from '../../ui/hooks.js';
import { SETTLE_MS } from '../job-runner.js';
import { goalCalculator } from './calculator.js';
import { goalsUnder, type PinnedGoal } from './pinned.js';

/** How a pinned goal stands. With neither `report` nor `fault`, it is still being worked out. */
export interface Check {
  readonly goal?: Goal;
  readonly report?: GoalReport;
  readonly fault?: string;
}

const REMEMBERED = 1_000;

function readGoal(pinned: PinnedGoal, rules: Rules): Check {
  if (pinned.want.some(({ low, high }) => low === null && high === null))
    return { fault: 'Give each figure a least, a most, or both.' };
  try {
    return { goal: goalsUnder({ goals: [pinned], vary: '' }, rules).goals[0] };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

/** A new title changes no figure. */
function keyOf({ scenario, want }: Goal): string {
  return JSON.stringify([scenario.rules, scenario.sides, want]);
}

/** Holds each goal against the rules, one after another in a worker, whenever either changes. */
export function useChecks(goals: readonly PinnedGoal[], rules: Rules | null): Check[] {
  const { current: known } = useRef(new Map<string, Check>());
  const [, redraw] = useState(0);
  const read = useMemo(
    () =>
      goals.map((pinned) => {
        const check = rules ? readGoal(pinned, rules) : { fault: 'This waits until the rules are mended.' };
        return { check, key: check.goal && keyOf(check.goal) };
      }),
    [goals, JSON.stringify(rules)],
  );

  useEffect(() => {
    if (known.size > REMEMBERED) known.clear();
    const due = read.flatMap(({ check: { goal }, key }) =>
      goal && key && !known.has(key) ? [{ goal, key }] : [],
    );
    if (due.length === 0) return undefined;
    let calculator: ReturnType<typeof goalCalculator> | undefined;
    const timer = setTimeout(async () => {
      calculator = goalCalculator();
      for (const { goal, key } of due) {
        const asked = calculator.ask((work) => work.checkGoal(goal));
        known.set(
          key,
          await asked.then(
            (report) => ({ report }),
            (error) => ({ fault: messageOf(error) }),
          ),
        );
        redraw((count) => count + 1);
      }
      calculator.end();
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      calculator?.end();
    };
  }, [read.map(({ key }) => key).join()]);

  return read.map(({ check, key }) => ({ ...check, ...(key && known.get(key)) }));
}

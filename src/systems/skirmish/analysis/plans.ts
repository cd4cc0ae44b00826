import { bySide, type Pair } from '../../../core/step.js';
import { type Action, actions, WAIT } from '../kernel/actions.js';
import type { Position } from '../kernel/position.js';
import type { Habit, SkirmishScenario } from '../setup.js';

/** How a side decides. With no habit it is optimal, and may be denied insight or waiting. */
export interface Plan {
  readonly habit: Habit | null;
  readonly insight: boolean;
  readonly wait: boolean;
}

export function plansOf({ rules, sides }: SkirmishScenario): Pair<Plan> {
  return bySide((side): Plan => {
    const { tactics, deny } = sides[side];
    return {
      habit: tactics === 'optimal' ? null : tactics,
      insight: rules.insight !== 'off' && !deny.includes('insight'),
      wait: rules.wait && !deny.includes('wait'),
    };
  });
}

/** The kernel's `actions`, less any that the side is denied. */
export function allowedActions(position: Position, plan: Plan, into: Action[]): number {
  const count = actions(position, into);
  return !plan.wait && into[count - 1] === WAIT ? count - 1 : count;
}

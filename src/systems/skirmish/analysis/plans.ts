import { bySide, type Pair } from '../../../core/step.js';
import { type Action, isUse, slotOf, WAIT } from '../kernel/action.js';
import { actions } from '../kernel/actions.js';
import type { Position } from '../kernel/position.js';
import type { Habit, SkirmishScenario } from '../setup.js';

/** How a side decides. With no habit it is optimal, and may be denied insight, waiting or abilities. */
export interface Plan {
  readonly habit: Habit | null;
  readonly insight: boolean;
  readonly wait: boolean;
  /** The names of the abilities that it may not use. */
  readonly denied: readonly string[];
}

export function plansOf({ rules, sides }: SkirmishScenario): Pair<Plan> {
  return bySide((side): Plan => {
    const { tactics, deny } = sides[side];
    return {
      habit: tactics === 'optimal' ? null : tactics,
      insight: rules.insight !== 'off' && !deny.includes('insight'),
      wait: rules.wait && !deny.includes('wait'),
      denied: deny.filter((name) => name !== 'insight' && name !== 'wait'),
    };
  });
}

/** The kernel's `actions`, less any that the side is denied. */
export function allowedActions(position: Position, plan: Plan, into: Action[]): number {
  const count = actions(position, into);
  // An ability that is under way has been chosen already.
  if (position.made > 0 || (plan.wait && plan.denied.length === 0)) return count;
  const usable = position.field.powers.usable[position.actor.id];
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const action = into[at];
    const isDenied = isUse(action)
      ? plan.denied.includes(usable[slotOf(action)].name)
      : action === WAIT && !plan.wait;
    if (!isDenied) into[kept++] = action;
  }
  return kept;
}

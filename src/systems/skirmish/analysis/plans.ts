import { bySide, type Pair } from '../../../core/step.js';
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

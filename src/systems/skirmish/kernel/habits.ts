import { otherSide } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import type { Habit } from '../setup.js';
import { type Allows, habitUse } from './ability-habits.js';
import { type Action, PASS, WAIT } from './action.js';
import { mayWait } from './actions.js';
import { injuriesIn, type Roll } from './effects.js';
import type { Attack } from './matchup.js';
import type { Policy } from './policy.js';
import { hasWaited, injuriesOf, insightsOf, type Position } from './position.js';
import { earlierStatuses } from './statuses.js';
import { earlierInjuries } from './step-start.js';
import { attackBy, knownPairings } from './targets.js';

/** A fighter's own habit replaces its side's. */
export function habitOf({ habit }: Fighter, ofSide: Habit): Habit {
  return habit ?? ofSide;
}

/**
 * The id after the last of the fighters, from this one on, whom the actor would attack on the same terms. One attack
 * answers for them all, which spares a mob most of its sums.
 */
function alikeUntil(position: Position, insights: Uint16Array | null, first: number): number {
  const { runEnds, places } = position.field;
  const readsInjuries = position.stepField.inForce.injuries.length > 0;
  const hasStatuses = position.field.powers.statuses.length > 0;
  let id = first + 1;
  while (
    id < runEnds[first] &&
    (insights === null || insights[places[id]] === insights[places[first]]) &&
    (!hasStatuses || earlierStatuses(position, id) === earlierStatuses(position, first)) &&
    (!readsInjuries || earlierInjuries(position, id) === earlierInjuries(position, first))
  )
    id++;
  return id;
}

/** Above any difference in the injuries that two fighters have left. */
const CAN_INJURE = 100;

/** What a habit may do with its weapon, written into `into`. Only `random` has more than one. With `waits` false, it always attacks. */
export function habitAttacks(position: Position, habit: Habit, waits: boolean, into: Action[]): number {
  const { field, cells } = position;
  const attacker = position.actor;
  const opponents = field.sides[otherSide(attacker.side)];
  const waited = hasWaited(position);
  const sign = habit === 'focus' ? 1 : -1;
  const known = knownPairings(position, attacker);
  const insights = insightsOf(position, attacker);
  const isRandom = habit === 'random';
  const runsDiffer =
    insights !== null || position.stepField.inForce.injuries.length > 0 || field.powers.inUse;
  let count = 0;
  let bestNeed = -1;
  let bestMargin = 0;
  let isMatched = false;
  for (let at = 0; at < opponents.length; at++) {
    const first = opponents[at];
    const { endurance } = first;
    if (cells[first.id] >= endurance || first.left !== null) continue;
    const variant = 2 * (insights === null ? 0 : insights[at]) + (waited ? 1 : 0);
    let end = field.runEnds[first.id];
    if (runsDiffer && end > first.id + 1) end = alikeUntil(position, insights, first.id);
    at += end - first.id - 1;
    const { barred, margin, canInjure, canStudy } =
      known[first.id]?.constant[variant] ?? attackBy(position, attacker, first, waited);
    if (barred) continue;
    if (margin >= 0) isMatched = true;

    if (isRandom) {
      const need = canInjure ? 1 : 0;
      if (need < bestNeed) continue;
      if (need > bestNeed) count = 0;
      bestNeed = need;
      for (let id = first.id; id < end; id++) if (cells[id] < endurance) into[count++] = id;
      continue;
    }
    let picked = first.id;
    for (let id = picked + 1; canInjure && id < end; id++) {
      const hurt = cells[id];
      if (hurt < endurance && sign * hurt > sign * cells[picked]) picked = id;
    }
    // Those it can't injure come last: first any that it could learn from, and then by margin alone.
    const need = canInjure ? CAN_INJURE - sign * (endurance - cells[picked]) : canStudy ? 1 : 0;
    if (need > bestNeed || (need === bestNeed && margin > bestMargin)) {
      into[0] = picked;
      count = 1;
      bestNeed = need;
      bestMargin = margin;
    }
  }
  if (count > 0 && (isMatched || !waits || !mayWait(position))) return count;
  into[0] = count > 0 ? WAIT : PASS;
  return 1;
}

/** Every habit takes damage if that puts the target out, and otherwise the insights that would raise the margin to 0. */
export function habitChoice(position: Position, target: Action, roll: Roll, outcome: number): number {
  const { choices } = roll.outcomes[outcome];
  const fells =
    injuriesOf(position, target) + injuriesIn(choices[0]) >= position.field.fighters[target].endurance;
  return fells ? 0 : Math.min(choices.length - 1, Math.max(0, -(roll as Attack).margin));
}

class HabitPolicy implements Policy {
  constructor(
    private readonly habit: Habit,
    private readonly isOrdered: boolean,
    private readonly waits: boolean,
    private readonly allows?: Allows,
  ) {}

  actions(position: Position, into: Action[]): number {
    const habit = this.habitFor(position.actor);
    const use = position.field.powers.inUse ? habitUse(position, habit, this.allows) : null;
    if (use === null) return habitAttacks(position, habit, this.waits, into);
    into[0] = use;
    return 1;
  }

  /** `focus` stays on the most hurt, and `random` heeds no injuries, unless something else comes to tell foes apart. */
  keepsAim({ field: { rules, powers }, stepField, actor }: Position): boolean {
    const isPlain =
      !rules.wait && rules.insight === 'off' && !powers.inUse && !stepField.inForce.notesInjuries;
    return isPlain && this.habitFor(actor) !== 'spread';
  }

  private habitFor(fighter: Fighter): Habit {
    return this.isOrdered ? this.habit : habitOf(fighter, this.habit);
  }

  choice(position: Position, target: Action, roll: Roll, outcome: number): number {
    return habitChoice(position, target, roll, outcome);
  }
}

/** A side that keeps to a habit, but for any of its fighters that have one of their own. */
export function sidePolicy(habit: Habit): Policy {
  return new HabitPolicy(habit, false, true);
}

/** Orders hold for every fighter that they are given to. */
export function orderedPolicy(habit: Habit, waits: boolean = true, allows?: Allows): Policy {
  return new HabitPolicy(habit, true, waits, allows);
}

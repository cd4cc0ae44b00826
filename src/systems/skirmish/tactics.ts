import { otherSide } from '../../core/step.js';
import { canInjure, isStanding } from './attack.js';
import { injuriesNow, insightsOnOffer, marginNow } from './blow.js';
import type { Fighter } from './field.js';
import { readRoll } from './roll.js';
import type { Habit } from './setup.js';
import type { SkirmishChoice, SkirmishState } from './state.js';
import { actorOf, mayWait, type Position, targetsOf } from './turns.js';

export function habitWaits(position: Position): boolean {
  return mayWait(position) && targetsOf(position).every((target) => marginNow(position, target) < 0);
}

export function habitTarget(position: Position, habit: Habit): Fighter {
  const { field, wounds } = position;
  const attacker = actorOf(position);
  const opponents = field.sides[otherSide(attacker.side)];
  let best = opponents[0];
  let bestNeed = Number.NEGATIVE_INFINITY;
  let bestMargin = Number.NEGATIVE_INFINITY;
  for (const target of opponents) {
    if (!isStanding(field, wounds, target)) continue;
    const margin = marginNow(position, target);
    const injuries = wounds.injuries[target.id];
    const rank = habit === 'focus' ? injuries : field.outAt - injuries;
    // Those it can't injure come last, and are told apart by margin alone.
    const need = canInjure(field.rules, attacker, margin) ? rank : -1;
    if (need > bestNeed || (need === bestNeed && margin > bestMargin)) {
      best = target;
      bestNeed = need;
      bestMargin = margin;
    }
  }
  return best;
}

/** How many of a hit's benefits either habit takes as insight. */
export function habitInsights(position: Position, target: Fighter, benefits: number): number {
  const { field, wounds } = position;
  const allowed = insightsOnOffer(position, target, benefits);
  if (allowed === 0) return 0;
  const margin = marginNow(position, target);
  const fells = wounds.injuries[target.id] + injuriesNow(position, margin, benefits, 0) >= field.outAt;
  return fells ? 0 : Math.min(allowed, Math.max(0, -margin));
}

/** What a habit picks from the present menu. With `waits` false, it attacks where it would have waited. */
export function habitChoice(
  { position, blow }: SkirmishState,
  habit: Habit,
  waits: boolean = true,
): SkirmishChoice {
  if (blow?.faces) {
    const { rules, fighters } = position.field;
    return {
      action: 'benefit',
      insights: habitInsights(position, fighters[blow.target], readRoll(rules, blow.faces)),
    };
  }
  return waits && habitWaits(position)
    ? { action: 'wait' }
    : { action: 'attack', target: habitTarget(position, habit).id };
}

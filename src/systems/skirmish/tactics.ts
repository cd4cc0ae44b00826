import { otherSide } from '../../core/step.js';
import { canInjure, insightHolder, isStanding } from './attack.js';
import { type Attack, attackOf, attackOn, benefitsIn, injuriesOf, insightsOnOffer } from './blow.js';
import type { Fighter } from './field.js';
import { bestRoll } from './roll.js';
import type { Habit } from './setup.js';
import type { SkirmishChoice, SkirmishState } from './state.js';
import { actorOf, mayWait, type Position } from './turns.js';

/** A fighter's own habit replaces its side's. */
export function habitOf({ sheet }: Fighter, ofSide: Habit): Habit {
  return sheet.tactics === 'side' ? ofSide : sheet.tactics;
}

export function isAbleToInjure({ rules, attacker, margin, effect }: Attack): boolean {
  return canInjure(rules, attacker, margin, effect);
}

/** Whether an attack on one fighter answers for one on the next alike, which spares a mob most of its sums. */
function judgesByTheRun(position: Position): boolean {
  const { field, wounds, stepStart } = position;
  return (
    !stepStart?.field.inForce.injuries.length &&
    (wounds.insights.length === 0 || !wounds.insights[insightHolder(field.rules, actorOf(position))])
  );
}

function opponentsOf(position: Position): readonly Fighter[] {
  return position.field.sides[otherSide(actorOf(position).side)];
}

export function habitWaits(position: Position): boolean {
  if (!mayWait(position)) return false;
  const byTheRun = judgesByTheRun(position);
  let attack: Attack | null = null;
  for (const target of opponentsOf(position)) {
    if (!isStanding(position.wounds, target)) continue;
    if (byTheRun && attack?.target.sheet === target.sheet) continue;
    attack = attackOn(position, target);
    if (!attack.effect.barred && attack.margin >= 0) return false;
  }
  return true;
}

/** Above any difference in the injuries that two fighters have left. */
const CAN_INJURE = 100;

/** The attack that `focus` or `spread` makes. */
export function habitAttack(position: Position, habit: Exclude<Habit, 'random'>): Attack {
  const { field, wounds } = position;
  const byTheRun = judgesByTheRun(position);
  const sign = habit === 'focus' ? -1 : 1;
  let best: Attack | null = null;
  let bestTarget: Fighter | null = null;
  let bestNeed = -1;
  let attack: Attack | null = null;
  let injures = false;
  for (const target of opponentsOf(position)) {
    if (!isStanding(wounds, target)) continue;
    if (!attack || !byTheRun || attack.target.sheet !== target.sheet) {
      attack = attackOn(position, target);
      injures = isAbleToInjure(attack);
    }
    if (attack.effect.barred) continue;
    // Those it can't injure come last: first any that it could learn from, and then by margin alone.
    const need = injures
      ? CAN_INJURE + sign * (target.endurance - wounds.injuries[target.id])
      : Math.min(1, insightsOnOffer(attack, bestRoll(field.rules, attack.dice)));
    if (!best || need > bestNeed || (need === bestNeed && attack.margin > best.margin)) {
      best = attack;
      bestTarget = target;
      bestNeed = need;
    }
  }
  return best?.target === bestTarget ? (best as Attack) : attackOn(position, bestTarget as Fighter);
}

/** The targets that `random` picks evenly among. */
export function randomTargets(position: Position): Fighter[] {
  const byTheRun = judgesByTheRun(position);
  const injurable: Fighter[] = [];
  const others: Fighter[] = [];
  let attack: Attack | null = null;
  let injures = false;
  for (const target of opponentsOf(position)) {
    if (!isStanding(position.wounds, target)) continue;
    if (!attack || !byTheRun || attack.target.sheet !== target.sheet) {
      attack = attackOn(position, target);
      injures = isAbleToInjure(attack);
    }
    if (!attack.effect.barred) (injures ? injurable : others).push(target);
  }
  return injurable.length > 0 ? injurable : others;
}

/** How many of a hit's benefits any habit takes as insight. */
export function habitInsights({ wounds }: Position, attack: Attack, benefits: number): number {
  const allowed = insightsOnOffer(attack, benefits);
  if (allowed === 0) return 0;
  const { id, endurance } = attack.target;
  const fells = wounds.injuries[id] + injuriesOf(attack, benefits, 0) >= endurance;
  return fells ? 0 : Math.min(allowed, Math.max(0, -attack.margin));
}

/**
 * What a habit may pick from the present menu, each as likely as another. Only `random` has more than one.
 * With `waits` false, it attacks where it would have waited.
 */
export function habitChoices(
  { position, blow }: SkirmishState,
  habit: Habit,
  waits: boolean = true,
): SkirmishChoice[] {
  if (blow?.faces) {
    const attack = attackOf(position, blow);
    return [{ action: 'benefit', insights: habitInsights(position, attack, benefitsIn(attack, blow.faces)) }];
  }
  if (waits && habitWaits(position)) return [{ action: 'wait' }];
  const targets = habit === 'random' ? randomTargets(position) : [habitAttack(position, habit).target];
  return targets.map(({ id }) => ({ action: 'attack', target: id }));
}

/** What the scenario's tactics may pick for whoever's turn it is. Null on an optimal side. */
export function tacticalChoices(state: SkirmishState): SkirmishChoice[] | null {
  const actor = actorOf(state.position);
  const { tactics } = state.scenario.sides[actor.side];
  return tactics === 'optimal' ? null : habitChoices(state, habitOf(actor, tactics));
}

import { otherSide } from '../../core/step.js';
import { canInjure, insightHolder, type Wounds } from './attack.js';
import { type Attack, attackOf, attackOn, benefitsIn, injuriesOf, insightsOnOffer } from './blow.js';
import type { Fighter } from './field.js';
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

/**
 * The id after the last of the fighters, from this one on, whom the attacker would attack on the same terms. One
 * attack answers for them all, which spares a mob most of its sums.
 */
function alikeUntil({ field, wounds, stepStart }: Position, attacker: Fighter, id: number): number {
  const end = field.runEnds[id];
  if (end === id + 1) return end;
  const insights =
    wounds.insights.length > 0 ? wounds.insights[insightHolder(field.rules, attacker)] : undefined;
  const injuries = stepStart?.field.inForce.injuries.length ? stepStart.injuries : undefined;
  if (!insights && !injuries) return end;
  let next = id + 1;
  while (
    next < end &&
    (insights?.[next] ?? 0) === (insights?.[id] ?? 0) &&
    injuries?.[next] === injuries?.[id]
  )
    next++;
  return next;
}

/** Whether the test holds for the attack on any run of alike targets. It is given the first of them that stands. */
function someRun(position: Position, test: (attack: Attack, end: number) => boolean): boolean {
  const { field, wounds } = position;
  const attacker = actorOf(position);
  const opponents = field.sides[otherSide(attacker.side)];
  for (let at = 0; at < opponents.length; ) {
    const { id: first, endurance, left } = opponents[at];
    const end = alikeUntil(position, attacker, first);
    at += end - first;
    let id = first;
    while (id < end && wounds.injuries[id] >= endurance) id++;
    if (id === end || left !== null) continue;
    const attack = attackOn(position, field.fighters[id]);
    if (!attack.effect.barred && test(attack, end)) return true;
  }
  return false;
}

const isMatched = ({ margin }: Attack): boolean => margin >= 0;

export function habitWaits(position: Position): boolean {
  return mayWait(position) && !someRun(position, isMatched);
}

/** Of the standing fighters from this one up to `end`, the first with the most injuries, or with `sign` −1 the fewest. */
function pickedFrom(
  { injuries }: Wounds,
  { id: first, endurance }: Fighter,
  end: number,
  sign: number,
): number {
  let picked = first;
  let most = sign * injuries[first];
  for (let id = first + 1; id < end; id++) {
    if (sign * injuries[id] > most && injuries[id] < endurance) {
      picked = id;
      most = sign * injuries[id];
    }
  }
  return picked;
}

/** Above any difference in the injuries that two fighters have left. */
const CAN_INJURE = 100;

/** The attack that `focus` or `spread` makes. */
export function habitAttack(position: Position, habit: Exclude<Habit, 'random'>): Attack {
  const opponents = position.field.sides[otherSide(actorOf(position).side)];
  return opponents.length === 1
    ? attackOn(position, opponents[0])
    : pickedAttack(position, habit === 'focus' ? 1 : -1);
}

function pickedAttack(position: Position, sign: number): Attack {
  const { field, wounds } = position;
  let best = null as Attack | null;
  let bestId = 0;
  let bestNeed = 0;
  someRun(position, (attack, end) => {
    const { target } = attack;
    const injures = isAbleToInjure(attack);
    const id = injures ? pickedFrom(wounds, target, end, sign) : target.id;
    // Those it can't injure come last: first any that it could learn from, and then by margin alone.
    const need = injures
      ? CAN_INJURE - sign * (target.endurance - wounds.injuries[id])
      : Math.min(1, insightsOnOffer(attack, attack.dice.best));
    if (!best || need > bestNeed || (need === bestNeed && attack.margin > best.margin)) {
      best = attack;
      bestId = id;
      bestNeed = need;
    }
    return false;
  });
  return best?.target.id === bestId ? best : attackOn(position, field.fighters[bestId]);
}

/** The targets that `random` picks evenly among. */
export function randomTargets(position: Position): Fighter[] {
  const { field, wounds } = position;
  const injurable: Fighter[] = [];
  const others: Fighter[] = [];
  someRun(position, (attack, end) => {
    const list = isAbleToInjure(attack) ? injurable : others;
    const { id: first, endurance } = attack.target;
    for (let id = first; id < end; id++) if (wounds.injuries[id] < endurance) list.push(field.fighters[id]);
    return false;
  });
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

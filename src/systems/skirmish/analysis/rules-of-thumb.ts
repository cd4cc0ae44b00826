import { otherSide } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import { habitUse } from '../kernel/ability-habits.js';
import { type Action, isUse, PASS, slotOf, WAIT, WEAPON } from '../kernel/action.js';
import { mayWait } from '../kernel/actions.js';
import { hasTurnIn } from '../kernel/advance.js';
import { injuriesIn, type Roll } from '../kernel/effects.js';
import { habitAttacks, habitChoice } from '../kernel/habits.js';
import { type Attack, attackIn } from '../kernel/matchup.js';
import type { Policy } from '../kernel/policy.js';
import { insightInto, isStanding, type Position } from '../kernel/position.js';
import { statusesOf } from '../kernel/statuses.js';
import { attackOn, mayUse } from '../kernel/targets.js';
import { slotInUse } from '../kernel/uses.js';
import { AbilityGains } from './ability-gains.js';
import { NEVER, Paces } from './pace.js';
import type { Plan } from './plans.js';
import { injuriesLeft, type Strengths } from './strengths.js';

/** The ways in which the rules of thumb can be set. The first of each suits most fights. */
export const STYLES = {
  /** Whom to attack: the most dangerous for the time that it takes, the soonest put out, or the most hurt. */
  aim: ['danger', 'soonest', 'focus'],
  /** How many times quicker waiting must make the job, if an opponent would then strike first. */
  patience: [1.2, 1, 1.8],
  /** Benefits go to what ends the job soonest, to insight as a habit's do, or to insight unless damage fells. */
  study: ['soonest', 'habit', 'eager'],
  /** How many times the weapon's gain an ability must offer, or else it is used when a habit would use it. */
  thrift: [1.02, 'habit', 2, 0.5],
} as const;

export type Style = { readonly [K in keyof typeof STYLES]: (typeof STYLES)[K][number] };

export const USUAL_STYLE: Style = {
  aim: STYLES.aim[0],
  patience: STYLES.patience[0],
  study: STYLES.study[0],
  thrift: STYLES.thrift[0],
};

/** Whether no opponent's turn comes before the one that waiting would give. */
function waitsForFree(position: Position): boolean {
  const { field, agenda, at } = position;
  const until = agenda[at].initiative - field.rules.waitCost;
  for (let next = at + 1; next < agenda.length && agenda[next].initiative >= until; next++) {
    const fighter = field.fighters[agenda[next].fighter];
    const isOpponent = fighter.side !== position.actor.side;
    if (isOpponent && isStanding(position, fighter) && hasTurnIn(position, agenda[next])) return false;
  }
  return true;
}

/** Quick, sound play for one side, on working copies. It stands in for optimal play where that can't be solved. */
export class RulesOfThumb implements Policy {
  style: Style = USUAL_STYLE;
  private readonly paces: Paces;
  private readonly gains: AbilityGains;

  constructor(
    private readonly strengths: Strengths,
    private readonly plan: Plan,
  ) {
    this.paces = new Paces(plan.insight);
    this.gains = new AbilityGains(strengths);
  }

  actions(position: Position, into: Action[]): number {
    const { field, actor } = position;
    const hasAbilities = field.powers.usable[actor.id].length > 0;
    const habitual = hasAbilities && this.style.thrift === 'habit' ? habitUse(position, 'focus') : null;
    const inUse = slotInUse(position);
    if (inUse !== WEAPON) into[0] = habitual ?? this.toName(position, inUse)[0] ?? PASS;
    else if (habitual !== null && this.mayBegin(position, slotOf(habitual))) into[0] = habitual;
    else {
      const best = this.style.aim === 'focus' ? null : this.bestTarget(position);
      if (best === null) habitAttacks(position, 'focus', false, into);
      else into[0] = best;
      const mayWaitNow = into[0] >= 0 && this.plan.wait && mayWait(position);
      if (hasAbilities) into[0] = this.betterUse(position, into[0], mayWaitNow) ?? into[0];
      if (mayWaitNow && this.prefersWaiting(position, into[0])) into[0] = WAIT;
    }
    return 1;
  }

  /** Those whom it would name for an ability from here on, best first. The next call overwrites the list. */
  toName(position: Position, slot: number): readonly Action[] {
    this.gains.survey(position);
    this.gains.weigh(position, slot);
    return this.gains.named;
  }

  choice(position: Position, target: Action, roll: Roll, outcome: number): number {
    const { study } = this.style;
    if (!this.plan.insight) return 0;
    if (study === 'habit') return habitChoice(position, target, roll, outcome);
    const left = injuriesLeft(position, target);
    if (study === 'soonest') return this.paces.choice(roll as Attack, left, outcome);
    const { choices } = roll.outcomes[outcome];
    return injuriesIn(choices[0]) >= left ? 0 : choices.length - 1;
  }

  private mayBegin(position: Position, slot: number): boolean {
    const { name } = position.field.powers.usable[position.actor.id][slot];
    return mayUse(position, slot) && !this.plan.denied.includes(name);
  }

  private progressOf(position: Position, attack: Attack, target: Fighter): number {
    const [statuses, left] = [statusesOf(position, target.id), injuriesLeft(position, target.id)];
    return this.strengths.progress(attack, target, statuses, left, this.paces);
  }

  /** Null if its weapon could do nothing to anyone. */
  private bestTarget(position: Position): Action | null {
    const actor = position.actor;
    let best: Action | null = null;
    let bestWorth = 0;
    let judged: Fighter | null = null;
    for (const target of position.field.sides[otherSide(actor.side)]) {
      if (!isStanding(position, target)) continue;
      const left = injuriesLeft(position, target.id);
      const statuses = statusesOf(position, target.id);
      const isAlike =
        judged?.sheet === target.sheet &&
        injuriesLeft(position, judged.id) === left &&
        insightInto(position, actor, judged) === insightInto(position, actor, target) &&
        statusesOf(position, judged.id) === statuses &&
        position.field.powers.usable[target.id].length === 0;
      if (isAlike) continue;
      const attack = attackOn(position, target.id);
      if (attack.barred) continue;
      judged = target;
      const progress = this.strengths.progress(attack, target, statuses, left, this.paces);
      if (progress <= 1 / NEVER) continue;
      const danger = this.style.aim === 'danger' ? this.strengths.danger(position, target, statuses) : 1;
      // Of two that would fall as soon, it leaves the weaker to a weaker ally.
      const worth = danger * (1 + left / 1_000) * progress;
      if (worth > bestWorth) {
        best = target.id;
        bestWorth = worth;
      }
    }
    return best;
  }

  /** The use of an ability that gains most, if that is more than the weapon would. `aimed` is its target, or `PASS`. */
  private betterUse(position: Position, aimed: Action, mayWaitNow: boolean): Action | null {
    const { gains } = this;
    const { field, actor } = position;
    const { thrift } = this.style;
    let best: Action | null = null;
    let most = -1;
    for (let slot = 0; thrift !== 'habit' && slot < field.powers.usable[actor.id].length; slot++) {
      if (!this.mayBegin(position, slot)) continue;
      if (most < 0) {
        gains.survey(position);
        most = aimed === PASS ? 0 : thrift * this.weaponGain(position, field.fighters[aimed], mayWaitNow);
      }
      const gain = gains.weigh(position, slot);
      if (gain <= most) continue;
      best = gains.named[0];
      most = gain;
    }
    return best;
  }

  private weaponGain(position: Position, target: Fighter, mayWaitNow: boolean): number {
    const now = attackOn(position, target.id);
    const attack = mayWaitNow ? attackIn(now.matchup, now.defence, true) : now;
    const progress = position.actor.attacks * this.progressOf(position, attack, target);
    return progress * this.gains.ofFelling(position, target);
  }

  private prefersWaiting(position: Position, action: Action): boolean {
    const attack = attackOn(position, action);
    if (isUse(action)) return attack.matchup.ability?.injures === true && waitsForFree(position);
    const target = position.field.fighters[action];
    const now = this.progressOf(position, attack, target);
    const later = this.progressOf(position, attackIn(attack.matchup, attack.defence, true), target);
    return now <= 1 / NEVER || (later > now && (later > now * this.style.patience || waitsForFree(position)));
  }
}

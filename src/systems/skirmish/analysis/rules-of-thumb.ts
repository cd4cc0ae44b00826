import { otherSide } from '../../../core/step.js';
import { insightInto, isStanding, WAIT_BONUS } from '../attack.js';
import { type Attack, attackBy, attackOn, injuriesOf, insightsOnOffer } from '../blow.js';
import type { Fighter } from '../field.js';
import { habitAttack, habitInsights } from '../tactics.js';
import { actorOf, mayWait, type Position } from '../turns.js';
import { NEVER, Paces } from './pace.js';
import type { Plan } from './plans.js';

/** The ways in which the rules of thumb can be set. The first of each suits most fights. */
export const STYLES = {
  /** Whom to attack: the most dangerous for the time that it takes, the soonest put out, or the most hurt. */
  aim: ['danger', 'soonest', 'focus'],
  /** How many times quicker waiting must make the job, if an opponent would then strike first. */
  patience: [1.2, 1, 1.8],
  /** Benefits go to what ends the job soonest, to insight as a habit's do, or to insight unless damage fells. */
  study: ['soonest', 'habit', 'eager'],
} as const;

export type Style = { readonly [K in keyof typeof STYLES]: (typeof STYLES)[K][number] };

export const USUAL_STYLE: Style = {
  aim: STYLES.aim[0],
  patience: STYLES.patience[0],
  study: STYLES.study[0],
};

/** A fighter's danger is judged against at most so many of those that it faces. */
const MOST_JUDGED = 6;

function injuriesLeft({ wounds }: Position, { id, endurance }: Fighter): number {
  return endurance - wounds.injuries[id];
}

/** Whether no opponent's turn comes before the one that waiting would give. */
function waitsForFree({ field, wounds, agenda, at }: Position, { side }: Fighter): boolean {
  const until = agenda[at].initiative - field.rules.waitCost;
  for (let next = at + 1; next < agenda.length && agenda[next].initiative >= until; next++) {
    const fighter = field.fighters[agenda[next].fighter];
    if (fighter.side !== side && isStanding(wounds, fighter)) return false;
  }
  return true;
}

/** Quick, sound play for one side from `start` on. It stands in for optimal play where that can't be solved. */
export class RulesOfThumb {
  private readonly paces: Paces;
  private readonly theirPaces: Paces;
  private readonly dangers: number[];

  constructor(
    private readonly start: Position,
    private readonly plan: Plan,
  ) {
    this.paces = new Paces(plan.insight);
    this.theirPaces = new Paces(true);
    this.dangers = start.field.fighters.map(() => 0);
  }

  /** The attack to make, or null to wait. */
  attack(position: Position, { aim, patience }: Style): Attack | null {
    const attack = (aim !== 'focus' && this.bestAttack(position, aim)) || habitAttack(position, 'focus');
    if (!this.plan.wait || !mayWait(position)) return attack;
    const left = injuriesLeft(position, attack.target);
    const now = this.paces.of(attack, left);
    const later = this.paces.of(attack, left, WAIT_BONUS);
    const waits =
      now === NEVER || (now > later && (now > later * patience || waitsForFree(position, attack.attacker)));
    return waits ? null : attack;
  }

  insights(position: Position, attack: Attack, benefits: number, { study }: Style): number {
    const most = this.plan.insight ? insightsOnOffer(attack, benefits) : 0;
    if (most === 0) return 0;
    if (study === 'habit') return habitInsights(position, attack, benefits);
    const left = injuriesLeft(position, attack.target);
    if (study === 'soonest') return this.paces.insights(attack, left, benefits);
    return injuriesOf(attack, benefits, 0) >= left ? 0 : most;
  }

  /** Null if it could put nobody out. */
  private bestAttack(position: Position, aim: Style['aim']): Attack | null {
    const { field, wounds } = position;
    const actor = actorOf(position);
    let best: Attack | null = null;
    let bestWorth = 0;
    let judged: Attack | null = null;
    for (const target of field.sides[otherSide(actor.side)]) {
      if (!isStanding(wounds, target)) continue;
      const left = injuriesLeft(position, target);
      const isAlike =
        judged?.target.sheet === target.sheet &&
        injuriesLeft(position, judged.target) === left &&
        judged.defence === target.defence - insightInto(field.rules, wounds, actor, target);
      if (isAlike) continue;
      const attack = attackOn(position, target);
      if (attack.effect.barred) continue;
      judged = attack;
      const pace = this.paces.of(attack, left);
      if (pace === NEVER) continue;
      // Of two that would fall as soon, it leaves the weaker to a weaker ally.
      const worth = ((aim === 'danger' ? this.dangerOf(target) : 1) * (1 + left / 1_000)) / pace;
      if (worth > bestWorth) {
        best = attack;
        bestWorth = worth;
      }
    }
    return best;
  }

  /** About how many of this side a fighter would put out in a round. It is never 0. */
  private dangerOf(fighter: Fighter): number {
    if (this.dangers[fighter.id] > 0) return this.dangers[fighter.id];
    const { start } = this;
    const { rules, sides } = start.field;
    const faced = sides[otherSide(fighter.side)].filter((each) => isStanding(start.wounds, each));
    const judged = faced.filter((_, index) => index % Math.ceil(faced.length / MOST_JUDGED) === 0);
    const felled = judged.reduce(
      (sum, each) => sum + 1 / this.theirPaces.of(attackBy(start, fighter, each, rules.wait), each.endurance),
      0,
    );
    this.dangers[fighter.id] = 0.001 + (fighter.sheet.attacks * felled) / Math.max(1, judged.length);
    return this.dangers[fighter.id];
  }
}

import { otherSide } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import { habitUse } from '../kernel/ability-habits.js';
import { type Action, WAIT } from '../kernel/action.js';
import { mayWait } from '../kernel/actions.js';
import { hasTurnIn } from '../kernel/advance.js';
import { injuriesIn, type Roll } from '../kernel/effects.js';
import { habitAttacks, habitChoice } from '../kernel/habits.js';
import { type Attack, attackIn } from '../kernel/matchup.js';
import type { Policy } from '../kernel/policy.js';
import { injuriesOf, insightInto, isStanding, type Position } from '../kernel/position.js';
import { attackBy, attackOn } from '../kernel/targets.js';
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

function injuriesLeft(position: Position, id: number): number {
  return position.field.fighters[id].endurance - injuriesOf(position, id);
}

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

/** Quick, sound play for one side from `start` on, which is a working copy. It stands in for optimal play where that can't be solved. */
export class RulesOfThumb implements Policy {
  style: Style = USUAL_STYLE;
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

  actions(position: Position, into: Action[]): number {
    const { aim, patience } = this.style;
    const use = habitUse(position, 'focus');
    if (use !== null) {
      into[0] = use;
      return 1;
    }
    const best = aim === 'focus' ? null : this.bestTarget(position);
    if (best === null) habitAttacks(position, 'focus', false, into);
    else into[0] = best;
    if (into[0] < 0 || !this.plan.wait || !mayWait(position)) return 1;
    const attack = attackOn(position, into[0]);
    const left = injuriesLeft(position, into[0]);
    const now = this.paces.of(attack, left);
    const later = this.paces.of(attackIn(attack.matchup, attack.defence, true), left);
    if (now === NEVER || (now > later && (now > later * patience || waitsForFree(position)))) into[0] = WAIT;
    return 1;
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

  /** Null if it could put nobody out. */
  private bestTarget(position: Position): Action | null {
    const actor = position.actor;
    let best: Action | null = null;
    let bestWorth = 0;
    let judged: Fighter | null = null;
    for (const target of position.field.sides[otherSide(actor.side)]) {
      if (!isStanding(position, target)) continue;
      const left = injuriesLeft(position, target.id);
      const isAlike =
        judged?.sheet === target.sheet &&
        injuriesLeft(position, judged.id) === left &&
        insightInto(position, actor, judged) === insightInto(position, actor, target);
      if (isAlike) continue;
      const attack = attackOn(position, target.id);
      if (attack.barred) continue;
      judged = target;
      const pace = this.paces.of(attack, left);
      if (pace === NEVER) continue;
      // Of two that would fall as soon, it leaves the weaker to a weaker ally.
      const worth = ((this.style.aim === 'danger' ? this.dangerOf(target) : 1) * (1 + left / 1_000)) / pace;
      if (worth > bestWorth) {
        best = target.id;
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
    const faced = sides[otherSide(fighter.side)].filter((each) => isStanding(start, each));
    const judged = faced.filter((_, index) => index % Math.ceil(faced.length / MOST_JUDGED) === 0);
    const felled = judged.reduce(
      (sum, each) => sum + 1 / this.theirPaces.of(attackBy(start, fighter, each, rules.wait), each.endurance),
      0,
    );
    this.dangers[fighter.id] = 0.001 + (fighter.sheet.attacks * felled) / Math.max(1, judged.length);
    return this.dangers[fighter.id];
  }
}

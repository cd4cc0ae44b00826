import type { Fighter } from '../fighter.js';
import { isUseful } from '../kernel/ability-habits.js';
import { type Action, useOn } from '../kernel/action.js';
import { hasWaited, injuriesOf, isStanding, type Position } from '../kernel/position.js';
import { statusesOf } from '../kernel/statuses.js';
import { aimedAt, mayTake, useBy } from '../kernel/targets.js';
import { countNamed } from '../kernel/uses.js';
import { injuriesLeft, type Strengths } from './strengths.js';

/**
 * Puts abilities and the weapon on one scale. A side's strength is taken as its fighters' total danger times their total
 * life, and a gain is the share by which an action raises the actor's side's strength or lowers the other's.
 */
export class AbilityGains {
  /** After `weigh`: the actions that are worth taking with that ability, best first, and their gains. */
  readonly named: Action[] = [];
  private readonly gains: number[] = [];
  /** By side. */
  private readonly dangers = [0, 0];
  private readonly lives = [0, 0];

  constructor(private readonly strengths: Strengths) {}

  /** Call it once for a position, before asking anything else. */
  survey(position: Position): void {
    const { strengths, dangers, lives } = this;
    dangers[0] = dangers[1] = lives[0] = lives[1] = 0;
    for (const fighter of position.field.fighters) {
      if (!isStanding(position, fighter)) continue;
      const statuses = statusesOf(position, fighter.id);
      dangers[fighter.side] += strengths.danger(position, fighter, statuses);
      lives[fighter.side] += strengths.life(fighter, statuses, injuriesLeft(position, fighter.id));
    }
  }

  /** The gain in putting a standing foe out. */
  ofFelling(position: Position, foe: Fighter): number {
    const statuses = statusesOf(position, foe.id);
    return -this.change(position, foe, statuses, statuses, 0);
  }

  /** The gain in using an ability on the best of those whom it may still take. It lists them in `named`. */
  weigh(position: Position, slot: number): number {
    const { named, gains } = this;
    const { field, actor, made } = position;
    const room =
      field.powers.usable[actor.id][slot].targets - (made > 0 ? countNamed(position, actor.id) : 0);
    named.length = 0;
    for (const target of aimedAt(position, slot)) {
      if (!isStanding(position, target) || !mayTake(position, slot, target)) continue;
      const gain =
        target.side === actor.side
          ? this.ofHelp(position, slot, target)
          : this.ofAttack(position, slot, target);
      if (gain < 1e-9 || (named.length === room && gain <= gains[room - 1])) continue;
      let at = Math.min(named.length, room - 1);
      for (; at > 0 && gains[at - 1] < gain; at--) {
        named[at] = named[at - 1];
        gains[at] = gains[at - 1];
      }
      named[at] = useOn(slot, target.id);
      gains[at] = gain;
    }
    let total = 0;
    for (let at = 0; at < named.length; at++) total += gains[at];
    return total;
  }

  private ofHelp(position: Position, slot: number, ally: Fighter): number {
    const { field, actor, made } = position;
    const { powers } = field;
    const { heals, gives, removes, uses } = powers.usable[actor.id][slot];
    const now = statusesOf(position, ally.id);
    // The user's briefest statuses, such as last round's guard, end before its help lands.
    const before = ally === actor ? now & ~(powers.ending & ~powers.rolled) : now;
    // Healing that is scarce is kept until it isn't wasted.
    const isKept = heals > 0 && uses !== null && made === 0 && !isUseful(position, slot, ally);
    const healed = isKept ? 0 : Math.min(heals, injuriesOf(position, ally.id));
    const left = injuriesLeft(position, ally.id) + healed;
    return this.change(position, ally, before, (before & ~removes) | gives, left);
  }

  private ofAttack(position: Position, slot: number, foe: Fighter): number {
    const { outcomes, all } = useBy(position, position.actor, slot, foe, hasWaited(position));
    const before = statusesOf(position, foe.id);
    let gain = 0;
    for (const { weight, choices } of outcomes) {
      let statuses = before;
      let left = injuriesLeft(position, foe.id);
      for (const { type, amount } of choices[0])
        if (type === 'injure') left -= amount;
        else if (type === 'remove') statuses &= ~amount;
        else if (type === 'give') statuses |= amount;
      gain -= weight * this.change(position, foe, before, statuses, left);
    }
    return gain / all;
  }

  /** The share by which a side's strength grows when one of its fighters goes from `before` to `after` and `left`. */
  private change(position: Position, fighter: Fighter, before: number, after: number, left: number): number {
    const { strengths } = this;
    const { id, side } = fighter;
    const { out, dead } = position.field.powers;
    const leftNow = injuriesLeft(position, id);
    if (before === after && left === leftNow) return 0;
    const danger = strengths.danger(position, fighter, before);
    const life = strengths.life(fighter, before, leftNow);
    if (left <= 0 || after & (out | dead)) return -danger / this.dangers[side] - life / this.lives[side];
    const newDanger = strengths.danger(position, fighter, after);
    const newLife = strengths.life(fighter, after, left);
    // An injury is also a step towards the fall that takes its danger away.
    const nearerFall = (Math.min(danger, newDanger) * (newLife - life)) / Math.max(life, newLife);
    return (newDanger - danger + nearerFall) / this.dangers[side] + (newLife - life) / this.lives[side];
  }
}

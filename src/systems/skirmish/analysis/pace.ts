import { type Attack, injuriesOf, insightsOnOffer } from '../blow.js';
import type { Effect } from '../conditions.js';
import type { FullSheet } from '../setup.js';
import { rollsOf } from './rolls.js';

/** The pace of an attack that could never put its target out. */
export const NEVER = 1e9;

/** How soon one fighter, left alone with another, would put it out. */
export class Paces {
  private readonly known = new Map<FullSheet, Map<Effect, Map<number, number>>>();

  constructor(private readonly mayLearn: boolean) {}

  /** The mean number of such attacks that deal `left` injuries, with `bonus` more offence and benefits used well. */
  of(attack: Attack, left: number, bonus: number = 0): number {
    if (left <= 0) return 0;
    const known = this.knownFor(attack);
    const key = ((attack.margin + bonus) * 4_096 + attack.defence) * 64 + left;
    let pace = known.get(key);
    if (pace === undefined) {
      pace = this.workOut({ ...attack, margin: attack.margin + bonus }, left);
      known.set(key, pace);
    }
    return pace;
  }

  /** How many of a roll's benefits to take as insight, to be done soonest. Among equals, the most. */
  insights(attack: Attack, left: number, benefits: number): number {
    let [best, soonest] = [0, NEVER];
    const most = this.mayLearn ? insightsOnOffer(attack, benefits) : 0;
    for (let insights = 0; insights <= most; insights++) {
      const pace = this.after(attack, left, benefits, insights);
      if (pace === 0) return insights;
      if (pace <= soonest) [best, soonest] = [insights, pace];
    }
    return best;
  }

  /** `NEVER`, for a roll that changes nothing. */
  private after(attack: Attack, left: number, benefits: number, insights: number): number {
    const dealt = injuriesOf(attack, benefits, insights);
    if (insights === 0) return dealt === 0 ? NEVER : this.of(attack, left - dealt);
    return this.of({ ...attack, defence: attack.defence - insights }, left - dealt, insights);
  }

  private workOut(attack: Attack, left: number): number {
    const { rolls, all } = rollsOf(attack.dice);
    let [attacks, useful] = [all, 0];
    for (const { benefits, weight } of rolls) {
      const pace = this.after(attack, left, benefits, this.insights(attack, left, benefits));
      if (pace === NEVER) continue;
      attacks += weight * pace;
      useful += weight;
    }
    return useful === 0 ? NEVER : Math.min(NEVER, attacks / useful);
  }

  private knownFor({ attacker: { sheet }, effect }: Attack): Map<number, number> {
    let byEffect = this.known.get(sheet);
    if (!byEffect) {
      byEffect = new Map();
      this.known.set(sheet, byEffect);
    }
    let known = byEffect.get(effect);
    if (!known) {
      known = new Map();
      byEffect.set(effect, known);
    }
    return known;
  }
}

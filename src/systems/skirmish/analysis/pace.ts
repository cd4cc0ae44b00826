import { injuriesIn } from '../kernel/effects.js';
import { type Attack, attackIn } from '../kernel/matchup.js';

/** The pace of an attack that could never put its target out. */
export const NEVER = 1e9;

/** How soon one fighter, left alone with another, would put it out. The attacks must be those of a working copy. */
export class Paces {
  /** By attack, and then by the injuries left. */
  private readonly known = new Map<Attack, number[]>();

  constructor(private readonly mayLearn: boolean) {}

  /** The mean number of such attacks that deal `left` injuries, with benefits used well. */
  of(attack: Attack, left: number): number {
    if (left <= 0) return 0;
    let paces = this.known.get(attack);
    if (!paces) {
      paces = [];
      this.known.set(attack, paces);
    }
    paces[left] ??= this.workOut(attack, left);
    return paces[left];
  }

  /** The choice after a roll that gets it done soonest. Among equals, the one with the most insight. */
  choice(attack: Attack, left: number, outcome: number): number {
    let [best, soonest] = [0, NEVER];
    const most = this.mayLearn ? attack.outcomes[outcome].choices.length - 1 : 0;
    for (let insights = 0; insights <= most; insights++) {
      const pace = this.after(attack, left, outcome, insights);
      if (pace === 0) return insights;
      if (pace <= soonest) [best, soonest] = [insights, pace];
    }
    return best;
  }

  /** `NEVER`, for a roll that changes nothing. */
  private after(attack: Attack, left: number, outcome: number, insights: number): number {
    const { matchup, defence, waited, outcomes } = attack;
    const dealt = injuriesIn(outcomes[outcome].choices[insights]);
    return dealt + insights === 0
      ? NEVER
      : this.of(attackIn(matchup, defence - insights, waited), left - dealt);
  }

  private workOut(attack: Attack, left: number): number {
    let [attacks, useful] = [attack.all, 0];
    for (const [outcome, { weight }] of attack.outcomes.entries()) {
      const pace = this.after(attack, left, outcome, this.choice(attack, left, outcome));
      if (pace === NEVER) continue;
      attacks += weight * pace;
      useful += weight;
    }
    return useful === 0 ? NEVER : Math.min(NEVER, attacks / useful);
  }
}

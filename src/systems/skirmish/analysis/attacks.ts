import { isStanding, type Wounds } from '../attack.js';
import { attackBy, benefitsIn, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import { stepStartOf } from '../conditions.js';
import { diceOf, MISS } from '../roll.js';
import type { SkirmishScenario } from '../setup.js';
import { openingPosition } from '../turns.js';
import { woundsKey } from './keys.js';

/**
 * The attacks that the first fighter listed needs on average to put its first opponent out, if it waits
 * and takes insight whenever that is quickest. Null if it never could. The figure is exact.
 */
export function attacksNeeded(scenario: SkirmishScenario): number | null {
  const { field, wounds: unhurt } = openingPosition(scenario);
  const { rules } = field;
  const [[attacker], [target]] = field.sides;
  const round = field.inForce.lastRound + 1;
  const known = new Map<number | string, number>();

  const needed = (wounds: Wounds): number => {
    if (!isStanding(wounds, target)) return 0;
    const key = woundsKey(field, wounds, round);
    if (known.has(key)) return known.get(key) as number;
    // With nobody hitting back, waiting costs nothing.
    const situation = { field, wounds, stepStart: stepStartOf(field, wounds.injuries), round };
    const attack = attackBy(situation, attacker, target, rules.wait);
    const { dice } = attack;
    let [total, changing] = [dice.sides ** dice.count, 0];
    for (const { faces, weight } of diceOf(dice).classes()) {
      const benefits = benefitsIn(attack, faces);
      if (benefits === MISS) continue;
      const choices = Array.from({ length: insightsOnOffer(attack, benefits) + 1 }, (_, insights) =>
        woundsNow(situation, attack, injuriesOf(attack, benefits, insights), insights),
      ).filter((after) => after !== wounds);
      if (choices.length === 0) continue;
      total += weight * Math.min(...choices.map(needed));
      changing += weight;
    }
    known.set(key, total / changing);
    return total / changing;
  };
  const attacks = needed(unhurt);
  return Number.isFinite(attacks) ? attacks : null;
}

import { injuriesDealt, insightsAllowed, isStanding, marginOf, type Wounds, woundsAfter } from '../attack.js';
import { MISS, poolOf, readRoll } from '../roll.js';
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
  const dice = poolOf(attacker.sheet.dice);
  const known = new Map<string, number>();

  const needed = (wounds: Wounds): number => {
    if (!isStanding(field, wounds, target)) return 0;
    const key = woundsKey(field, wounds);
    if (known.has(key)) return known.get(key) as number;
    // With nobody hitting back, waiting costs nothing.
    const margin = marginOf(rules, wounds, attacker, target, rules.wait);
    let [total, changing] = [dice.sides ** dice.count, 0];
    for (const { faces, weight } of dice.classes()) {
      const benefits = readRoll(rules, faces);
      if (benefits === MISS) continue;
      const choices = Array.from(
        { length: insightsAllowed(rules, wounds, attacker, target, benefits) + 1 },
        (_, insights) =>
          woundsAfter(
            field,
            wounds,
            attacker,
            target,
            injuriesDealt(rules, attacker, margin, benefits - insights),
            insights,
          ),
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

import { isStanding, type Wounds } from '../attack.js';
import { attackBy, benefitsIn, injuriesOf, insightsOnOffer, woundsNow } from '../blow.js';
import { stepStartOf } from '../conditions.js';
import { diceOf, MISS } from '../roll.js';
import type { SkirmishScenario } from '../setup.js';
import { openingPosition } from '../turns.js';

/** One kind of roll: its weight, the attacks still needed after its best change, and whether it may change nothing. */
interface Roll {
  readonly weight: number;
  readonly after: number;
  readonly mayStay: boolean;
}

/** The mean attacks needed when one that changes nothing is simply made again. `rolls` weigh `ways` in all. */
function repeating(rolls: readonly Roll[], ways: number): number {
  const total = rolls.reduce((sum, { weight, after }) => sum + weight * after, ways);
  const mean = total / rolls.reduce((sum, { weight }) => sum + weight, 0);
  const useful = rolls.filter(({ after, mayStay }) => !mayStay || (after <= mean && Number.isFinite(after)));
  return useful.length < rolls.length ? repeating(useful, ways) : mean;
}

/**
 * The attacks that the first fighter listed needs on average to put its first opponent out, at one a round, if it
 * waits and takes insight whenever that is quickest. A round in which it is barred has no attack. Null if it might
 * never be done. The figure is exact.
 */
export function attacksNeeded(scenario: SkirmishScenario): number | null {
  const { field, wounds: unhurt } = openingPosition(scenario);
  const [[attacker], [target]] = field.sides;
  const { lastRound } = field.inForce;
  const known = new Map<string, number>();

  const neededIf = (wounds: Wounds, round: number, waited: boolean): number => {
    const situation = { field, wounds, stepStart: stepStartOf(field, wounds.injuries), round };
    const attack = attackBy(situation, attacker, target, waited);
    const early = round <= lastRound;
    if (attack.effect.barred) return early ? needed(wounds, round + 1) : Number.POSITIVE_INFINITY;
    const { dice } = attack;
    const rolls = diceOf(dice)
      .classes()
      .map(({ faces, weight }): Roll => {
        const benefits = benefitsIn(attack, faces);
        const choices =
          benefits === MISS
            ? [wounds]
            : Array.from({ length: insightsOnOffer(attack, benefits) + 1 }, (_, insights) =>
                woundsNow(situation, attack, injuriesOf(attack, benefits, insights), insights),
              );
        // While modifiers read the round, even a miss leads somewhere new.
        const changes = early ? choices : choices.filter((after) => after !== wounds);
        const after = Math.min(...changes.map((each) => needed(each, round + Number(early))));
        return { weight, after, mayStay: changes.length < choices.length };
      });
    return repeating(rolls, dice.sides ** dice.count);
  };
  const needed = (wounds: Wounds, round: number): number => {
    if (!isStanding(wounds, target)) return 0;
    const key = JSON.stringify([wounds, round]);
    // With nobody hitting back, waiting costs nothing. Yet a harder blow may bring a modifier into play.
    const ways = field.rules.wait ? [true, false] : [false];
    const attacks = known.get(key) ?? Math.min(...ways.map((waited) => neededIf(wounds, round, waited)));
    known.set(key, attacks);
    return attacks;
  };
  const attacks = needed(unhurt, 1);
  return Number.isFinite(attacks) ? attacks : null;
}

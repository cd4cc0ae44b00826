import type { Result } from '../../core/step.js';
import { attackPool, canInjure, effectiveDefence, isStanding, marginAgainst, type Wounds } from './attack.js';
import { effectOf, type StepStart } from './conditions.js';
import type { Field, Fighter } from './field.js';

// How a fight stands between steps.

/** All that decides what one fighter can do to another. */
export interface Situation {
  readonly field: Field;
  readonly wounds: Wounds;
  /** Null while no modifier is in force. */
  readonly stepStart: StepStart | null;
  /** The rounds begun. */
  readonly round: number;
}

export function anyStanding(wounds: Wounds, fighters: readonly Fighter[]): boolean {
  // From the back, since the first listed tend to fall first.
  for (let index = fighters.length - 1; index >= 0; index--) {
    if (isStanding(wounds, fighters[index])) return true;
  }
  return false;
}

/** Null while both sides have someone standing. */
export function victory(field: Field, wounds: Wounds): Result | null {
  const firstStands = anyStanding(wounds, field.sides[0]);
  const secondStands = anyStanding(wounds, field.sides[1]);
  return firstStands ? (secondStands ? null : 'first') : secondStands ? 'second' : 'draw';
}

function canStudy({ field, stepStart, round }: Situation, attacker: Fighter, target: Fighter): boolean {
  const effect = effectOf(stepStart, round, attacker, target);
  return !effect.barred && attackPool(field.rules, attacker, effect).best > 0;
}

/** Whether it could at its best, as conditions stand: having waited, and with every insight to be had. */
export function couldEverInjure(situation: Situation, attacker: Fighter, target: Fighter): boolean {
  const { field, wounds, stepStart, round } = situation;
  const { rules } = field;
  const effect = effectOf(stepStart, round, attacker, target);
  if (effect.barred) return false;
  const studied =
    rules.insight === 'shared'
      ? field.sides[attacker.side].some(
          (ally) => isStanding(wounds, ally) && canStudy(situation, ally, target),
        )
      : rules.insight === 'personal' && canStudy(situation, attacker, target);
  const defence = studied ? 0 : effectiveDefence(rules, wounds, attacker, target);
  return canInjure(rules, attacker, marginAgainst(attacker, rules.wait, defence) + effect.offence, effect);
}

function threatens(
  situation: Situation,
  attackers: readonly Fighter[],
  targets: readonly Fighter[],
): boolean {
  const { field, wounds } = situation;
  // With nothing to tell alike fighters apart, one of a run answers for the rest.
  const byTheRun = wounds.insights.length === 0 && field.inForce.injuries.length === 0;
  let triedBy: Fighter | null = null;
  for (let by = attackers.length - 1; by >= 0; by--) {
    const attacker = attackers[by];
    if (!isStanding(wounds, attacker) || (byTheRun && attacker.sheet === triedBy?.sheet)) continue;
    triedBy = attacker;
    let triedOn: Fighter | null = null;
    for (let on = targets.length - 1; on >= 0; on--) {
      const target = targets[on];
      if (!isStanding(wounds, target) || (byTheRun && target.sheet === triedOn?.sheet)) continue;
      if (couldEverInjure(situation, attacker, target)) return true;
      triedOn = target;
    }
  }
  return false;
}

/** Whether nobody could ever injure anyone. `round` is that of the next step. */
export function isStalemate(situation: Situation): boolean {
  const { sides, inForce } = situation.field;
  return (
    situation.round > inForce.lastRound &&
    !threatens(situation, sides[0], sides[1]) &&
    !threatens(situation, sides[1], sides[0])
  );
}

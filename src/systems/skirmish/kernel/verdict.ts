import type { Result } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import { attackIn } from './matchup.js';
import { isStanding, type Position, standingOn } from './position.js';
import { attackBy } from './targets.js';

// How a fight stands between steps.

/** Null while both sides have someone standing. */
export function victory(position: Position): Result | null {
  if (standingOn(position, 0) === 0) return standingOn(position, 1) === 0 ? 'draw' : 'second';
  return standingOn(position, 1) === 0 ? 'first' : null;
}

function canRollBenefit(position: Position, attacker: Fighter, target: Fighter): boolean {
  const { applied, dice } = attackBy(position, attacker, target, false).matchup;
  return !applied.barred && dice.best > 0;
}

/** Whether it could at its best, as conditions stand: having waited, and with every insight to be had. */
export function couldEverInjure(position: Position, attacker: Fighter, target: Fighter): boolean {
  const { rules, sides } = position.field;
  const { matchup, barred, canInjure } = attackBy(position, attacker, target, rules.wait);
  if (barred) return false;
  if (canInjure || rules.insight === 'off') return canInjure;
  const isStudied =
    rules.insight === 'shared'
      ? sides[attacker.side].some(
          (ally) => isStanding(position, ally) && canRollBenefit(position, ally, target),
        )
      : canRollBenefit(position, attacker, target);
  return isStudied && attackIn(matchup, 0, rules.wait).canInjure;
}

function threatens(position: Position, attackers: readonly Fighter[], targets: readonly Fighter[]): boolean {
  // With nothing to tell alike fighters apart, one of a run answers for the rest.
  const byTheRun = position.insights.length === 0 && position.field.inForce.injuries.length === 0;
  let triedBy: Fighter | null = null;
  for (let by = attackers.length - 1; by >= 0; by--) {
    const attacker = attackers[by];
    if (!isStanding(position, attacker) || (byTheRun && attacker.sheet === triedBy?.sheet)) continue;
    triedBy = attacker;
    let triedOn: Fighter | null = null;
    for (let on = targets.length - 1; on >= 0; on--) {
      const target = targets[on];
      if (!isStanding(position, target) || (byTheRun && target.sheet === triedOn?.sheet)) continue;
      if (couldEverInjure(position, attacker, target)) return true;
      triedOn = target;
    }
  }
  return false;
}

/** Whether nobody could ever injure anyone, from the next step on. That step is in round `next`. */
export function isStalemate(position: Position, next: number): boolean {
  const { field, round, playingOn } = position;
  if (playingOn || next <= field.inForce.lastRound) return false;
  position.round = next;
  const { sides } = field;
  const isThreatened = threatens(position, sides[0], sides[1]) || threatens(position, sides[1], sides[0]);
  position.round = round;
  return !isThreatened;
}

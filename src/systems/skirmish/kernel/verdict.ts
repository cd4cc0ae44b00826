import { otherSide, type Result } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import type { ReadyAbility } from '../powers.js';
import { MISS } from '../roll.js';
import { changesStatuses } from './ability-habits.js';
import { attackIn, carriedBy } from './matchup.js';
import { injuriesOf, isStanding, type Position, standingOn } from './position.js';
import { isIdle, statusesOf } from './statuses.js';
import { aimedAt, attackBy, useBy } from './targets.js';
import { usesLeft } from './uses.js';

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

/** With nothing to tell alike fighters apart, one of a run answers for the rest. */
function isAlike(position: Position, fighter: Fighter, other: Fighter | null): boolean {
  return (
    fighter.sheet === other?.sheet &&
    position.insights.length === 0 &&
    position.field.inForce.injuries.length === 0 &&
    statusesOf(position, fighter.id) === statusesOf(position, other.id)
  );
}

function threatens(position: Position, attackers: readonly Fighter[], targets: readonly Fighter[]): boolean {
  let triedBy: Fighter | null = null;
  for (let by = attackers.length - 1; by >= 0; by--) {
    const attacker = attackers[by];
    if (
      !isStanding(position, attacker) ||
      isIdle(position, attacker.id) ||
      isAlike(position, attacker, triedBy)
    )
      continue;
    triedBy = attacker;
    let triedOn: Fighter | null = null;
    for (let on = targets.length - 1; on >= 0; on--) {
      const target = targets[on];
      if (!isStanding(position, target) || isAlike(position, target, triedOn)) continue;
      if (couldEverInjure(position, attacker, target)) return true;
      triedOn = target;
    }
  }
  return false;
}

/** Healing can break a stalemate only by changing what a condition reads. */
function wouldHealingCount(position: Position, { id }: Fighter): boolean {
  return position.field.inForce.injuries.length > 0 && injuriesOf(position, id) > 0;
}

export function couldUseChange(position: Position, user: Fighter, slot: number, target: Fighter): boolean {
  const { rules, powers } = position.field;
  const ability = powers.usable[user.id][slot];
  const { barred, matchup, defence } = useBy(position, user, slot, target, rules.wait);
  if (barred || (ability.aim === 'foes' && matchup.dice.best === MISS)) return false;
  return (
    attackIn(matchup, rules.insight === 'off' ? defence : 0, rules.wait).canInjure ||
    changesStatuses(ability, statusesOf(position, target.id)) ||
    (ability.heals > 0 && wouldHealingCount(position, target))
  );
}

/** The riders that could change a target's statuses, for a weapon that can't injure it. */
export function ridersThatCouldChange(
  position: Position,
  attacker: Fighter,
  target: Fighter,
): ReadyAbility[] {
  const { barred, matchup } = attackBy(position, attacker, target, false);
  const carried = barred || matchup.dice.best === MISS ? [] : carriedBy(matchup, matchup.dice.best, 0);
  return carried.filter((rider) => changesStatuses(rider, statusesOf(position, target.id)));
}

/** Whether a standing fighter's statuses or abilities could injure anyone, or change anything that might lead to that. */
function couldPowersChange(position: Position, fighter: Fighter): boolean {
  const { powers, sides } = position.field;
  const { id, side } = fighter;
  const statuses = statusesOf(position, id);
  if (statuses & (powers.harming | powers.ending)) return true;
  if (statuses & powers.healing && wouldHealingCount(position, fighter)) return true;
  if (isIdle(position, id)) return false;
  const anyOf = (targets: readonly Fighter[], could: (target: Fighter) => boolean): boolean =>
    targets.some((target) => isStanding(position, target) && could(target));
  return (
    powers.usable[id].some(
      (_, slot) =>
        usesLeft(position, id, slot) !== 0 &&
        anyOf(aimedAt(position, slot, fighter), (target) => couldUseChange(position, fighter, slot, target)),
    ) ||
    (powers.riders[id].length > 0 &&
      anyOf(sides[otherSide(side)], (target) => ridersThatCouldChange(position, fighter, target).length > 0))
  );
}

function couldAnyPowerChange(position: Position): boolean {
  const { powers, fighters } = position.field;
  return (
    powers.inUse && fighters.some((each) => isStanding(position, each) && couldPowersChange(position, each))
  );
}

/** Whether it is certain that nobody could ever be put out, from the next step on. That step is in round `next`. */
export function isStalemate(position: Position, next: number): boolean {
  const { field, round, playingOn } = position;
  if (playingOn || next <= field.inForce.lastRound) return false;
  position.round = next;
  const { sides } = field;
  const isThreatened =
    threatens(position, sides[0], sides[1]) ||
    threatens(position, sides[1], sides[0]) ||
    couldAnyPowerChange(position);
  position.round = round;
  return !isThreatened;
}

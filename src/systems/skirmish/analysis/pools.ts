import { otherSide, type Pair, type Side } from '../../../core/step.js';
import { marginAgainst } from '../attack.js';
import type { Field } from '../field.js';
import type { Fighter } from '../fighter.js';
import { WEAPON } from '../kernel/action.js';
import { rollDue } from '../kernel/actions.js';
import { hasTurnIn } from '../kernel/advance.js';
import { habitOf } from '../kernel/habits.js';
import { WAITING } from '../kernel/layout.js';
import { attackIn } from '../kernel/matchup.js';
import { goTo, hasFlag, injuriesOf, type Position, tradePlaces } from '../kernel/position.js';
import { statusesOf } from '../kernel/statuses.js';
import { attackBy } from '../kernel/targets.js';
import { slotInUse } from '../kernel/uses.js';
import type { ReadyAbility } from '../powers.js';
import type { Plan } from './plans.js';

/** By fighter, the first of the alike fighters that it is counted with: itself, if it is counted alone. */
export type Pools = readonly number[];

export function noPools({ fighters }: Field): Pools {
  return fighters.map(({ id }) => id);
}

/**
 * Alike fighters act in one run, so trading their wounds changes nothing, unless something else tells them
 * apart. Against `focus` they fall in order anyway.
 */
export function poolsOf(position: Position, plans: Pair<Plan>): Pools {
  const pools: number[] = [];
  const { fighters, sides, inForce } = position.field;
  // Which of them is hurt would then matter, and not only how many.
  if (inForce.injuries.length > 0) return noPools(position.field);
  const focused = plans.map(
    ({ habit }, side) => habit && sides[side].every((each) => habitOf(each, habit) === 'focus'),
  );
  for (const fighter of fighters) {
    const previous = fighters[fighter.id - 1];
    const together =
      previous?.sheet === fighter.sheet &&
      !focused[otherSide(fighter.side)] &&
      statusesOf(position, previous.id) === statusesOf(position, fighter.id) &&
      isUntouchedByPowers(position, plans, fighter) &&
      isInterchangeable(position, plans, previous) &&
      isInterchangeable(position, plans, fighter);
    pools.push(together ? pools[previous.id] : fighter.id);
  }
  return pools;
}

/**
 * Whether abilities and statuses can do nothing to a fighter but injure it or put it out. Anything else would make it
 * matter which of several alike acts first. A habit's abilities take them in listed order, which tells them apart too.
 */
function isUntouchedByPowers(position: Position, plans: Pair<Plan>, { id, side }: Fighter): boolean {
  const { powers, sides } = position.field;
  if (!powers.inUse) return true;
  const has = statusesOf(position, id);
  const leavesAlone = ({ gives, removes }: ReadyAbility): boolean =>
    !(gives & ~(powers.out | powers.dead)) && !(removes & has);
  const isHabit = plans[otherSide(side)].habit !== null;
  return (
    powers.usable[id].length === 0 &&
    !(has & (powers.harming | powers.healing | powers.ending)) &&
    sides[side].every((ally) => powers.usable[ally.id].every(({ aim }) => aim !== 'allies')) &&
    sides[otherSide(side)].every(
      (foe) =>
        powers.riders[foe.id].every(leavesAlone) &&
        powers.usable[foe.id].every(
          (ability) => ability.aim !== 'foes' || (!isHabit && leavesAlone(ability)),
        ),
    )
  );
}

function isInterchangeable(position: Position, plans: Pair<Plan>, fighter: Fighter): boolean {
  const { field, insights } = position;
  const { rules } = field;
  const { habit, insight, wait } = plans[fighter.side];
  const opposing = plans[otherSide(fighter.side)];
  const opponents = field.sides[otherSide(fighter.side)];
  const { modifiers } = field.inForce;
  const offence = (pick: (one: number, another: number) => number): number =>
    modifiers.reduce((sum, { modifier }) => sum + pick(0, modifier.offence ?? 0), 0);
  const isBelowZero = (bonus: number) => (target: Fighter) =>
    marginAgainst(fighter, false, target.defence) + bonus < 0;
  const [outmatched, alwaysOutmatched] = [isBelowZero(offence(Math.min)), isBelowZero(offence(Math.max))];

  const learns = insight && opponents.some((target) => (habit ? outmatched(target) : target.defence > 0));
  const ownsInsight = rules.insight === 'personal' && (learns || insights[fighter.id].some(Boolean));
  const alwaysWaits = habit !== null && rules.insight === 'off' && opponents.every(alwaysOutmatched);
  const someMayWait = wait && !alwaysWaits && (habit === null || opponents.some(outmatched));
  const hasWaited = hasFlag(position, fighter.id, WAITING);
  const margin = (attacker: Fighter): number => marginAgainst(attacker, false, fighter.defence);
  const mayStudy = (attacker: Fighter): boolean => margin(attacker) + offence(Math.min) < 0;
  // A habit that can't injure studies the first listed, however hurt that one is. It also strikes the first listed of
  // two who differ only in what its ally has learnt.
  const picksInOrder = (attacker: Fighter): boolean =>
    opposing.habit !== null &&
    habitOf(attacker, opposing.habit) !== 'random' &&
    ((mayStudy(attacker) &&
      (modifiers.length > 0 ||
        !attackIn(attackBy(position, attacker, fighter, false).matchup, fighter.defence, false).canInjure)) ||
      (rules.insight === 'personal' &&
        opponents.some((ally) => ally !== attacker && (mayStudy(ally) || insights[ally.id].some(Boolean)))));
  const studiedInOrder = opposing.insight && opponents.some(picksInOrder);
  return fighter.left === null && !ownsInsight && !someMayWait && !hasWaited && !studiedInOrder;
}

/** Positive if this fighter is worse off than the one before it, which is alike. */
function compareWithPrevious(position: Position, id: number): number {
  const { field, insights } = position;
  const { endurance, side } = field.fighters[id];
  const level = Math.min(endurance, injuriesOf(position, id));
  const difference = level - Math.min(endurance, injuriesOf(position, id - 1));
  if (difference !== 0 || level === endurance || insights.length === 0) return difference;
  const place = field.places[id];
  for (const opponent of field.sides[otherSide(side)]) {
    const row = insights[field.holders[opponent.id]];
    if (row[place] !== row[place - 1]) return row[place] - row[place - 1];
  }
  return 0;
}

/** Whether attacking this fighter comes to the same as attacking the one before it. */
export function isTwin(position: Position, pools: Pools, id: number): boolean {
  return pools[id] < id && compareWithPrevious(position, id) === 0;
}

/**
 * Puts the worst off first in each pool that faces the side which has just acted, so that positions which differ only in
 * who is hurt become equal. That side's own pools are left, since they may be part of the way through their turns.
 * `changes` is the position's count from before the action. True if it has changed which of them are standing.
 */
export function regroup(position: Position, pools: Pools, acted: Side, changes: number): boolean {
  // An ability remembers whom it has named, so nobody is moved until it is done.
  if (position.field.powers.inUse ? slotInUse(position) !== WEAPON : position.changes === changes)
    return false;
  let isMoved = false;
  for (const { id, endurance } of position.field.sides[otherSide(acted)]) {
    for (let place = id; place > pools[id] && compareWithPrevious(position, place) > 0; place--) {
      isMoved ||= injuriesOf(position, place) >= endurance;
      tradePlaces(position, place, place - 1);
    }
  }
  if (!isMoved || position.result || rollDue(position) !== null || position.actor.side === acted)
    return isMoved;
  // If a pool is about to act, its first member who has a turn may now be another.
  const { id } = position.actor;
  let at = position.at - (id - pools[id]);
  while (!hasTurnIn(position, position.agenda[at])) at++;
  goTo(position, at);
  return true;
}

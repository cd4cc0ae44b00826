import { otherSide, type Pair } from '../../../core/step.js';
import { canInjure, isStanding, marginAgainst, type Wounds } from '../attack.js';
import { NO_EFFECT } from '../conditions.js';
import type { Field, Fighter } from '../field.js';
import { habitOf } from '../tactics.js';
import type { Position } from '../turns.js';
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
      isInterchangeable(position, plans, previous) &&
      isInterchangeable(position, plans, fighter);
    pools.push(together ? pools[previous.id] : fighter.id);
  }
  return pools;
}

function isInterchangeable(
  { field, wounds, agenda }: Position,
  plans: Pair<Plan>,
  fighter: Fighter,
): boolean {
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
  const ownsInsight = rules.insight === 'personal' && (learns || wounds.insights[fighter.id] !== undefined);
  const alwaysWaits = habit !== null && rules.insight === 'off' && opponents.every(alwaysOutmatched);
  const someMayWait = wait && !alwaysWaits && (habit === null || opponents.some(outmatched));
  const hasWaited = agenda.some((slot) => slot.fighter === fighter.id && slot.waited);
  const margin = (attacker: Fighter): number => marginAgainst(attacker, false, fighter.defence);
  const mayStudy = (attacker: Fighter): boolean => margin(attacker) + offence(Math.min) < 0;
  // A habit that can't injure studies the first listed, however hurt that one is. It also strikes the first listed of
  // two who differ only in what its ally has learnt.
  const picksInOrder = (attacker: Fighter): boolean =>
    opposing.habit !== null &&
    habitOf(attacker, opposing.habit) !== 'random' &&
    ((mayStudy(attacker) &&
      (modifiers.length > 0 || !canInjure(rules, attacker, margin(attacker), NO_EFFECT))) ||
      (rules.insight === 'personal' &&
        opponents.some((ally) => ally !== attacker && (mayStudy(ally) || wounds.insights[ally.id]))));
  const studiedInOrder = opposing.insight && opponents.some(picksInOrder);
  return fighter.left === null && !ownsInsight && !someMayWait && !hasWaited && !studiedInOrder;
}

/** Positive if `one` is worse off than `another`. */
export function compareWounds(field: Field, wounds: Wounds, one: number, another: number): number {
  const level = (id: number): number => Math.min(field.fighters[id].endurance, wounds.injuries[id]);
  if (level(one) !== level(another) || !isStanding(wounds, field.fighters[one]))
    return level(one) - level(another);
  for (const row of wounds.insights) {
    const difference = (row?.[one] ?? 0) - (row?.[another] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Moves a fighter's new wounds up its pool, which keeps the worst off first. Gives where they end up. */
export function regroup(field: Field, pools: Pools, wounds: Wounds, target: number): [Wounds, number] {
  let place = target;
  while (place > pools[target] && compareWounds(field, wounds, target, place - 1) > 0) place--;
  if (place === target) return [wounds, place];
  const moved = (row: readonly number[]): number[] => {
    const copy = Array.from({ length: Math.max(row.length, target + 1) }, (_, id) => row[id] ?? 0);
    copy.splice(place, 0, ...copy.splice(target, 1));
    return copy;
  };
  return [
    { injuries: moved(wounds.injuries), insights: wounds.insights.map((row) => row && moved(row)) },
    place,
  ];
}

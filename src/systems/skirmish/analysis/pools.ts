import { otherSide, type Pair } from '../../../core/step.js';
import { canInjure, isStanding, marginAgainst, type Wounds } from '../attack.js';
import type { Field, Fighter } from '../field.js';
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
  const { fighters } = position.field;
  for (const fighter of fighters) {
    const previous = fighters[fighter.id - 1];
    const together =
      previous?.sheet === fighter.sheet &&
      plans[otherSide(fighter.side)].habit !== 'focus' &&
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
  const outmatched = (target: Fighter): boolean => marginAgainst(fighter, false, target.defence) < 0;

  const learns = insight && opponents.some((target) => (habit ? outmatched(target) : target.defence > 0));
  const ownsInsight = rules.insight === 'personal' && (learns || wounds.insights[fighter.id] !== undefined);
  const alwaysWaits = habit !== null && rules.insight === 'off' && opponents.every(outmatched);
  const someMayWait = wait && !alwaysWaits && (habit === null || opponents.some(outmatched));
  const hasWaited = agenda.some((slot) => slot.fighter === fighter.id && slot.waited);
  // A habit that can't injure studies the first listed, however hurt that one is.
  const studiedInOrder =
    opposing.habit !== null &&
    opposing.insight &&
    opponents.some(
      (attacker) => !canInjure(rules, attacker, marginAgainst(attacker, false, fighter.defence)),
    );
  return fighter.left === null && !ownsInsight && !someMayWait && !hasWaited && !studiedInOrder;
}

/** Positive if `one` is worse off than `another`. */
export function compareWounds(field: Field, wounds: Wounds, one: number, another: number): number {
  const level = (id: number): number => Math.min(field.outAt, wounds.injuries[id]);
  if (level(one) !== level(another) || !isStanding(field, wounds, field.fighters[one]))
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

import type { Fighter } from '../fighter.js';
import { INJURY_IN_STEP, STILL_COUNTED, WAITING } from './layout.js';
import type { Check } from './pairing.js';
import { hasFlag, isStanding, type Position } from './position.js';
import { earlierStatuses } from './statuses.js';

// Conditions read the fight as it stood when the present step began. A position notes just what they ask about.

export function wasStanding(position: Position, fighter: Fighter): boolean {
  return (
    isStanding(position, fighter) || (fighter.left === null && hasFlag(position, fighter.id, STILL_COUNTED))
  );
}

export function earlierInjuries({ field, cells }: Position, id: number): number {
  return cells[id] - Math.floor(cells[field.layout.flags + id] / INJURY_IN_STEP);
}

/** Counts each side, and its fighters who have the labels that conditions look for in an ally. */
export function noteSides(position: Position): void {
  const { field, cells } = position;
  const { bearers, allyLabels, ratios } = field.inForce;
  const { outnumbering, allies, allyRoom } = field.layout;
  position.stepField = field;
  for (let cell = outnumbering; cell < allies + 2 * allyRoom; cell++) cells[cell] = 0;
  for (let label = 0; label < bearers.length; label++) {
    const { status, fighters } = bearers[label];
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at];
      const cell = allies + 2 * label + fighter.side;
      // Once two have the label, everyone has an ally with it.
      if (cells[cell] === 2 || !wasStanding(position, fighter)) continue;
      if (
        status === 0 ||
        earlierStatuses(position, fighter.id) & status ||
        fighter.labels.includes(allyLabels[label])
      )
        cells[cell]++;
    }
  }
  if (ratios.length === 0) return;
  let first = 0;
  let second = 0;
  for (const fighter of field.sides[0]) if (wasStanding(position, fighter)) first++;
  for (const fighter of field.sides[1]) if (wasStanding(position, fighter)) second++;
  for (const ratio of ratios) {
    if (first >= ratio * second && ratio > cells[outnumbering]) cells[outnumbering] = ratio;
    if (second >= ratio * first && ratio > cells[outnumbering + 1]) cells[outnumbering + 1] = ratio;
  }
}

/** Those who fell in the step before have no more turns, and conditions are read afresh. */
export function beginStep(position: Position): void {
  const { field, cells } = position;
  const { flags, changedStatuses, strength } = field.layout;
  for (let cell = flags; cell < changedStatuses; cell++) cells[cell] &= WAITING;
  for (let cell = changedStatuses; cell < strength; cell++) cells[cell] = 0;
  noteSides(position);
}

/** Whether the conditions hold that the sheets alone don't decide. */
export function holds(check: Check, position: Position, attacker: Fighter, target: Fighter): boolean {
  const { attackerStatuses, targetStatuses, firstRounds, attackerInjuries, targetInjuries, outnumbering } =
    check.test;
  return (
    (attackerStatuses === 0 || (earlierStatuses(position, attacker.id) & attackerStatuses) !== 0) &&
    (targetStatuses === 0 || (earlierStatuses(position, target.id) & targetStatuses) !== 0) &&
    (firstRounds === 0 || position.round <= firstRounds) &&
    (attackerInjuries === 0 || earlierInjuries(position, attacker.id) >= attackerInjuries) &&
    (targetInjuries === 0 || earlierInjuries(position, target.id) >= targetInjuries) &&
    (outnumbering === 0 ||
      position.cells[position.field.layout.outnumbering + attacker.side] >= outnumbering) &&
    hasAlly(position, attacker, check.attackerAlly) &&
    hasAlly(position, target, check.targetAlly)
  );
}

/** The fighter is among those counted, since it could neither strike nor be struck unless it stood when the step began. */
function hasAlly(position: Position, { id }: Fighter, wanted: Check['attackerAlly']): boolean {
  for (let at = 0; at < wanted.length; at++) {
    const { count, isOwn, status } = wanted[at];
    const own = isOwn || (status !== 0 && earlierStatuses(position, id) & status) ? 1 : 0;
    if (position.cells[position.field.layout.allies + count] > own) return true;
  }
  return wanted.length === 0;
}

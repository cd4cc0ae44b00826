import type { Fighter } from '../fighter.js';
import { EARLIER_INJURIES, STILL_COUNTED, WAITING } from './layout.js';
import type { Check } from './matchup.js';
import { hasFlag, isStanding, type Position } from './position.js';

// Conditions read the fight as it stood when the present step began. A position notes just what they ask about.

/** Lets conditions see a fighter as it is now. `keep` holds the flags to leave on it. */
export function noteFighter({ field, cells }: Position, id: number, keep: number): void {
  const injuries = field.inForce.injuries.length > 0 ? cells[id] : 0;
  cells[field.layout.flags + id] = (cells[field.layout.flags + id] & keep) | (injuries * EARLIER_INJURIES);
}

function isCounted(position: Position, fighter: Fighter): boolean {
  return (
    isStanding(position, fighter) || (fighter.left === null && hasFlag(position, fighter.id, STILL_COUNTED))
  );
}

/** Counts each side, and its fighters who have the labels that conditions look for in an ally. */
export function noteSides(position: Position): void {
  const { field, cells } = position;
  const { bearers, ratios } = field.inForce;
  const { outnumbering, allies, size } = field.layout;
  position.stepField = field;
  for (let cell = outnumbering; cell < size; cell++) cells[cell] = 0;
  for (let label = 0; label < bearers.length; label++) {
    for (let at = 0; at < bearers[label].length; at++) {
      // Once two have the label, everyone has an ally with it.
      const cell = allies + 2 * label + bearers[label][at].side;
      if (cells[cell] < 2 && isCounted(position, bearers[label][at])) cells[cell]++;
    }
  }
  if (ratios.length === 0) return;
  let first = 0;
  let second = 0;
  for (const fighter of field.sides[0]) if (isCounted(position, fighter)) first++;
  for (const fighter of field.sides[1]) if (isCounted(position, fighter)) second++;
  for (const ratio of ratios) {
    if (first >= ratio * second && ratio > cells[outnumbering]) cells[outnumbering] = ratio;
    if (second >= ratio * first && ratio > cells[outnumbering + 1]) cells[outnumbering + 1] = ratio;
  }
}

/** Those who fell in the step before have no more turns, and conditions are read afresh. */
export function beginStep(position: Position): void {
  const { field, cells } = position;
  const { flags, strength } = field.layout;
  for (let cell = flags; cell < strength; cell++) cells[cell] &= WAITING;
  if (field.inForce.injuries.length > 0)
    for (const { id } of field.fighters) noteFighter(position, id, WAITING);
  noteSides(position);
}

export function earlierInjuries({ field, cells }: Position, id: number): number {
  return Math.floor(cells[field.layout.flags + id] / EARLIER_INJURIES);
}

/** Whether the conditions hold that the sheets alone don't decide. */
export function holds(check: Check, position: Position, attacker: Fighter, target: Fighter): boolean {
  const { firstRounds, attackerInjuries, targetInjuries, outnumbering } = check.test;
  return (
    (firstRounds === 0 || position.round <= firstRounds) &&
    (attackerInjuries === 0 || earlierInjuries(position, attacker.id) >= attackerInjuries) &&
    (targetInjuries === 0 || earlierInjuries(position, target.id) >= targetInjuries) &&
    (outnumbering === 0 ||
      position.cells[position.field.layout.outnumbering + attacker.side] >= outnumbering) &&
    hasAlly(position, check.attackerAlly) &&
    hasAlly(position, check.targetAlly)
  );
}

function hasAlly({ field, cells }: Position, wanted: Check['attackerAlly']): boolean {
  for (let at = 0; at < wanted.length; at++)
    if (cells[field.layout.allies + wanted[at].count] >= wanted[at].least) return true;
  return wanted.length === 0;
}

import type { Spent } from '../abilities.js';
import { WEAPON } from './action.js';
import type { Position } from './position.js';

// The uses that a position's fighters have spent, and whom they have named for an ability.

/** Null if there is no limit. */
export function usesLeft({ field, cells }: Position, id: number, slot: number): number | null {
  const { uses } = field.powers.usable[id][slot];
  return uses === null ? null : uses - cells[field.layout.spent[id] + slot];
}

export function spentBy({ field, cells }: Position, id: number): Spent {
  const spent: Record<string, number> = {};
  for (const [slot, { name }] of field.powers.usable[id].entries())
    if (cells[field.layout.spent[id] + slot] > 0) spent[name] = cells[field.layout.spent[id] + slot];
  return spent;
}

export function setSpent({ field, cells }: Position, id: number, spent?: Spent): void {
  const usable = field.powers.usable[id];
  for (let slot = 0; slot < usable.length; slot++) {
    const { name, uses } = usable[slot];
    cells[field.layout.spent[id] + slot] =
      spent && Object.hasOwn(spent, name) ? Math.min(spent[name], uses ?? 0) : 0;
  }
}

/** The slot of the ability that a fighter is using, or has used for help that has yet to land. Otherwise `WEAPON`. */
export function slotUsedBy({ field, cells }: Position, id: number): number {
  return field.powers.usable[id].length === 0 ? WEAPON : cells[field.layout.using[id]] - 1;
}

/** The slot of the ability for which the present turn is naming fighters, or `WEAPON`. */
export function slotInUse(position: Position): number {
  return position.made === 0 ? WEAPON : slotUsedBy(position, position.actor.id);
}

export function countNamed({ field, cells }: Position, user: number): number {
  const { using } = field.layout;
  let count = 0;
  while (using[user] + 1 + count < using[user + 1] && cells[using[user] + 1 + count] !== 0) count++;
  return count;
}

/** They are kept in listed order, so that the order of naming doesn't tell two positions apart. */
export function namedAt({ field, cells }: Position, user: number, at: number): number {
  return cells[field.layout.using[user] + 1 + at] - 1;
}

export function hasNamed({ field, cells }: Position, user: number, target: number): boolean {
  const { using } = field.layout;
  for (let cell = using[user] + 1; cell < using[user + 1]; cell++)
    if (cells[cell] === target + 1) return true;
  return false;
}

export function addNamed(position: Position, user: number, slot: number, target: number): void {
  const { field, cells } = position;
  const first = field.layout.using[user];
  let cell = first + 1 + countNamed(position, user);
  for (; cell > first + 1 && cells[cell - 1] > target; cell--) cells[cell] = cells[cell - 1];
  cells[cell] = target + 1;
  cells[first] = slot + 1;
}

export function clearNamed({ field, cells }: Position, user: number): void {
  const { using } = field.layout;
  for (let cell = using[user]; cell < using[user + 1]; cell++) cells[cell] = 0;
}

import type { Side } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import { type Action, targetOf } from './action.js';
import type { Effect } from './effects.js';
import { FALLEN, INJURY_IN_STEP, STATUSES_DUE, STILL_COUNTED, WAITING } from './layout.js';
import { countLosses, rout } from './morale.js';
import { injuriesOf, isStanding, type Position } from './position.js';
import {
  earlierStatuses,
  injuriesCounted,
  recoverer,
  recoveryBit,
  setStatuses,
  statusesOf,
} from './statuses.js';
import { addNamed, clearNamed } from './uses.js';

/** Makes the changes that have come of an action. */
export function apply(position: Position, effects: readonly Effect[], action: Action): void {
  for (let at = 0; at < effects.length; at++) {
    const effect = effects[at];
    // Nearly every effect is an injury, and the compiler folds a function this short into its callers.
    if (effect.type === 'injure') injure(position, position.field.fighters[targetOf(action)], effect.amount);
    else applyOther(position, effect, action);
  }
}

function applyOther(position: Position, { type, amount }: Effect, action: Action): void {
  const { field, cells, actor } = position;
  const target = field.fighters[targetOf(action)];
  if (type === 'insight') learn(position, target, amount);
  else if (type === 'give') give(position, target, amount);
  else if (type === 'remove') remove(position, target, amount);
  else if (type === 'use') use(position, amount, target);
  else if (type === 'recover') remove(position, recoverer(position), 1 << recoveryBit(position));
  else if (type === 'rout') rout(position, position.testing as Side);
  else {
    // Its statuses wait with it.
    const flags = field.layout.flags + actor.id;
    cells[flags] = (cells[flags] | WAITING) & ~STATUSES_DUE;
  }
}

/** The target is standing. */
export function injure(position: Position, { id, side, endurance }: Fighter, amount: number): void {
  const { field, cells } = position;
  const before = injuriesOf(position, id);
  const injuries = Math.max(0, Math.min(endurance + 1, before + amount));
  if (injuries === before) return;
  cells[id] = injuries;
  position.changes++;
  if (position.stepField.inForce.notesInjuries) {
    position.unsettled = true;
    // Healing comes only as a step ends, when nothing more is read of how it began.
    if (injuries > before) cells[field.layout.flags + id] += (injuries - before) * INJURY_IN_STEP;
  }
  if (injuries < endurance) return;
  cells[field.layout.standing + side]--;
  cells[field.layout.flags + id] |= STILL_COUNTED;
  countFall(position, id, side);
}

/** Call it once a fighter has gone down or left in the present step. */
export function countFall(position: Position, id: number, side: Side): void {
  position.cells[position.field.layout.flags + id] |= FALLEN;
  position.unsettled = true;
  countLosses(position, side, 1);
}

function learn(position: Position, target: Fighter, insights: number): void {
  const { field, pairings } = position;
  const holder = field.holders[position.actor.id];
  // Only a working copy has rows of its own.
  if (!pairings) position.insights = position.insights.with(holder, position.insights[holder].slice());
  position.insights[holder][field.places[target.id]] += insights;
  position.changes++;
}

function changeStatuses(position: Position, fighter: Fighter, statuses: number): boolean {
  if (!isStanding(position, fighter) || statuses === statusesOf(position, fighter.id)) return false;
  setStatuses(position, fighter.id, statuses, earlierStatuses(position, fighter.id));
  position.changes++;
  position.unsettled = true;
  return true;
}

export function remove(position: Position, fighter: Fighter, statuses: number): void {
  changeStatuses(position, fighter, statusesOf(position, fighter.id) & ~statuses);
}

export function give(position: Position, fighter: Fighter, statuses: number): void {
  if (!changeStatuses(position, fighter, statusesOf(position, fighter.id) | statuses)) return;
  const counted = injuriesCounted(position, fighter, statuses);
  if (counted === 0) return;
  const injuries = injuriesOf(position, fighter.id);
  position.cells[position.field.layout.realInjuries + fighter.id] = injuries;
  injure(position, fighter, counted - injuries);
}

function use(position: Position, slot: number, target: Fighter): void {
  const { field, cells, actor } = position;
  if (position.made === 0) {
    clearNamed(position, actor.id);
    if (field.powers.usable[actor.id][slot].uses !== null) cells[field.layout.spent[actor.id] + slot]++;
  }
  addNamed(position, actor.id, slot, target.id);
  // Help has to land, and a last use may leave a stalemate.
  position.unsettled = true;
}

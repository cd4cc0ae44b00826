import type { Side } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import type { Effect } from './effects.js';
import { FALLEN, STILL_COUNTED, WAITING } from './layout.js';
import { countLosses, rout } from './morale.js';
import { injuriesOf, type Position } from './position.js';

/** Makes these changes for whoever's turn it is. `target` is the fighter that they are aimed at, if any is. */
export function apply(position: Position, effects: readonly Effect[], target: number): void {
  const { field, cells } = position;
  for (let at = 0; at < effects.length; at++) {
    const { type, amount } = effects[at];
    if (type === 'injure') injure(position, field.fighters[target], amount);
    else if (type === 'insight') learn(position, field.fighters[target], amount);
    else if (type === 'wait') cells[field.layout.flags + position.actor.id] |= WAITING;
    else rout(position, position.testing as Side);
  }
}

/** The target is standing. */
function injure(position: Position, { id, side, endurance }: Fighter, amount: number): void {
  const { field, cells } = position;
  const before = injuriesOf(position, id);
  const injuries = Math.max(0, Math.min(endurance + 1, before + amount));
  if (injuries === before) return;
  cells[id] = injuries;
  position.changes++;
  if (field.inForce.injuries.length > 0) position.unsettled = true;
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

import { otherSide, type Side } from '../../../core/step.js';
import { type Action, PASS, RECOVER, TEST_MORALE, useOn, WAIT, WEAPON } from './action.js';
import { type Effect, NOTHING, type Roll } from './effects.js';
import { MORALE_TESTS } from './morale.js';
import { hasWaited, isStanding, type Position } from './position.js';
import { isRecoveryDue } from './statuses.js';
import { recoveryRoll } from './step-end.js';
import { aimedAt, attackOn, mayAttack, mayTake, mayUse } from './targets.js';
import { slotInUse } from './uses.js';

/** The roll that the end of a step is waiting for, which is nobody's choice. Null on a fighter's turn. */
export function rollDue(position: Position): typeof TEST_MORALE | typeof RECOVER | null {
  return position.testing !== null ? TEST_MORALE : isRecoveryDue(position) ? RECOVER : null;
}

/** Of a fighter who has a target. */
export function mayWait(position: Position): boolean {
  const { field, made } = position;
  return field.rules.wait && made === 0 && !hasWaited(position) && isStanding(position, position.actor);
}

function listUses(position: Position, slot: number, into: Action[], from: number): number {
  let count = from;
  for (const target of aimedAt(position, slot))
    if (mayTake(position, slot, target)) into[count++] = useOn(slot, target.id);
  return count;
}

/** Writes all that may be done now into `into`, and gives how many actions that is. */
export function actions(position: Position, into: Action[]): number {
  const { field, actor } = position;
  const due = rollDue(position);
  const inUse = slotInUse(position);
  let count = 0;
  if (due !== null) into[count++] = due;
  else if (inUse !== WEAPON) {
    count = listUses(position, inUse, into, 0);
    into[count++] = PASS;
  } else {
    for (const target of field.sides[otherSide(actor.side)])
      if (mayAttack(position, actor, target)) into[count++] = target.id;
    if (count === 0) into[count++] = PASS;
    else if (mayWait(position)) into[count++] = WAIT;
    for (let slot = 0; slot < field.powers.usable[actor.id].length; slot++)
      if (mayUse(position, slot)) count = listUses(position, slot, into, count);
  }
  return count;
}

export function listActions(position: Position): Action[] {
  const all: Action[] = [];
  actions(position, all);
  return all;
}

function certain(effects: readonly Effect[]): Roll {
  return { outcomes: [{ weight: 1, benefits: 0, choices: [effects] }], all: 1 };
}

const WAITING = certain([{ type: 'wait', amount: 0 }]);
const PASSING = certain(NOTHING);

/** The weighted classes of an action's roll, each with the lists of effects to choose from. */
export function outcomes(position: Position, action: Action): Roll {
  if (action >= 0) return attackOn(position, action);
  if (action === TEST_MORALE) return MORALE_TESTS[position.field.morale[position.testing as Side] as number];
  if (action === RECOVER) return recoveryRoll(position);
  return action === WAIT ? WAITING : PASSING;
}

import { otherSide, type Side } from '../../../core/step.js';
import { type Effect, NOTHING, type Roll } from './effects.js';
import { MORALE_TESTS } from './morale.js';
import { hasWaited, isStanding, type Position } from './position.js';
import { attackOn, mayAttack } from './targets.js';

/** One of the three below, or from 0 up an attack on the fighter with that id. */
export type Action = number;
export const WAIT = -1;
export const TEST_MORALE = -2;
/** Only a table gives a turn to a fighter who has no target. */
export const PASS = -3;

/** Of a fighter who has a target. */
export function mayWait(position: Position): boolean {
  const { field, made } = position;
  return field.rules.wait && made === 0 && !hasWaited(position) && isStanding(position, position.actor);
}

/** Writes all that may be done now into `into`, and gives how many actions that is. */
export function actions(position: Position, into: Action[]): number {
  let count = 0;
  if (position.testing === null) {
    const actor = position.actor;
    for (const target of position.field.sides[otherSide(actor.side)])
      if (mayAttack(position, actor, target)) into[count++] = target.id;
    if (count > 0 && mayWait(position)) into[count++] = WAIT;
  }
  if (count === 0) into[count++] = position.testing === null ? PASS : TEST_MORALE;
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
  return action === WAIT ? WAITING : PASSING;
}

/**
 * One of the four below, or from 0 up an action with a target. An attack with the weapon is just the target's id.
 * Naming a fighter for an ability is made by `useOn`.
 */
export type Action = number;
export const WAIT = -1;
export const TEST_MORALE = -2;
/** Ends the turn: that of a fighter whose weapon has no target, or who names nobody more for its ability. */
export const PASS = -3;
/** The roll to be rid of a status. */
export const RECOVER = -4;

/** In place of an ability's slot. */
export const WEAPON = -1;

/** An id fits in so many bits. */
const ID_BITS = 9;

export function useOn(slot: number, target: number): Action {
  return ((slot + 1) << ID_BITS) | target;
}

export function targetOf(action: Action): number {
  return action & ((1 << ID_BITS) - 1);
}

/** Of an action with a target: the ability that it uses, or `WEAPON`. */
export function slotOf(action: Action): number {
  return (action >> ID_BITS) - 1;
}

export function isUse(action: Action): boolean {
  return action >= 1 << ID_BITS;
}

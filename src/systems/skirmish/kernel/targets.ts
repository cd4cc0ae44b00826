import { otherSide } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import { type Attack, attackIn, matchupUnder, type Pairing, pairingOf } from './matchup.js';
import { hasWaited, insightInto, isStanding, type Position, standingOn } from './position.js';
import { holds } from './step-start.js';

// Whom a fighter may attack as things stand, and on what terms.

const NONE: Pairing[] = [];

/** Alike fighters share a pairing, which is kept under the last of each run. */
function workOutPairing(
  { field, stepField, pairings }: Position,
  attacker: Fighter,
  target: Fighter,
): Pairing {
  const { inForce, fighters } = stepField;
  if (!pairings || stepField !== field) return pairingOf(inForce, fighters[attacker.id], fighters[target.id]);
  const [by, on] = [field.runEnds[attacker.id] - 1, field.runEnds[target.id] - 1];
  pairings[by][on] ??= pairingOf(inForce, attacker, target);
  pairings[attacker.id] = pairings[by];
  pairings[by][target.id] = pairings[by][on];
  return pairings[by][on];
}

function applyingIn(
  position: Position,
  { conditional }: Pairing,
  attacker: Fighter,
  target: Fighter,
): number {
  let applying = 0;
  for (let at = 0; at < conditional.length; at++) {
    const { when, unless } = conditional[at];
    if (holds(when, position, attacker, target) && !(unless && holds(unless, position, attacker, target)))
      applying |= 1 << at;
  }
  return applying;
}

/** By target, the pairings that are worked out already. A caller with many targets fetches them once. */
export function knownPairings(
  { field, stepField, pairings }: Position,
  attacker: Fighter,
): readonly (Pairing | undefined)[] {
  return pairings !== null && stepField === field ? pairings[attacker.id] : NONE;
}

function workOutAttack(
  position: Position,
  attacker: Fighter,
  target: Fighter,
  waited: boolean,
  pairing: Pairing,
): Attack {
  const applying = applyingIn(position, pairing, attacker, target);
  const matchup =
    pairing.matchups[applying] ?? matchupUnder(position.field.rules, attacker, pairing, applying);
  const insight = insightInto(position, attacker, target);
  const attack = attackIn(matchup, Math.max(0, target.defence - insight), waited);
  if (pairing.conditional.length === 0) pairing.constant[2 * insight + (waited ? 1 : 0)] = attack;
  return attack;
}

export function attackBy(position: Position, attacker: Fighter, target: Fighter, waited: boolean): Attack {
  const pairing = knownPairings(position, attacker)[target.id] ?? workOutPairing(position, attacker, target);
  const known = pairing.constant[2 * insightInto(position, attacker, target) + (waited ? 1 : 0)];
  return known ?? workOutAttack(position, attacker, target, waited, pairing);
}

/** The attack that whoever's turn it is would make. */
export function attackOn(position: Position, target: number): Attack {
  return attackBy(position, position.actor, position.field.fighters[target], hasWaited(position));
}

/** Whether an opponent is standing, and the attacker isn't barred from it. */
export function mayAttack(position: Position, attacker: Fighter, target: Fighter): boolean {
  return (
    isStanding(position, target) &&
    !(position.stepField.inForce.bars && attackBy(position, attacker, target, false).barred)
  );
}

export function hasTarget(position: Position, attacker: Fighter): boolean {
  const side = otherSide(attacker.side);
  if (!position.stepField.inForce.bars) return standingOn(position, side) > 0;
  const opponents = position.field.sides[side];
  for (let at = 0; at < opponents.length; at++) if (mayAttack(position, attacker, opponents[at])) return true;
  return false;
}

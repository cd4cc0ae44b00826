import { otherSide } from '../../../core/step.js';
import type { Fighter } from '../fighter.js';
import { type Action, slotOf, targetOf, WEAPON } from './action.js';
import { type Attack, attackIn, type Matchup } from './matchup.js';
import { matchupOf, newBranch, type Pairing, pairingOf } from './pairing.js';
import { hasWaited, insightInto, isStanding, type Position, standingOn } from './position.js';
import { holds, wasStanding } from './step-start.js';
import { countNamed, hasNamed, slotInUse, usesLeft } from './uses.js';

// Whom a fighter may attack or help as things stand, and on what terms.

const NONE: Pairing[] = [];

/** Alike fighters share a pairing, which is kept under the last of each run. */
function workOutPairing(
  { field, stepField, pairings }: Position,
  attacker: Fighter,
  target: Fighter,
): Pairing {
  const { fighters } = stepField;
  if (!pairings || stepField !== field)
    return pairingOf(stepField, fighters[attacker.id], fighters[target.id], WEAPON);
  const [by, on] = [field.runEnds[attacker.id] - 1, field.runEnds[target.id] - 1];
  pairings[by][on] ??= pairingOf(field, attacker, target, WEAPON);
  pairings[attacker.id] = pairings[by];
  pairings[by][target.id] = pairings[by][on];
  return pairings[by][on];
}

function applies(
  position: Position,
  { when, unless }: Pairing['conditional'][number],
  attacker: Fighter,
  target: Fighter,
): boolean {
  return holds(when, position, attacker, target) && !(unless && holds(unless, position, attacker, target));
}

function workOutMatchup(position: Position, attacker: Fighter, target: Fighter, pairing: Pairing): Matchup {
  const failing = pairing.conditional.filter((each) => !applies(position, each, attacker, target));
  return matchupOf(
    position.field,
    attacker,
    pairing,
    failing.map(({ rule }) => rule),
  );
}

/** By target, the weapon's pairings that are worked out already. A caller with many targets fetches them once. */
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
  const { conditional } = pairing;
  let branch = pairing.matchups;
  for (let at = 0; at < conditional.length; at++) {
    if (applies(position, conditional[at], attacker, target)) branch = branch.applies ??= newBranch();
    else branch = branch.fails ??= newBranch();
  }
  branch.matchup ??= workOutMatchup(position, attacker, target, pairing);
  const insight = insightInto(position, attacker, target);
  const attack = attackIn(branch.matchup, Math.max(0, target.defence - insight), waited);
  if (conditional.length === 0) pairing.constant[2 * insight + (waited ? 1 : 0)] = attack;
  return attack;
}

export function attackBy(position: Position, attacker: Fighter, target: Fighter, waited: boolean): Attack {
  const pairing = knownPairings(position, attacker)[target.id] ?? workOutPairing(position, attacker, target);
  const known = pairing.constant[2 * insightInto(position, attacker, target) + (waited ? 1 : 0)];
  return known ?? workOutAttack(position, attacker, target, waited, pairing);
}

/** The same for the ability in one of its slots, whose target may be an ally. */
export function useBy(
  position: Position,
  user: Fighter,
  slot: number,
  target: Fighter,
  waited: boolean,
): Attack {
  const { abilities } = knownPairings(position, user)[target.id] ?? workOutPairing(position, user, target);
  const { stepField } = position;
  abilities[slot] ??= pairingOf(stepField, stepField.fighters[user.id], stepField.fighters[target.id], slot);
  return workOutAttack(position, user, target, waited, abilities[slot]);
}

/** The attack that whoever's turn it is would make by an action with a target. */
export function attackOn(position: Position, action: Action): Attack {
  const { actor, field } = position;
  const slot = slotOf(action);
  return slot === WEAPON
    ? attackBy(position, actor, field.fighters[action], hasWaited(position))
    : useBy(position, actor, slot, field.fighters[targetOf(action)], hasWaited(position));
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

/** Everyone whom an ability is aimed at, whether or not it can take them now. */
export function aimedAt({ field, actor }: Position, slot: number, user: Fighter = actor): readonly Fighter[] {
  const { aim } = field.powers.usable[user.id][slot];
  return aim === 'self' ? [user] : field.sides[aim === 'foes' ? otherSide(user.side) : user.side];
}

/** Whether the present turn may begin to use this ability, given someone to take. With no opponent left, a turn is skipped. */
export function mayUse(position: Position, slot: number): boolean {
  const { actor, made } = position;
  return (
    made === 0 && usesLeft(position, actor.id, slot) !== 0 && standingOn(position, otherSide(actor.side)) > 0
  );
}

/** Whether the present turn's ability can take this fighter, who is one of those that it is aimed at. */
export function mayTake(position: Position, slot: number, target: Fighter): boolean {
  const { actor, made } = position;
  return (
    (target.side === actor.side ? wasStanding(position, target) : isStanding(position, target)) &&
    !(made > 0 && hasNamed(position, actor.id, target.id)) &&
    !useBy(position, actor, slot, target, false).barred
  );
}

function hasAnyToTake(position: Position, slot: number): boolean {
  for (const target of aimedAt(position, slot)) if (mayTake(position, slot, target)) return true;
  return false;
}

export function hasAbilityOnOffer(position: Position): boolean {
  for (let slot = 0; slot < position.field.powers.usable[position.actor.id].length; slot++)
    if (mayUse(position, slot) && hasAnyToTake(position, slot)) return true;
  return false;
}

/** For a turn that is using an ability. */
export function mayNameAnother(position: Position): boolean {
  const { field, actor } = position;
  const slot = slotInUse(position);
  return (
    countNamed(position, actor.id) < field.powers.usable[actor.id][slot].targets &&
    hasAnyToTake(position, slot)
  );
}

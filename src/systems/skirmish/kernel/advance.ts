import type { Slot } from '../field.js';
import type { Fighter } from '../fighter.js';
import { type Action, isUse, WEAPON } from './action.js';
import { WAITING } from './layout.js';
import { clearTest, routResult, sideToTest } from './morale.js';
import { goTo, hasFlag, isAble, type Position } from './position.js';
import { noteStatusesDue, type StepEndListener, settlePowers } from './step-end.js';
import { beginStep } from './step-start.js';
import { hasAbilityOnOffer, hasTarget, mayNameAnother } from './targets.js';
import { clearNamed, slotInUse } from './uses.js';
import { isStalemate, victory } from './verdict.js';

/** A table tells what goes by between one turn and the next. Analysis has none. */
export interface TurnListener extends StepEndListener {
  roundBegins(round: number): void;
  /** Hears of a fighter whose step has come, but who is out, gone or idle. */
  missesTurn(position: Position, fighter: Fighter): void;
  /** Hears of a fighter whose turn has come with nothing to do. True gives it the turn all the same. */
  offersTurn(position: Position, fighter: Fighter): boolean;
}

/** A slot for waiting is a fighter's only if it has waited. */
export function isOwnSlot(position: Position, { fighter, waited }: Slot): boolean {
  return !waited || hasFlag(position, fighter, WAITING);
}

/** Whether a slot of the present step is a turn for its fighter, given something to do. */
export function hasTurnIn(position: Position, slot: Slot): boolean {
  return isOwnSlot(position, slot) && isAble(position, position.field.fighters[slot.fighter]);
}

/** Whether the fighter whose turn it is can still attack in it, or use an ability. */
export function hasActionLeft(position: Position): boolean {
  const { actor, made } = position;
  if (!isAble(position, actor)) return false;
  if (position.field.powers.inUse && slotInUse(position) !== WEAPON) return mayNameAnother(position);
  return (made < actor.attacks && hasTarget(position, actor)) || (made === 0 && hasAbilityOnOffer(position));
}

/** Goes on from an action whose effects have been applied, to the next action or the end of the fight. */
export function advance(position: Position, action: Action, table?: TurnListener): void {
  if (isUse(action)) position.made = 1;
  const isDone = action < 0 || (!isUse(action) && ++position.made === position.actor.attacks);
  if (isDone || !hasActionLeft(position)) nextTurn(position, table);
}

/** Settles the present step. False if the fight is over, or waits on a roll. */
function endStep(position: Position, endsRound: boolean, table?: TurnListener): boolean {
  if (position.testing !== null) clearTest(position, position.testing);
  else if (position.field.powers.inUse && !settlePowers(position, table)) return false;
  beginStep(position);
  position.result = victory(position);
  position.testing = position.result ? null : sideToTest(position);
  position.unsettled = position.testing !== null;
  if (position.unsettled) return false;
  position.result ??=
    routResult(position) ?? (isStalemate(position, position.round + Number(endsRound)) ? 'stalemate' : null);
  return position.result === null;
}

/** Those named for help are remembered until it lands, and foes only for the turn. */
function forgetFoesNamed(position: Position): void {
  const { field, actor } = position;
  const slot = slotInUse(position);
  if (slot !== WEAPON && field.powers.usable[actor.id][slot].aim === 'foes') clearNamed(position, actor.id);
}

/** Moves on to the next fighter who has a turn, unless a roll or the end of the fight comes first. */
export function nextTurn(position: Position, table?: TurnListener): void {
  const { field, cells } = position;
  const { lastRound } = field.inForce;
  const hasPowers = field.powers.inUse;
  // What `changes` was when the present round began, if nobody has had a turn in it.
  let idleSince = -1;
  if (hasPowers) forgetFoesNamed(position);
  position.made = 0;
  let { agenda, at } = position;
  for (;;) {
    const endsRound = at + 1 >= agenda.length;
    if (at >= 0 && at < agenda.length) {
      const { fighter, waited, endsStep } = agenda[at];
      if (waited) cells[field.layout.flags + fighter] &= ~WAITING;
      // The test for a stalemate is put off until the last round that a condition names is over.
      if (endsStep && (position.unsettled || (endsRound && position.round === lastRound))) {
        goTo(position, at);
        if (!endStep(position, endsRound, table)) return;
      }
    }
    if (endsRound) {
      // A GM can play on through a stalemate, but not through rounds in which nothing happens.
      if (position.changes === idleSince && position.round > lastRound) {
        goTo(position, at);
        position.result = 'stalemate';
        return;
      }
      idleSince = position.changes;
      agenda = position.agenda = field.order;
      position.round++;
      table?.roundBegins(position.round);
    }
    at = endsRound ? 0 : at + 1;
    const slot = agenda[at];
    if (!isOwnSlot(position, slot)) continue;
    const fighter = field.fighters[slot.fighter];
    if (hasPowers) noteStatusesDue(position, fighter.id);
    if (!isAble(position, fighter)) {
      table?.missesTurn(position, fighter);
      continue;
    }
    position.at = at;
    position.actor = fighter;
    if (hasTarget(position, fighter) || hasAbilityOnOffer(position) || table?.offersTurn(position, fighter))
      return;
  }
}

import type { Slot } from '../field.js';
import type { Fighter } from '../fighter.js';
import type { Action } from './actions.js';
import { WAITING } from './layout.js';
import { clearTest, routResult, sideToTest } from './morale.js';
import { goTo, hasFlag, isAble, type Position } from './position.js';
import { beginStep } from './step-start.js';
import { hasTarget } from './targets.js';
import { isStalemate, victory } from './verdict.js';

/** A table tells what goes by between one turn and the next. Analysis has none. */
export interface TurnListener {
  roundBegins(round: number): void;
  /** Hears of a fighter whose turn has come with no target. True gives it the turn all the same. */
  offersTurn(position: Position, fighter: Fighter): boolean;
}

/** Whether a slot of the present step is a turn for its fighter, given a target. */
export function hasTurnIn(position: Position, { fighter, waited }: Slot): boolean {
  return (
    (!waited || hasFlag(position, fighter, WAITING)) && isAble(position, position.field.fighters[fighter])
  );
}

/** Whether the fighter whose turn it is can still attack in it. */
export function hasAttackLeft(position: Position): boolean {
  const actor = position.actor;
  return position.made < actor.attacks && isAble(position, actor) && hasTarget(position, actor);
}

/** Goes on from an action whose effects have been applied, to the next action or the end of the fight. */
export function advance(position: Position, action: Action, table?: TurnListener): void {
  if (action < 0 || ++position.made === position.actor.attacks || !hasAttackLeft(position))
    nextTurn(position, table);
}

/** Settles the present step. False if the fight is over, or waits on a test of morale. */
function endStep(position: Position, endsRound: boolean): boolean {
  if (position.testing !== null) clearTest(position, position.testing);
  beginStep(position);
  position.result = victory(position);
  position.testing = position.result ? null : sideToTest(position);
  position.unsettled = position.testing !== null;
  if (position.unsettled) return false;
  position.result ??=
    routResult(position) ?? (isStalemate(position, position.round + Number(endsRound)) ? 'stalemate' : null);
  return position.result === null;
}

/** Moves on to the next fighter who has a turn, unless a test of morale or the end of the fight comes first. */
export function nextTurn(position: Position, table?: TurnListener): void {
  const { field, cells, round: began } = position;
  const { lastRound } = field.inForce;
  position.made = 0;
  for (;;) {
    const { agenda, at, round } = position;
    const endsRound = at + 1 >= agenda.length;
    if (at >= 0 && at < agenda.length) {
      const { fighter, waited, endsStep } = agenda[at];
      if (waited) cells[field.layout.flags + fighter] &= ~WAITING;
      // The test for a stalemate is put off until the last round that a condition names is over.
      const isDue = position.unsettled || (endsRound && round === lastRound);
      if (endsStep && isDue && !endStep(position, endsRound)) return;
    }
    if (endsRound) {
      // A GM can play on through a stalemate, but not through rounds in which nobody has a turn.
      if (round > began && round > lastRound) {
        position.result = 'stalemate';
        return;
      }
      position.agenda = field.order;
      position.round++;
      table?.roundBegins(position.round);
    }
    goTo(position, endsRound ? 0 : at + 1);
    if (!hasTurnIn(position, position.agenda[position.at])) continue;
    const fighter = position.actor;
    if (hasTarget(position, fighter) || table?.offersTurn(position, fighter)) return;
  }
}

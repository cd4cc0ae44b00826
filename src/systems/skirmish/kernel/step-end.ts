import type { Fighter } from '../fighter.js';
import type { ReadyAbility } from '../powers.js';
import { RECOVERY_DIE } from '../statuses.js';
import { WEAPON } from './action.js';
import { give, injure, remove } from './apply.js';
import { NOTHING, type Roll } from './effects.js';
import { STATUSES_DUE } from './layout.js';
import { hasFlag, injuriesOf, isStanding, type Position, standingOn } from './position.js';
import { earlierStatuses, isRecoveryDue, recoveryBit, recoveryNumber, statusesOf } from './statuses.js';
import { clearNamed, countNamed, namedAt, slotUsedBy } from './uses.js';

// At the end of a step, statuses run and then help lands.

/** A table tells of these, each just after it has happened. `injuries` and `statuses` are what the fighter had before. */
export interface StepEndListener {
  statusesRan(position: Position, fighter: Fighter, running: number, injuries: number): void;
  /** For statuses that end with no roll. */
  statusesEnded(position: Position, fighter: Fighter, ended: number): void;
  helpLanded(position: Position, help: Help, injuries: number, statuses: number): void;
}

export interface Help {
  readonly user: Fighter;
  readonly ability: ReadyAbility;
  readonly target: Fighter;
}

/** By `endsOn`: the status stays, or it ends. */
const RECOVERIES: readonly Roll[] = Array.from(
  { length: RECOVERY_DIE + 1 },
  (_, endsOn): Roll => ({
    outcomes: [
      { weight: endsOn - 1, benefits: 0, choices: [NOTHING] },
      { weight: RECOVERY_DIE + 1 - endsOn, benefits: 0, choices: [[{ type: 'recover', amount: 0 }]] },
    ],
    all: RECOVERY_DIE,
  }),
);

/** What the roll that is due needs. */
export function recoveryEndsOn(position: Position): number {
  const { rules, powers } = position.field;
  return rules.statuses[powers.statuses[recoveryBit(position)]].endsOn as number;
}

export function recoveryRoll(position: Position): Roll {
  return RECOVERIES[recoveryEndsOn(position)];
}

/** Call it when a fighter's step has come, whether or not it can act. */
export function noteStatusesDue(position: Position, id: number): void {
  const { powers, layout } = position.field;
  if (!(earlierStatuses(position, id) & (powers.harming | powers.healing | powers.ending))) return;
  position.cells[layout.flags + id] |= STATUSES_DUE;
  position.unsettled = true;
}

/** The statuses that run for a fighter now: those that it had when its step began, and still has. */
function runningFor(position: Position, fighter: Fighter): number {
  if (!hasFlag(position, fighter.id, STATUSES_DUE) || !isStanding(position, fighter)) return 0;
  return earlierStatuses(position, fighter.id) & statusesOf(position, fighter.id);
}

/** False if nobody had any to run. */
function runStatuses(position: Position, table?: StepEndListener): boolean {
  const { rules, powers, fighters } = position.field;
  let hasRun = false;
  for (let id = 0; id < fighters.length; id++) {
    const fighter = fighters[id];
    const running = runningFor(position, fighter);
    if (running === 0) continue;
    hasRun = true;
    let sum = 0;
    for (let bit = 0; running >> bit !== 0; bit++)
      if (running & (1 << bit)) sum += rules.statuses[powers.statuses[bit]].injuries ?? 0;
    const before = injuriesOf(position, id);
    injure(position, fighter, sum);
    table?.statusesRan(position, fighter, running, before);
    const ended = running & powers.ending & ~powers.rolled;
    if (ended === 0 || !isStanding(position, fighter)) continue;
    remove(position, fighter, ended);
    table?.statusesEnded(position, fighter, ended);
  }
  return hasRun;
}

/** The number of the first roll after the one that was last due, or 0. */
function nextRecovery(position: Position): number {
  const { powers, fighters, layout } = position.field;
  for (let id = 0; powers.rolled !== 0 && id < fighters.length; id++) {
    const rolled = runningFor(position, fighters[id]) & powers.rolled;
    for (let bit = 0; rolled >> bit !== 0; bit++)
      if (rolled & (1 << bit) && recoveryNumber(id, bit) > position.cells[layout.recovery])
        return recoveryNumber(id, bit);
  }
  return 0;
}

/** Help goes to one's own side, on which turns are taken in listed order. So this is the order in which it was given. */
function landHelp(position: Position, table?: StepEndListener): void {
  const { powers, fighters } = position.field;
  for (let id = 0; id < fighters.length; id++) {
    const slot = slotUsedBy(position, id);
    if (slot === WEAPON) continue;
    const ability = powers.usable[id][slot];
    for (let at = 0, count = countNamed(position, id); at < count; at++) {
      const target = fighters[namedAt(position, id, at)];
      const injuries = injuriesOf(position, target.id);
      const statuses = statusesOf(position, target.id);
      if (isStanding(position, target)) injure(position, target, -ability.heals);
      remove(position, target, ability.removes);
      give(position, target, ability.gives);
      table?.helpLanded(position, { user: fighters[id], ability, target }, injuries, statuses);
    }
    clearNamed(position, id);
  }
}

function isContested(position: Position): boolean {
  return standingOn(position, 0) > 0 && standingOn(position, 1) > 0;
}

/** False if it has stopped for a roll to end a status. Call it again once that is made. */
export function settlePowers(position: Position, table?: StepEndListener): boolean {
  const hasRun = isRecoveryDue(position) || (isContested(position) && runStatuses(position, table));
  position.cells[position.field.layout.recovery] =
    hasRun && isContested(position) ? nextRecovery(position) : 0;
  if (isRecoveryDue(position)) return false;
  landHelp(position, table);
  return true;
}

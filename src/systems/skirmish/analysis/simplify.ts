import type { Fighter } from '../fighter.js';
import { hasTurnIn } from '../kernel/advance.js';
import { FALLEN, INJURY_IN_STEP, STATUSES_DUE, STILL_COUNTED, WAITING } from '../kernel/layout.js';
import { forgetTests } from '../kernel/morale.js';
import { hasFlag, isStanding, type Position } from '../kernel/position.js';
import { isRecoveryDue, realInjuries, setInjuries, setStatuses, statusesOf } from '../kernel/statuses.js';
import { earlierInjuries } from '../kernel/step-start.js';
import { setSpent } from '../kernel/uses.js';

/** Whether a fighter who has fallen in the present step still has a turn in it. */
function strikesBack(position: Position, id: number): boolean {
  for (let at = position.at; !isRecoveryDue(position); at++) {
    const slot = position.agenda[at];
    if (slot.fighter === id && hasTurnIn(position, slot)) return true;
    if (slot.endsStep) break;
  }
  return false;
}

/** The sides, a bit for each, on which someone may yet give help in this step. Help looks at how the step began. */
function sidesToBeHelped(position: Position): number {
  const { field, agenda, result } = position;
  let sides = 0;
  for (let at = position.at; field.powers.inUse && !result && !isRecoveryDue(position); at++) {
    const { fighter, endsStep } = agenda[at];
    if (field.powers.usable[fighter].some(({ aim }) => aim !== 'foes'))
      sides |= 1 << field.fighters[fighter].side;
    if (endsStep) break;
  }
  return sides;
}

/** The fewest injuries from which conditions can't tell these. */
function levelOf({ stepField }: Position, injuries: number): number {
  let level = 0;
  for (const each of stepField.inForce.injuries) if (each > level && each <= injuries) level = each;
  return level;
}

/** For a fighter who will do no more. One who is `followed` keeps what it takes to the next fight. */
function forgetPowers(position: Position, fighter: Fighter, isFollowed: boolean): void {
  const { powers } = position.field;
  const { id } = fighter;
  const injuries = isFollowed ? realInjuries(position, id) : position.cells[id];
  setStatuses(position, id, isFollowed ? statusesOf(position, id) & (powers.out | powers.dead) : 0);
  setInjuries(position, fighter, injuries);
  if (!isFollowed) setSpent(position, id);
}

function forgetInsights({ field, insights }: Position, { id, side }: Fighter, strikes: boolean): void {
  const place = field.places[id];
  if (field.rules.insight !== 'personal') insights[1 - side][place] = 0;
  else {
    const opponents = field.sides[1 - side];
    for (let at = 0; at < opponents.length; at++) {
      insights[opponents[at].id][place] = 0;
      if (!strikes) insights[id][at] = 0;
    }
  }
}

/**
 * Clears whatever can make no difference to the rest of the fight, so that positions which differ only in that become
 * equal. The dead become merely out, but for the first `followed` fighters. True if a fallen fighter has a turn to come.
 */
export function simplify(position: Position, followed: number): boolean {
  const { field, cells, insights, result } = position;
  const { flags, size } = field.layout;
  const helped = sidesToBeHelped(position);
  let isAnyStriking = false;
  for (let id = 0; id < field.fighters.length; id++) {
    const fighter = field.fighters[id];
    const stands = isStanding(position, fighter);
    if (field.powers.inUse && result) forgetPowers(position, fighter, id < followed);
    if (stands && cells[flags + id] < INJURY_IN_STEP && !(cells[flags + id] & FALLEN)) continue;
    const strikes = !stands && hasFlag(position, id, FALLEN) && strikesBack(position, id);
    const mayBeHelped =
      (helped & (1 << fighter.side)) !== 0 && (stands || hasFlag(position, id, STILL_COUNTED));
    const earlier = earlierInjuries(position, id);
    if (!stands && id >= followed && cells[id] > fighter.endurance) cells[id] = fighter.endurance;
    if (stands || strikes || mayBeHelped) {
      const level = levelOf(position, earlier);
      const read = mayBeHelped ? earlier : level === levelOf(position, cells[id]) ? cells[id] : level;
      const kept = WAITING | (stands ? STATUSES_DUE : mayBeHelped ? STILL_COUNTED : 0);
      cells[flags + id] =
        (cells[flags + id] & kept) |
        (strikes ? FALLEN : 0) |
        (Math.max(0, cells[id] - read) * INJURY_IN_STEP);
    } else {
      cells[flags + id] = 0;
      if (field.powers.inUse) forgetPowers(position, fighter, id < followed);
    }
    if (stands) continue;
    isAnyStriking ||= strikes;
    if (insights.length > 0) forgetInsights(position, fighter, strikes);
  }
  if (result) {
    forgetTests(position);
    for (let cell = flags; cell < size; cell++) cells[cell] = 0;
  }
  return isAnyStriking;
}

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
  for (let at = position.at; !result && !isRecoveryDue(position); at++) {
    const { fighter, endsStep } = agenda[at];
    for (const { aim } of field.powers.usable[fighter])
      if (aim !== 'foes') sides |= 1 << field.fighters[fighter].side;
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

/** Keeps only those of a fighter's flags that something will yet read. True if it has fallen, and has a turn to come. */
function simplifyFlags(position: Position, fighter: Fighter, counted: number, isHelped: boolean): boolean {
  const { field, cells } = position;
  const { id } = fighter;
  const stands = isStanding(position, fighter);
  const strikes = !stands && hasFlag(position, id, FALLEN) && strikesBack(position, id);
  const mayBeHelped = isHelped && (stands || hasFlag(position, id, STILL_COUNTED));
  const earlier = earlierInjuries(position, id);
  const level = levelOf(position, earlier);
  const read = mayBeHelped ? earlier : level === levelOf(position, counted) ? counted : level;
  const kept = WAITING | (stands ? STATUSES_DUE : mayBeHelped ? STILL_COUNTED : 0);
  const flags = (cells[field.layout.flags + id] & kept) | (strikes ? FALLEN : 0);
  cells[field.layout.flags + id] =
    stands || strikes || mayBeHelped ? flags | (Math.max(0, counted - read) * INJURY_IN_STEP) : 0;
  return strikes;
}

/**
 * Clears whatever can make no difference to the rest of the fight, so that positions which differ only in that become
 * equal. The dead become merely out, but for the first `followed` fighters. True if a fallen fighter has a turn to come.
 */
export function simplify(position: Position, followed: number): boolean {
  const { field, cells, insights, result } = position;
  const { fighters, powers } = field;
  const { flags, size } = field.layout;
  const helped = powers.inUse ? sidesToBeHelped(position) : 0;
  let isAnyStriking = false;
  if (result) {
    forgetTests(position);
    for (let cell = flags; cell < size; cell++) cells[cell] = 0;
  }
  for (let id = 0; id < fighters.length; id++) {
    const fighter = fighters[id];
    const counted = id < followed ? cells[id] : Math.min(cells[id], fighter.endurance);
    const strikes =
      cells[flags + id] !== 0 &&
      simplifyFlags(position, fighter, counted, (helped & (1 << fighter.side)) !== 0);
    cells[id] = counted;
    const stands = counted < fighter.endurance && fighter.left === null;
    if (powers.inUse && (result || (!stands && cells[flags + id] === 0)))
      forgetPowers(position, fighter, id < followed);
    if (!stands && insights.length > 0) forgetInsights(position, fighter, strikes);
    isAnyStriking ||= strikes;
  }
  return isAnyStriking;
}

import { hasTurnIn } from '../kernel/advance.js';
import { EARLIER_INJURIES, FALLEN, WAITING } from '../kernel/layout.js';
import { forgetTests } from '../kernel/morale.js';
import { hasFlag, isStanding, type Position } from '../kernel/position.js';
import { earlierInjuries } from '../kernel/step-start.js';

/** Whether a fighter who has fallen in the present step still has a turn in it. */
function strikesBack(position: Position, id: number): boolean {
  for (let at = position.at; ; at++) {
    const slot = position.agenda[at];
    if (slot.fighter === id && hasTurnIn(position, slot)) return true;
    if (slot.endsStep) return false;
  }
}

/**
 * Clears whatever can make no difference to the rest of the fight, so that positions which differ only in that become
 * equal. The dead become merely out, but for the first `followed` fighters. True if a fallen fighter has a turn to come.
 */
export function simplify(position: Position, followed: number): boolean {
  const { field, stepField, cells, insights, result } = position;
  const { flags, size } = field.layout;
  const isPersonal = field.rules.insight === 'personal';
  const levels = stepField.inForce.injuries;
  let isAnyStriking = false;
  for (let id = 0; id < field.fighters.length; id++) {
    const fighter = field.fighters[id];
    const stands = isStanding(position, fighter);
    if (stands && cells[flags + id] <= WAITING) continue;
    const strikes = !stands && hasFlag(position, id, FALLEN) && strikesBack(position, id);
    if (stands || strikes) {
      let level = 0;
      for (const each of levels) if (each > level && each <= earlierInjuries(position, id)) level = each;
      cells[flags + id] = (cells[flags + id] & WAITING) | (strikes ? FALLEN : 0) | (level * EARLIER_INJURIES);
    } else cells[flags + id] = 0;
    if (stands) continue;
    isAnyStriking ||= strikes;
    if (id >= followed && cells[id] > fighter.endurance) cells[id] = fighter.endurance;
    if (insights.length === 0) continue;
    const place = field.places[id];
    if (!isPersonal) insights[1 - fighter.side][place] = 0;
    else {
      const opponents = field.sides[1 - fighter.side];
      for (let at = 0; at < opponents.length; at++) {
        insights[opponents[at].id][place] = 0;
        if (!strikes) insights[id][at] = 0;
      }
    }
  }
  if (result) {
    forgetTests(position);
    for (let cell = flags; cell < size; cell++) cells[cell] = 0;
  }
  return isAnyStriking;
}

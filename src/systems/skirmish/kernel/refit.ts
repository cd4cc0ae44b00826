import type { Field } from '../field.js';
import { WEAPON } from './action.js';
import { blankPosition, copyScalars, countStanding, type Position } from './position.js';
import { earlierStatuses, realInjuries, setInjuries, setStatuses, statusesOf } from './statuses.js';
import { addNamed, countNamed, namedAt, setSpent, slotInUse, slotUsedBy, spentBy } from './uses.js';

// Moves a position to a field that a table has changed.

/** An ability goes by its name, since a changed sheet may have it in another slot, or not at all. */
function copyNamed(copy: Position, position: Position, id: number): void {
  const used = position.field.powers.usable[id][slotUsedBy(position, id)];
  const slot = copy.field.powers.usable[id].findIndex(
    ({ name, aim }) => name === used.name && aim === used.aim,
  );
  const room = slot < 0 ? 0 : copy.field.powers.usable[id][slot].targets;
  for (let at = 0; at < Math.min(room, countNamed(position, id)); at++)
    addNamed(copy, id, slot, namedAt(position, id, at));
}

/** A copy for one move, on a field whose fighters have changed or grown in number. Newcomers are unhurt. */
export function copyOnto(field: Field, position: Position): Position {
  const copy = copyScalars(blankPosition(field), position);
  const [was, now] = [position.field.layout, field.layout];
  const { length } = position.field.fighters;
  for (let id = 0; id < length; id++) {
    setStatuses(copy, id, statusesOf(position, id), earlierStatuses(position, id));
    setInjuries(copy, field.fighters[id], realInjuries(position, id));
    setSpent(copy, id, spentBy(position, id));
    if (slotUsedBy(position, id) !== WEAPON) copyNamed(copy, position, id);
  }
  // An ability takes the whole turn, even if it is then struck from the sheet.
  if (slotInUse(position) !== WEAPON && slotInUse(copy) === WEAPON) copy.made = copy.actor.attacks;
  copy.cells.set(position.cells.subarray(was.flags, was.flags + length), now.flags);
  copy.cells.set(position.cells.subarray(was.strength, was.allies + 2 * was.allyRoom), now.strength);
  countStanding(copy);
  // Every past position is kept, so the rows are shared unless newcomers make them longer.
  copy.insights =
    field.fighters.length === length && !position.pairings
      ? position.insights
      : copy.insights.map((zeros, holder) => {
          const row = position.insights[holder];
          if (!row?.some(Boolean)) return zeros;
          return row.length === zeros.length ? row : zeros.map((_, place) => row[place] ?? 0);
        });
  if (copy.agenda !== field.order && JSON.stringify(copy.agenda) === JSON.stringify(field.order))
    copy.agenda = field.order;
  return copy;
}

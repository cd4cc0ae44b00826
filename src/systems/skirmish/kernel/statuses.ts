import type { Field } from '../field.js';
import type { Fighter } from '../fighter.js';

// The statuses that a position's fighters have. See `powers.ts` for the bits.

/** All that is needed of a position. */
interface Cells {
  readonly field: Field;
  readonly cells: Uint16Array;
}

function maskAt({ field, cells }: Cells, first: number, id: number): number {
  return field.powers.statuses.length === 0 ? 0 : cells[first + 2 * id] | (cells[first + 2 * id + 1] << 16);
}

function setMask({ field, cells }: Cells, first: number, id: number, mask: number): void {
  if (field.powers.statuses.length === 0) return;
  cells[first + 2 * id] = mask;
  cells[first + 2 * id + 1] = mask >> 16;
}

export function statusesOf(position: Cells, id: number): number {
  return maskAt(position, position.field.layout.statuses, id);
}

/** Those that it had when the present step began, which are the ones that conditions read. */
export function earlierStatuses(position: Cells, id: number): number {
  return statusesOf(position, id) ^ maskAt(position, position.field.layout.changedStatuses, id);
}

export function setStatuses(position: Cells, id: number, now: number, earlier: number = now): void {
  const { statuses, changedStatuses } = position.field.layout;
  setMask(position, statuses, id, now);
  setMask(position, changedStatuses, id, now ^ earlier);
}

export function isIdle(position: Cells, id: number): boolean {
  const { idle } = position.field.powers;
  return idle !== 0 && (earlierStatuses(position, id) & idle) !== 0;
}

/** The injuries that a fighter counts as having because of these statuses: enough to be out or dead, or else 0. */
export function injuriesCounted({ field }: Cells, { endurance }: Fighter, statuses: number): number {
  return statuses & field.powers.dead ? endurance + 1 : statuses & field.powers.out ? endurance : 0;
}

/** Unlike `injuriesOf`, this counts nothing for a status that has the fighter out or dead. */
export function realInjuries(position: Cells, id: number): number {
  const { powers, layout } = position.field;
  return position.cells[
    statusesOf(position, id) & (powers.out | powers.dead) ? layout.realInjuries + id : id
  ];
}

/** Sets a fighter's real injuries, once its statuses are set. Call `countStanding` afterwards. */
export function setInjuries(position: Cells, fighter: Fighter, injuries: number): void {
  const { field, cells } = position;
  const counted = injuriesCounted(position, fighter, statusesOf(position, fighter.id));
  cells[fighter.id] = Math.max(injuries, counted);
  if (field.powers.out | field.powers.dead)
    cells[field.layout.realInjuries + fighter.id] = counted > 0 ? injuries : 0;
}

/** A roll to be rid of a status is numbered from 1, in the order in which they are made. */
const STATUS_BITS = 5;

export function recoveryNumber(id: number, bit: number): number {
  return 1 + ((id << STATUS_BITS) | bit);
}

export function isRecoveryDue({ field, cells }: Cells): boolean {
  return cells[field.layout.recovery] !== 0;
}

/** Of the roll that is due: whose it is, and the bit of the status. */
export function recoverer({ field, cells }: Cells): Fighter {
  return field.fighters[(cells[field.layout.recovery] - 1) >> STATUS_BITS];
}

export function recoveryBit({ field, cells }: Cells): number {
  return (cells[field.layout.recovery] - 1) & ((1 << STATUS_BITS) - 1);
}

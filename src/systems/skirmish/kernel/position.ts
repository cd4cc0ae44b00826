import { otherSide, type Result, SIDES, type Side } from '../../../core/step.js';
import type { Field, Slot } from '../field.js';
import type { Fighter } from '../fighter.js';
import { even, FALLEN } from './layout.js';
import type { Pairing } from './pairing.js';
import { isIdle } from './statuses.js';

/**
 * A fight before an action, or at its end. The kernel changes a position in place, so a caller that must keep one
 * works on a copy. The position in a game's state is never changed.
 */
export interface Position {
  readonly field: Field;
  /** The field as conditions read it. It differs from `field` only for the rest of a step in which someone changed weapon. */
  stepField: Field;
  /** This round's slots, of which `at` is the present one. A change to the field reorders only later rounds. */
  agenda: readonly Slot[];
  at: number;
  /** The fighter of that slot. `goTo` sets the two together. */
  actor: Fighter;
  /** The rounds begun. */
  round: number;
  /** The attacks already made in the present turn. It is 1 once an ability is in use, however many that has taken. */
  made: number;
  /** The bits of `morale.ts`. */
  morale: number;
  /** The side whose test of morale is to be rolled now. */
  testing: Side | null;
  /** Something has happened that the end of this step must take account of. */
  unsettled: boolean;
  /** The GM has chosen to go on through a stalemate. */
  playingOn: boolean;
  result: Result | null;
  /** Counts changes to the wounds, so that a caller can tell whether a turn made any. */
  changes: number;
  /** See `layout.ts`. */
  readonly cells: Uint16Array;
  /** By holder, and then by the target's place on its side. Empty if the rules have no insight. */
  insights: readonly Uint16Array[];
  /** Only a working copy has these. They are by attacker and then by target, and filled in as needed. */
  readonly pairings: Pairing[][] | null;
}

/** For each holder of insights, the number of its opponents. An insight belongs to the fighter who won it, or to its side. */
function rowLengths({ rules, fighters, sides }: Field): number[] {
  if (rules.insight === 'off') return [];
  const holders = rules.insight === 'shared' ? SIDES : fighters.map(({ side }) => side);
  return holders.map((side) => sides[otherSide(side)].length);
}

/** Every position is made here, so that all have one shape for the compiler. */
function positionOf(
  field: Field,
  cells: Uint16Array,
  insights: readonly Uint16Array[],
  pairings: Position['pairings'],
): Position {
  return {
    field,
    stepField: field,
    agenda: [],
    at: 0,
    actor: field.fighters[0],
    round: 0,
    made: 0,
    morale: 0,
    testing: null,
    unsettled: false,
    playingOn: false,
    result: null,
    changes: 0,
    cells,
    insights,
    pairings,
  };
}

/** All but the typed arrays. */
export function copyScalars(to: Position, from: Position): Position {
  to.stepField = from.stepField;
  to.agenda = from.agenda;
  to.at = from.at;
  to.actor = to.field.fighters[from.actor.id];
  to.round = from.round;
  to.made = from.made;
  to.morale = from.morale;
  to.testing = from.testing;
  to.unsettled = from.unsettled;
  to.playingOn = from.playingOn;
  to.result = from.result;
  to.changes = from.changes;
  return to;
}

/** Before the first round, with nobody counted as standing yet. */
export function blankPosition(field: Field): Position {
  const lengths = rowLengths(field);
  const zeros = new Map(
    lengths.length > 0 ? field.sides.map(({ length }) => [length, new Uint16Array(length)]) : [],
  );
  const insights = lengths.map((length) => zeros.get(length) as Uint16Array);
  return positionOf(field, new Uint16Array(field.layout.size), insights, null);
}

/** A copy for one move at a table, where every past position is kept. It shares the rows of insights until one changes. */
export function copyOf(position: Position, cells: Uint16Array = position.cells.slice()): Position {
  return copyScalars(positionOf(position.field, cells, position.insights, null), position);
}

/** The cells of a working copy. */
export function workingLength(field: Field): number {
  return even(rowLengths(field).reduce((sum, length) => sum + length, field.layout.size));
}

/**
 * A copy to play on again and again. Its insights lie at the end of its cells, so that the one array is all its numbers.
 * It keeps the attacks that it works out, and shares those with any working copy that is made from it.
 */
export function workingCopy(
  position: Position,
  cells: Uint16Array = new Uint16Array(workingLength(position.field)),
): Position {
  const { field } = position;
  let end = field.layout.size;
  const insights = position.insights.map(({ length }) => {
    end += length;
    return cells.subarray(end - length, end);
  });
  const copy = positionOf(field, cells, insights, position.pairings ?? field.fighters.map(() => []));
  restore(copy, position);
  return copy;
}

/** Makes a working copy the same as another position of its fight. */
export function restore(working: Position, from: Position): void {
  copyScalars(working, from);
  working.cells.set(from.cells);
  if (from.pairings) return;
  for (let holder = 0; holder < from.insights.length; holder++)
    working.insights[holder].set(from.insights[holder]);
}

export function goTo(position: Position, at: number): void {
  position.at = at;
  position.actor = position.field.fighters[position.agenda[at].fighter];
}

export function hasWaited({ agenda, at }: Position): boolean {
  return agenda[at].waited;
}

/** One who is out or dead by a status counts as having the injuries that would make it so. */
export function injuriesOf({ cells }: Position, id: number): number {
  return cells[id];
}

/** By fighter. */
export function allInjuries(position: Position): number[] {
  return position.field.fighters.map(({ id }) => injuriesOf(position, id));
}

export function hasFlag({ field, cells }: Position, id: number, flag: number): boolean {
  return (cells[field.layout.flags + id] & flag) !== 0;
}

export function isStanding({ cells }: Position, { id, endurance, left }: Fighter): boolean {
  return cells[id] < endurance && left === null;
}

/** Whether a fighter is in a state to take a turn in the present step. */
export function isAble(position: Position, fighter: Fighter): boolean {
  const isThere =
    isStanding(position, fighter) || (fighter.left === null && hasFlag(position, fighter.id, FALLEN));
  return isThere && !isIdle(position, fighter.id);
}

export function standingOn({ field, cells }: Position, side: Side): number {
  return cells[field.layout.standing + side];
}

/** Brings `standingOn` up to date, after injuries have been set directly. */
export function countStanding(position: Position): void {
  const { field, cells } = position;
  cells[field.layout.standing] = cells[field.layout.standing + 1] = 0;
  for (const fighter of field.fighters)
    if (isStanding(position, fighter)) cells[field.layout.standing + fighter.side]++;
}

/** By each opponent's place on its side, this fighter's insights into it. Null if the rules have no insight. */
export function insightsOf({ field, insights }: Position, { id }: Fighter): Uint16Array | null {
  return insights.length === 0 ? null : insights[field.holders[id]];
}

export function insightInto(position: Position, attacker: Fighter, target: Fighter): number {
  return insightsOf(position, attacker)?.[position.field.places[target.id]] ?? 0;
}

function swap(list: Uint16Array, one: number, another: number): void {
  const held = list[one];
  list[one] = list[another];
  list[another] = held;
}

/** Gives each of two alike fighters all that has happened to the other. Neither may hold an insight of its own, or have abilities to use. */
export function tradePlaces({ field, cells, insights }: Position, one: number, another: number): void {
  const { layout, places } = field;
  swap(cells, layout.flags + one, layout.flags + another);
  swap(cells, one, another);
  if (field.powers.out | field.powers.dead)
    swap(cells, layout.realInjuries + one, layout.realInjuries + another);
  for (let half = 0; half < 2 && field.powers.statuses.length > 0; half++) {
    swap(cells, layout.statuses + 2 * one + half, layout.statuses + 2 * another + half);
    swap(cells, layout.changedStatuses + 2 * one + half, layout.changedStatuses + 2 * another + half);
  }
  if (insights.length === 0) return;
  const opponents = field.sides[otherSide(field.fighters[one].side)];
  const holders = field.rules.insight === 'shared' ? 1 : opponents.length;
  for (let at = 0; at < holders; at++)
    swap(insights[field.holders[opponents[at].id]], places[one], places[another]);
}

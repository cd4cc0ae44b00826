import type { Powers } from '../powers.js';

// Where a position keeps its numbers in its one typed array.
//
// The first part is the wounds: what the fight has done to the fighters. The second is bookkeeping for the turn order and
// for conditions. The exact odds index the two apart, and read them as 32-bit words, so each has an even length.
//
// The array begins with each fighter's injuries, at its id. One more than its endurance is dead, and no blow deals more.
// A fight has cells for abilities and statuses only if it uses them. A set of statuses takes two cells.

export interface Layout {
  /** By side, how many are standing. */
  readonly standing: number;
  /** By fighter, the statuses that it has. */
  readonly statuses: number;
  /** By fighter, its real injuries while a status has it out or dead. */
  readonly realInjuries: number;
  /** Each fighter's first cell of these: by slot, the uses that are gone. */
  readonly spent: readonly number[];
  /** By fighter, the bits below. The bookkeeping begins here. */
  readonly flags: number;
  /** By fighter, the statuses that it has gained or lost in this step. */
  readonly changedStatuses: number;
  /** By side, those who were standing when they joined the fight. Only a side with a morale counts them. */
  readonly strength: number;
  /** The roll that is due to end a status, or 0. See `recoveryNumber`. */
  readonly recovery: number;
  /** By side, the largest `outnumbering` that held for it when the step began. */
  readonly outnumbering: number;
  /** By label of `InForce.allyLabels` and then by side, how many had it and were standing when the step began, up to 2. */
  readonly allies: number;
  /** The labels that there is room for. It never shrinks, since a step may go on reading those of an earlier field. */
  readonly allyRoom: number;
  /** Each fighter's first cell of these: the slot of the ability that it is using, and the ids that it has named, each plus one. */
  readonly using: readonly number[];
  readonly size: number;
}

/** It has waited, and its later turn is not over. */
export const WAITING = 1;
/** It went down or left in this step. One who was put out still takes its turn in the step. */
export const FALLEN = 2;
/** It was put out in this step, and conditions count it as standing until the step ends. */
export const STILL_COUNTED = 4;
/** Its statuses are to run when this step ends. */
export const STATUSES_DUE = 8;
/** The bits from this one up count the injuries that it has taken in this step, if anything asks. */
export const INJURY_IN_STEP = 16;

export function even(length: number): number {
  return length + (length % 2);
}

/** Where each fighter's run of cells begins, and at the last where they all end. */
function runsFrom(first: number, lengths: readonly number[]): number[] {
  const starts = [first];
  for (let id = 0; id < lengths.length; id++) starts.push(starts[id] + lengths[id]);
  return starts;
}

export function layoutOf(fighters: number, allyRoom: number, powers: Powers): Layout {
  const usable = powers.all.length > 0 ? powers.usable : [];
  const statusCells = powers.statuses.length > 0 ? 2 * fighters : 0;
  const statuses = fighters + 2;
  const realInjuries = statuses + statusCells;
  const spent = runsFrom(
    realInjuries + (powers.out | powers.dead ? fighters : 0),
    usable.map(({ length }) => length),
  );
  const flags = even(spent[usable.length]);
  const strength = flags + fighters + statusCells;
  const allies = strength + 5;
  const using = runsFrom(
    allies + 2 * allyRoom,
    usable.map((own) => Math.max(0, ...own.map(({ targets }) => 1 + targets))),
  );
  return {
    standing: fighters,
    statuses,
    realInjuries,
    spent,
    flags,
    changedStatuses: flags + fighters,
    strength,
    recovery: strength + 2,
    outnumbering: strength + 3,
    allies,
    allyRoom,
    using,
    size: even(using[usable.length]),
  };
}

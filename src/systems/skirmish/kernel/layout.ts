// Where a position keeps its numbers in its one typed array.
//
// The first part is the wounds: what the fight has done to the fighters. The second is bookkeeping for the turn order and
// for conditions. The exact odds index the two apart, and read them as 32-bit words, so each has an even length.
//
// The array begins with each fighter's injuries, at its id. One more than its endurance is dead, and no blow deals more.

export interface Layout {
  /** By side, how many are standing. */
  readonly standing: number;
  /** By fighter, the bits below. The bookkeeping begins here. */
  readonly flags: number;
  /** By side, those who were standing when they joined the fight. Only a side with a morale counts them. */
  readonly strength: number;
  /** By side, the largest `outnumbering` that held for it when the step began. */
  readonly outnumbering: number;
  /** By label of `InForce.allyLabels` and then by side, how many had it and were standing when the step began, up to 2. */
  readonly allies: number;
  readonly size: number;
}

/** It has waited, and its later turn is not over. */
export const WAITING = 1;
/** It went down or left in this step. One who was put out still takes its turn in the step. */
export const FALLEN = 2;
/** It was put out in this step, and conditions count it as standing until the step ends. */
export const STILL_COUNTED = 4;
/** The bits from this one up hold its injuries when the step began, if any condition reads injuries. */
export const EARLIER_INJURIES = 8;

export function even(length: number): number {
  return length + (length % 2);
}

export function layoutOf(fighters: number, allyLabels: number): Layout {
  const flags = even(fighters + 2);
  const strength = flags + fighters;
  const allies = strength + 4;
  return {
    standing: fighters,
    flags,
    strength,
    outnumbering: strength + 2,
    allies,
    size: even(allies + 2 * allyLabels),
  };
}

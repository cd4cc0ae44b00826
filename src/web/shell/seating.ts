import type { Seat } from '../../table/seats.js';

/** By old seat, the new seat that its link is to play, or null to watch. */
export type Seating = readonly (number | null)[];

export interface NewSeat extends Seat {
  /** Whoever plays it would see numbers that the GM has hidden. */
  readonly hidden: boolean;
}

/** A first guess for the GM to correct: each plays their namesake, or else the next free seat on their own side. */
export function guessSeating(before: readonly Seat[], after: readonly NewSeat[]): Seating {
  const seating = before.map(({ name }) =>
    after.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()),
  );
  for (const [seat, { side }] of before.entries()) {
    if (seating[seat] < 0)
      seating[seat] = after.findIndex(
        (free, next) => free.side === side && !free.hidden && !seating.includes(next),
      );
  }
  return seating.map((next) => (next < 0 ? null : next));
}

/** One change to a position. Only `apply` makes it. */
export interface Effect {
  /**
   * `injure` gives the target injuries, or with a minus heals it. `insight` lowers its defence against the actor. `wait`
   * puts the actor's turn off, and `rout` makes the side that is testing its morale flee.
   */
  readonly type: 'injure' | 'insight' | 'wait' | 'rout';
  readonly amount: number;
}

export const NOTHING: readonly Effect[] = [];

/** The rolls that come to the same thing. */
export interface RollOutcome {
  readonly weight: number;
  /** For an attack, `MISS` or the fewest benefits that any of these rolls gives. */
  readonly benefits: number;
  /** The roller picks one of these. After a hit, the index is the number of insights taken. */
  readonly choices: readonly (readonly Effect[])[];
}

/** All that an action can lead to. One that needs no dice has a single outcome. */
export interface Roll {
  readonly outcomes: readonly RollOutcome[];
  /** The sum of their weights. */
  readonly all: number;
}

export function injuriesIn(effects: readonly Effect[]): number {
  let injuries = 0;
  for (const { type, amount } of effects) if (type === 'injure') injuries += amount;
  return injuries;
}

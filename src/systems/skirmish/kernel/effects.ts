/** One change to a position. Only `apply` makes it. */
export interface Effect {
  /**
   * - `injure` gives the target injuries, or with a minus heals it. `insight` lowers its defence against the actor.
   * - `give` and `remove` change its statuses, if it is still standing. Their amount is a set of statuses.
   * - `use` names it for the ability in that slot, and spends a use if it is the first to be named.
   * - `wait` puts the actor's turn off. `rout` and `recover` are what comes of the test of morale, or the roll to end a
   *   status, that is due.
   */
  readonly type: 'injure' | 'insight' | 'give' | 'remove' | 'use' | 'wait' | 'rout' | 'recover';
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

export function areSame(one: readonly Effect[], another: readonly Effect[]): boolean {
  return (
    one.length === another.length &&
    one.every(({ type, amount }, at) => type === another[at].type && amount === another[at].amount)
  );
}

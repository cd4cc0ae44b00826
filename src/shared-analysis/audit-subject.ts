import type { Pair, Side } from '../core/step.js';
import type { Odds } from './report.js';

/** What an audit asks of a system. Both sides play optimally throughout. */
export interface Subject {
  readonly odds: Odds;
  /** The two sides face the same choices with the same chances, so what is found for one holds for the other. */
  readonly mirrored: boolean;
  /** By side, each choice that it has, and its share of that side's decisions. */
  readonly shares: Pair<ReadonlyMap<string, number>>;
  /** Bounds on the score when one side is denied these choices; null if that could leave it none. */
  denied(side: Side, names: readonly string[]): Pair<number> | null;
  /** Bounds on the score if the sides trade places. */
  swapped(): Pair<number>;
  /** In a skirmish: the score when the first side always strikes first, and when it always strikes last. */
  striking?(): Pair<number>;
  title(name: string): string;
  /** Whether it is made along with another choice, so that it crowds out none. */
  accompanies(name: string): boolean;
  /** Why a choice is no use, if the rules alone show it. */
  whyUseless(name: string, side: Side): string | null;
}

/** Whether two sides differ in nothing but their words. */
export function areAlike(sides: Pair<object>): boolean {
  const words = ['name', 'stakes', 'statName', 'members', 'hidden'];
  const [first, second] = sides.map((side) =>
    JSON.stringify(side, (key, value) => (words.includes(key) ? undefined : value)),
  );
  return first === second;
}

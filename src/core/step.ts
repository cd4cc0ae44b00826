import type { Dice } from './dice.js';
import { TiltyardError } from './errors.js';

export type Side = 0 | 1;
export type Pair<T> = readonly [T, T];
export type Result = 'first' | 'second' | 'draw' | 'stalemate';

export const SIDES: Pair<Side> = [0, 1];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function bySide<T>(make: (side: Side) => T): [T, T] {
  return [make(0), make(1)];
}

export function withSide<T>(pair: Pair<T>, side: Side, value: T): Pair<T> {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

export function winFor(side: Side): Result {
  return side === 0 ? 'first' : 'second';
}

export interface MenuEntry<C> {
  readonly choice: C;
  /** Offered at a table, and left out of odds. */
  readonly tableOnly: boolean;
}

/** Everything that one side may do now. Nothing else is legal. */
export interface Menu<C> {
  readonly side: Side;
  readonly entries: readonly MenuEntry<C>[];
  offers(choice: C): boolean;
}

export interface Outcome<S, E> {
  readonly state: S;
  readonly events: readonly E[];
}

/** What a conflict needs next. Two menus are answered in secret, and revealed together. */
export type Step<S, C, E> =
  | { readonly kind: 'over'; readonly result: Result }
  | { readonly kind: 'roll'; readonly dice: Dice; resolve(faces: readonly number[]): Outcome<S, E> }
  | {
      readonly kind: 'choose';
      readonly menus: readonly Menu<C>[];
      resolve(picks: readonly C[]): Outcome<S, E>;
    };

/** One term of a sum that is shown to the players. */
export interface Term {
  readonly value: number;
  readonly label: string;
  /** The side (wager) or fighter (skirmish) whose number this is; null if it comes from the rules. */
  readonly owner: number | null;
}

export function sameChoice(one: object, another: object): boolean {
  const fields = Object.entries(one);
  return (
    fields.length === Object.keys(another).length &&
    fields.every(([key, value]) => Reflect.get(another, key) === value)
  );
}

export function menuOf<C extends object>(side: Side, entries: readonly MenuEntry<C>[]): Menu<C> {
  return { side, entries, offers: (choice: C) => entries.some((entry) => sameChoice(entry.choice, choice)) };
}

/** Refuses picks that are not one from each menu. `whyNot` only words the refusal. */
export function requirePicks<C extends object>(
  menus: readonly Menu<C>[],
  picks: readonly C[],
  whyNot: (menu: Menu<C>, choice: C) => string,
): void {
  if (picks.length !== menus.length) {
    throw new TiltyardError('illegal-choice', `This step takes ${menus.length} picks, not ${picks.length}.`);
  }
  menus.forEach((menu, index) => {
    if (!menu.offers(picks[index])) throw new TiltyardError('illegal-choice', whyNot(menu, picks[index]));
  });
}

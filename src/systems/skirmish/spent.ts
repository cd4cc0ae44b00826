import { spaced } from '../../core/words.js';
import { type Abilities, abilitiesOf, type SheetAbility, type Spent } from './abilities.js';

// Uses that were spent before a fight, perhaps under other rules or with another sheet.

export function spentOn(spent: Spent | undefined, name: string): number {
  return spent && Object.hasOwn(spent, name) ? spent[name] : 0;
}

/** The owner with these counts as its `spent`, which is left out if they are all 0. */
export function withSpent<T extends object>(owner: T, counts: Spent | undefined): T & { spent?: Spent } {
  const { spent: _, ...rest } = owner as T & { spent?: Spent };
  const gone = Object.entries(counts ?? {}).filter(([, count]) => count > 0);
  return { ...(rest as T), ...(gone.length > 0 && { spent: Object.fromEntries(gone) }) };
}

/** As much of `spent` as a fighter with these abilities can start a fight with. Undefined if that is nothing. */
export function spentWithin(
  abilities: Abilities,
  own: readonly SheetAbility[],
  spent: Spent | undefined,
): Spent | undefined {
  const counts = abilitiesOf(abilities, own).map(({ name, uses = 0 }) => [
    name,
    Math.min(uses, spentOn(spent, name)),
  ]);
  return withSpent({}, Object.fromEntries(counts)).spent;
}

/** What a fighter in a view has spent. */
export function spentOf(
  abilities: readonly { name: string; uses: number | null; left: number | null }[],
): Spent {
  return Object.fromEntries(abilities.map(({ name, uses, left }) => [name, (uses ?? 0) - (left ?? 0)]));
}

export interface Uses {
  readonly name: string;
  /** Null for an ability that the sheet lacks, such as one that a fight's rules gave to everyone. */
  readonly uses: number | null;
  readonly spent: number;
}

/** A sheet's abilities that have a limit, and then any other of which a use is spent. */
export function usesOf(abilities: Abilities, own: readonly SheetAbility[], spent: Spent = {}): Uses[] {
  const all = abilitiesOf(abilities, own);
  const others = Object.keys(spent).filter((name) => !all.some((each) => each.name === name));
  return [
    ...all.flatMap(({ name, uses }) =>
      uses ? { name, uses, spent: Math.min(uses, spentOn(spent, name)) } : [],
    ),
    ...others.map((name) => ({ name, uses: null, spent: spent[name] })),
  ];
}

/** "cure: 1 of 2 left" */
export function describeUsesHeld({ name, uses, spent }: Uses): string {
  return `${spaced(name)}: ${uses === null ? `${spent} spent` : `${uses - spent} of ${uses} left`}`;
}

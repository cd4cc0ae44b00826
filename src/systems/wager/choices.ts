import { type Menu, type MenuEntry, otherSide, type Pair, type Side, sameChoice } from '../../core/step.js';
import { ALL_IN, RAISES, type WagerRules } from './options.js';
import type { WagerChoice } from './setup.js';

export function leastBet(rules: WagerRules, pile: number): number {
  return Math.min(rules.minBet, pile);
}

export function largestBet(rules: WagerRules, pile: number): number {
  return Math.min(rules.maxBet ?? pile, pile);
}

export function mayGoAllIn(rules: WagerRules, pile: number, opposingPile: number): boolean {
  return rules.allIn === 'anyone' || (rules.allIn === 'trailing' && pile < opposingPile);
}

/** Every action that a side could be offered. */
export function actionsInPlay({ actions, allIn }: WagerRules): string[] {
  return [...Object.keys(actions), ...(allIn === 'nobody' ? [] : [ALL_IN])];
}

/** Every legal choice, less those that `deny` takes from an optimal side. `only` keeps to one bet. */
export function choicesFor(
  rules: WagerRules,
  pile: number,
  opposingPile: number,
  deny: readonly string[] = [],
  only?: number,
): WagerChoice[] {
  const least = leastBet(rules, pile);
  const most = Math.min(deny.includes(RAISES) ? least : largestBet(rules, pile), only ?? pile);
  const choices: WagerChoice[] = [];
  for (const action of Object.keys(rules.actions)) {
    if (deny.includes(action)) continue;
    for (let bet = Math.max(least, Math.ceil(only ?? 0)); bet <= most; bet++) choices.push({ action, bet });
  }
  if (mayGoAllIn(rules, pile, opposingPile) && !deny.includes(ALL_IN)) choices.push({ action: ALL_IN });
  return choices;
}

/** Whether a side that is denied these always has something left to pick. */
export function leavesAChoice(rules: WagerRules, deny: readonly string[]): boolean {
  return [...Object.keys(rules.actions), ...(rules.allIn === 'anyone' ? [ALL_IN] : [])].some(
    (name) => !deny.includes(name),
  );
}

/** A pile may grow to thousands, so the whole list is made only for whoever reads it. */
export function menuFor(rules: WagerRules, piles: Pair<number>, side: Side): Menu<WagerChoice> {
  const choices = (only?: number): WagerChoice[] =>
    choicesFor(rules, piles[side], piles[otherSide(side)], [], only);
  let entries: MenuEntry<WagerChoice>[] | undefined;
  return {
    side,
    get entries(): readonly MenuEntry<WagerChoice>[] {
      entries ??= choices().map((choice) => ({ choice, tableOnly: false }));
      return entries;
    },
    offers: (choice: WagerChoice) => choices(choice.bet ?? 0).some((offered) => sameChoice(offered, choice)),
  };
}

/** What a side with a fixed habit picks from this pile. */
export function habitChoice(rules: WagerRules, habit: WagerChoice, pile: number): WagerChoice {
  if (habit.action === ALL_IN) return { action: ALL_IN };
  return { action: habit.action, bet: Math.min(habit.bet ?? rules.minBet, largestBet(rules, pile)) };
}

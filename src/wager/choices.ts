import type { Menu, Pair, Side } from '../core/step.js';
import { otherSide } from '../core/step.js';
import { ALL_IN, RAISES, type WagerRules } from './options.js';
import type { WagerChoice } from './setup.js';

export function leastBet(rules: WagerRules, pile: number): number {
  return Math.min(rules.minBet, pile);
}

export function mayGoAllIn(rules: WagerRules, pile: number, opposingPile: number): boolean {
  return rules.allIn === 'anyone' || (rules.allIn === 'trailing' && pile < opposingPile);
}

/** Every legal choice, less those that `deny` takes from an optimal side. */
export function choicesFor(
  rules: WagerRules,
  pile: number,
  opposingPile: number,
  deny: readonly string[] = [],
): WagerChoice[] {
  const least = leastBet(rules, pile);
  const most = deny.includes(RAISES) ? least : pile;
  const choices: WagerChoice[] = [];
  for (const action of Object.keys(rules.actions)) {
    if (deny.includes(action)) continue;
    for (let bet = least; bet <= most; bet++) choices.push({ action, bet });
  }
  if (mayGoAllIn(rules, pile, opposingPile) && !deny.includes(ALL_IN)) choices.push({ action: ALL_IN });
  return choices;
}

export function menuFor(rules: WagerRules, piles: Pair<number>, side: Side): Menu<WagerChoice> {
  const choices = choicesFor(rules, piles[side], piles[otherSide(side)]);
  return { side, entries: choices.map((choice) => ({ choice, tableOnly: false })) };
}

/** What a side with a fixed habit picks from this pile. */
export function habitChoice(rules: WagerRules, habit: WagerChoice, pile: number): WagerChoice {
  if (habit.action === ALL_IN) return { action: ALL_IN };
  return { action: habit.action, bet: Math.min(habit.bet ?? rules.minBet, pile) };
}

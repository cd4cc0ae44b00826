import { bareKey } from '../../../input/names.js';
import type { WagerChoice } from '../../../systems/wager/setup.js';

export function actionsOf(choices: readonly WagerChoice[]): string[] {
  return [...new Set(choices.map(({ action }) => action))];
}

/** By its name, its number in the list, or a start of its name that no other shares. */
function findAction(typed: string, actions: readonly string[]): string | undefined {
  if (/^\d+$/.test(typed)) return actions[Number(typed) - 1];
  const wanted = bareKey(typed);
  const begun = actions.filter((action) => wanted !== '' && bareKey(action).startsWith(wanted));
  return begun.length === 1 ? begun[0] : begun.find((action) => bareKey(action) === wanted);
}

/** The choice that was typed, as in "defend 2". Its author can't see it, so nothing is guessed. */
export function readPick(typed: string, choices: readonly WagerChoice[]): WagerChoice | undefined {
  const actions = actionsOf(choices);
  const [, name, bet] = /^(.+?)(?:[\s,]+(?:bet\s+)?|(?<=\p{L}))(\d+)$/iu.exec(typed) ?? [];
  const action = name && findAction(name, actions);
  const withBet = choices.find((choice) => choice.action === action && choice.bet === Number(bet));
  if (withBet) return withBet;
  const named = findAction(typed, actions);
  const alone = choices.filter((choice) => choice.action === named);
  return alone.length === 1 ? alone[0] : undefined;
}

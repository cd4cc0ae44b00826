import { ALL_IN, type WagerRules } from '../options.js';
import { rollModifier } from '../roll.js';

/** An action that is as good as another in every way, and the ways in which it is better. */
export interface BetterAction {
  readonly action: string;
  readonly ways: readonly string[];
}

/** Each way in which actions differ, as numbers of which more is better. */
function meritsOf(rules: WagerRules, name: string, mostOwed: number): Record<string, number[]> {
  const { shield, extra, presses } = rules.actions[name];
  const opposing = [...Object.keys(rules.actions), ALL_IN];
  return {
    'a better roll': opposing.map((other) => -rollModifier(rules, 0, [name, other], 0)),
    'a better shield': [shield === 'all' ? mostOwed : Math.min(shield, mostOwed)],
    'a larger extra': [extra],
    'pressing as well': [Number(presses)],
    'fewer weak spots': opposing.map((other) => rollModifier(rules, 1, [name, other], 0)),
  };
}

/** The other actions that are no worse than this one, nearest first. A shield above `mostOwed` counts for no more. */
export function betterActions(
  rules: WagerRules,
  name: string,
  mostOwed: number = Number.POSITIVE_INFINITY,
): BetterAction[] {
  const own = meritsOf(rules, name, mostOwed);
  return Object.keys(rules.actions)
    .flatMap((action) => {
      const merits = Object.entries(meritsOf(rules, action, mostOwed));
      const anyWorse = merits.some(([way, values]) => values.some((value, index) => value < own[way][index]));
      const ways = merits
        .filter(([way, values]) => values.some((value, index) => value > own[way][index]))
        .map(([way]) => way);
      return action === name || anyWorse ? [] : [{ action, ways }];
    })
    .sort((one, another) => one.ways.length - another.ways.length);
}

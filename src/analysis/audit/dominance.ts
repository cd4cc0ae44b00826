import { listed } from '../../core/words.js';
import { ALL_IN, type WagerRules } from '../../wager/options.js';
import { rollModifier } from '../../wager/roll.js';
import { actionTitle } from '../../wager/wording.js';

/** Each way in which actions differ, as numbers of which more is better. */
function meritsOf(rules: WagerRules, name: string): Record<string, number[]> {
  const { shield, extra, presses } = rules.actions[name];
  const opposing = [...Object.keys(rules.actions), ALL_IN];
  return {
    'a better roll': opposing.map((other) => -rollModifier(rules, 0, [name, other], 0)),
    'a better shield': [shield === 'all' ? Number.POSITIVE_INFINITY : shield],
    'a larger extra': [extra],
    'pressing as well': [Number(presses)],
    'fewer weak spots': opposing.map((other) => rollModifier(rules, 1, [name, other], 0)),
  };
}

/** Names the nearest action that is as good as this one in every way, if there is one. */
export function betterAction(rules: WagerRules, name: string, denied: readonly string[]): string | null {
  const own = meritsOf(rules, name);
  const rivals = Object.keys(rules.actions).flatMap((rival) => {
    const merits = Object.entries(meritsOf(rules, rival));
    const anyWorse = merits.some(([way, values]) => values.some((value, index) => value < own[way][index]));
    const better = merits
      .filter(([way, values]) => values.some((value, index) => value > own[way][index]))
      .map(([way]) => way);
    return rival === name || denied.includes(rival) || anyWorse ? [] : [{ rival, better }];
  });
  const [nearest] = rivals.sort((one, another) => one.better.length - another.better.length);
  if (!nearest) return null;
  return `${actionTitle(nearest.rival)} does the same${nearest.better.length > 0 ? ` with ${listed(nearest.better)}` : ''}`;
}

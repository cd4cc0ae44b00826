import { counted, listed, spaced } from '../../core/words.js';
import { isAdjective } from './ability-fields.js';

// Phrases about abilities and statuses that the story, the board and prompts share.

/** By what is said of a status: the words for one that is an adjective, and the verb for any other. */
const TENSES = {
  has: ['', 'has', 'have'],
  gains: ['now ', 'gains', 'gain'],
  keeps: ['still ', 'keeps', 'keep'],
  loses: ['no longer ', 'loses', 'lose'],
} as const;

/** "is now poisoned", "are no longer held and stunned", "gains “rage”" */
export function statusClause(
  tense: keyof typeof TENSES,
  statuses: readonly string[],
  bearers: number = 1,
): string {
  const [adverb, one, many] = TENSES[tense];
  const names = statuses.map(spaced);
  if (statuses.every(isAdjective))
    return `${bearers > 1 ? 'are' : 'is'} ${adverb}${listed(names, tense === 'loses' ? 'or' : 'and')}`;
  return `${bearers > 1 ? many : one} ${listed(names.map((name) => `“${name}”`))}`;
}

/** "2 uses left" */
export function usesRemaining(left: number): string {
  return `${left === 0 ? 'no uses' : counted(left, 'use')} left`;
}

/** "Wen uses cure on Hask", "Wen uses guard" */
export function describeUse(user: string, ability: string, targets: readonly string[]): string {
  const isOwn = targets.length === 1 && targets[0] === user;
  return `${user} uses ${spaced(ability)}${isOwn ? '' : ` on ${listed(targets)}`}`;
}

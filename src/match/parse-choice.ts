import { distance } from 'fastest-levenshtein';
import { TiltyardError } from '../core/errors.js';
import { listed } from '../core/words.js';
import { normalName, quoted } from '../parsing/names.js';
import type { Choice } from './game.js';
import type { Prompt } from './view.js';

const MOST_NAMED = 3;
/** Longer than any label, which has at most a few words, an ability and a name. */
const LONGEST_TEXT = 500;

/** A number, a run of letters, or a symbol. "-1" and "1.5" stay whole, so that they fit no bet. */
const WORD = /(?<!\S)[-−]\d+|\d+(?:\.\d+)?|[\p{L}\p{M}]+|[^\s\p{P}]/gu;

function wordsIn(text: string): string[] {
  return (text.normalize('NFKC').match(WORD) ?? []).map((word) =>
    /\d/.test(word) ? word : normalName(word),
  );
}

/** Words with no space but between numbers, so that "allin" is "All In". */
function joined(words: readonly string[]): string {
  return words.join(' ').replace(/(?<!\d) | (?!\d)/g, '');
}

/**
 * A choice can be typed as its label, or as its own fields: "defend 2", "pass". A target goes by name, never by id.
 * "Use cure on Wen" can also be "cure wen".
 */
function phrasingsOf(choice: Choice, label: string): string[][] {
  const words = wordsIn(label);
  if ('ability' in choice) {
    const ability = wordsIn(choice.ability);
    return [words, [...ability, ...words.slice(ability.length + 2)]];
  }
  return 'target' in choice ? [words] : [words, wordsIn(Object.values(choice).join(' '))];
}

/** A word may be cut short. A number may not, or "orc 1" would be Orc 12. */
function begins(typed: string, word: string): boolean {
  return /\d/.test(word) ? word === typed : word.startsWith(typed);
}

/** Whether each typed word begins one of the phrasing's, in order. */
function abbreviates(typed: readonly string[], phrasing: readonly string[]): boolean {
  let found = 0;
  for (const word of phrasing) if (found < typed.length && begins(typed[found], word)) found++;
  return found === typed.length;
}

/** From the closest kind of fit to the loosest. The first that any choice passes decides. */
const FITS: readonly ((typed: string[], phrasing: string[]) => boolean)[] = [
  (typed, phrasing) => joined(typed) === joined(phrasing),
  (typed, phrasing) => begins(typed[0], phrasing[0]) && abbreviates(typed, phrasing),
  abbreviates,
];

/**
 * The entry of a prompt's `choices` that someone typed, such as "defend 2" or "attack orc 1", in any letter case.
 * Text that fits none, or several, throws an error that names the nearest.
 */
export function parseChoice(prompt: Prompt, text: string): Choice {
  if (prompt.kind === 'dice') throw new TiltyardError('illegal-choice', 'Dice are due, and not a choice.');
  const { choices, labels } = prompt;
  // Two fighters' names may differ only in their punctuation.
  const exact = labels.findIndex((label) => label.toLowerCase() === text.trim().toLowerCase());
  if (exact >= 0) return choices[exact];

  const typed = wordsIn(text.slice(0, LONGEST_TEXT));
  const offers = labels.map((label, index) => ({ index, phrasings: phrasingsOf(choices[index], label) }));
  const nearest = (among: typeof offers): string => {
    const rated = among.map(({ index, phrasings }) => ({
      index,
      slips: Math.min(...phrasings.map((phrasing) => distance(joined(typed), joined(phrasing)))),
    }));
    rated.sort((one, another) => one.slips - another.slips);
    return `Did you mean ${listed(
      rated.slice(0, MOST_NAMED).map(({ index }) => quoted(labels[index])),
      'or',
    )}?`;
  };
  for (const fits of typed.length > 0 ? FITS : []) {
    const fitting = offers.filter(({ phrasings }) =>
      phrasings.some((each) => each.length > 0 && fits(typed, each)),
    );
    if (fitting.length === 1) return choices[fitting[0].index];
    if (fitting.length > 1)
      throw new TiltyardError(
        'illegal-choice',
        `${quoted(text)} fits ${fitting.length} choices. ${nearest(fitting)}`,
      );
  }
  throw new TiltyardError('illegal-choice', `${quoted(text)} is not on offer. ${nearest(offers)}`);
}

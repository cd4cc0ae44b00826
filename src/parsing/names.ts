import { distance } from 'fastest-levenshtein';
import { listed } from '../core/words.js';

function british(text: string): string {
  return text
    .replace(/armor(?!y|er)/g, 'armour')
    .replace(/(de|of)fense/g, '$1fence')
    .replaceAll('specialized', 'specialised');
}

/** The one spelling of a preset, action, piece of gear or option value: "All Out Defense" is all-out-defence. */
export function normalName(name: string): string {
  return british(name.normalize('NFKC').toLowerCase())
    .replace(/[\s_\p{Pd}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** What every spelling of a key has in common. */
export function bareKey(key: string): string {
  return normalName(key).replaceAll('-', '');
}

/** Someone's text inside a message. */
export function quoted(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a mapping';
  const text = String(value).replace(/\p{Cc}/gu, ' ');
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** The shortest word that is worth finding at the start or end of another. */
const SHORTEST_PART = 4;
const MOST_LISTED = 30;

function letters(word: string): string {
  return [...word].sort().join('');
}

/** The valid names that were probably meant: the closest to a slip of the keys, or else those that share a whole word. */
export function likelyMeant(typed: string, valid: readonly string[]): string[] {
  const wanted = bareKey(typed.slice(0, 60));
  const rated = valid.map((name) => {
    const bare = bareKey(name);
    // Two letters that are swapped are one slip.
    const slips = distance(wanted, bare) - Number(letters(wanted) === letters(bare));
    const [part, whole] = [wanted, bare].sort((a, b) => a.length - b.length);
    const shared = part.length >= SHORTEST_PART && (whole.startsWith(part) || whole.endsWith(part));
    return { name, slips, shared };
  });
  const fewest = Math.min(...rated.map(({ slips }) => slips));
  const mistyped = fewest <= Math.round(wanted.length / 4) && fewest < wanted.length - 1;
  return rated.filter(({ slips, shared }) => (mistyped ? slips === fewest : shared)).map(({ name }) => name);
}

/** What was probably meant, or else what there is. A wild guess would only mislead. */
export function suggest(typed: string, valid: readonly string[]): string {
  if (valid.length === 0) return 'There are none to pick from.';
  const likely = likelyMeant(typed, valid);
  if (likely.length > 0) return `Did you mean ${listed(likely.slice(0, 4).map(quoted), 'or')}?`;
  const more = valid.length > MOST_LISTED ? [`${valid.length - MOST_LISTED} more`] : [];
  return `Pick from ${listed([...valid.slice(0, MOST_LISTED), ...more], 'or')}.`;
}

/** Whether two people or things are called the same, whatever the case and spacing. */
export function sameName(one: string, another: string): boolean {
  const bare = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return bare(one) === bare(another);
}

import { closest, distance } from 'fastest-levenshtein';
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

/** The nearest valid spelling, and the whole list if that is a poor match. */
export function suggest(typed: string, valid: readonly string[]): string {
  if (valid.length === 0) return 'There are none to pick from.';
  const wanted = bareKey(typed.slice(0, 60));
  const bare = valid.map(bareKey);
  const nearest = closest(wanted, bare);
  const name = valid[bare.indexOf(nearest)];
  if (distance(wanted, nearest) <= Math.max(2, wanted.length / 3)) return `Did you mean "${name}"?`;
  return `The nearest is "${name}". Pick from ${listed(valid.slice(0, 30), 'or')}.`;
}

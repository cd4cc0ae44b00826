import { spaced } from '../core/words.js';
import { isMapping, same } from '../parsing/source.js';

function fieldIn(owner: unknown, key: string): unknown {
  return isMapping(owner) && Object.hasOwn(owner, key) ? owner[key] : undefined;
}

/**
 * One device's edits on top of what another has saved meanwhile, field by field, and the names of the fields that
 * both changed differently. In those, `mine` holds. A list is one field.
 */
export function mergeEdits<T>(base: unknown, mine: T, theirs: T): [T, string[]] {
  const clashes = new Set<string>();
  function merge(old: unknown, own: unknown, other: unknown, name: string): unknown {
    if (same(own, old)) return other;
    if (same(other, old) || same(other, own)) return own;
    if (!isMapping(own) || !isMapping(other)) {
      clashes.add(spaced(name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)));
      return own;
    }
    const fields = Object.keys({ ...other, ...own }).map((key) => [
      key,
      merge(fieldIn(old, key), fieldIn(own, key), fieldIn(other, key), key),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  return [merge(base, mine, theirs, '') as T, [...clashes]];
}

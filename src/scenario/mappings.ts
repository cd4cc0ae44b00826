// Changes to a mapping as its author typed it, whose keys may be in any spelling.
import { bareKey, likelyMeant, quoted } from '../parsing/names.js';
import { inside, type Place, refuse } from '../parsing/source.js';
import { fieldOf } from './rules.js';

export type Mapping = Record<string, unknown>;

/** The value under a key, and the mapping without it. A near miss of the key is refused. */
export function takeKey(data: Mapping, key: string, place: Place): [value: unknown, rest: Mapping] {
  const [typed, again] = Object.keys(data).filter(
    (each) =>
      each.trim()[0]?.toLowerCase() === key[0] && each !== 'count' && likelyMeant(each, [key]).length > 0,
  );
  if (typed === undefined) return [undefined, data];
  const odd = bareKey(typed) === key ? again : typed;
  if (odd) refuse(inside(place, odd), `There is no key ${quoted(odd)} here. Did you mean "${key}"?`);
  const { [typed]: _, ...rest } = data;
  return [fieldOf(data, key), rest];
}

/** The defaults in `under`, with whatever `typed` gives in their place. */
export function overlaid(under: object, typed: Mapping): Mapping {
  const given = Object.entries(typed).filter(([, value]) => value !== null && value !== '');
  const keys = new Set(given.map(([key]) => bareKey(key)));
  return Object.fromEntries([...Object.entries(under).filter(([key]) => !keys.has(bareKey(key))), ...given]);
}

export function withList(side: Mapping, key: string, list: readonly unknown[]): Mapping {
  return {
    ...Object.fromEntries(Object.entries(side).filter(([typed]) => bareKey(typed) !== key)),
    [key]: list,
  };
}

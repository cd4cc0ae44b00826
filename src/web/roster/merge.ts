import { spaced } from '../../core/words.js';
import { same } from '../../input/source.js';
import { type Character, kitOf } from './character.js';

/** One tab's edits on top of what another has saved meanwhile, and the names of whatever both changed differently. */
export function mergeEdits(base: Character, mine: Character, theirs: Character): [Character, string[]] {
  const clashes: string[] = [];
  function pick<T>(what: string, part: (character: Character) => T): T {
    const [old, own, other] = [base, mine, theirs].map(part);
    if (same(own, old)) return other;
    if (!same(other, old) && !same(other, own)) clashes.push(what);
    return own;
  }
  function eachOf<K extends 'stats' | 'sheet'>(group: K, called: (key: string) => string): Character[K] {
    const entries = Object.keys({ ...theirs[group], ...mine[group] }).map((key) => [
      key,
      pick(called(key), (character) => new Map(Object.entries(character[group])).get(key)),
    ]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  const name = pick('name', (character) => character.name);
  const stats = eachOf('stats', (key) => key);
  const sheet = eachOf('sheet', (key) => spaced(key.replace(/[A-Z]/, '-$&').toLowerCase()));
  const [injuries, health] = pick(
    'health',
    (character) => [character.injuries, character.kit.health] as const,
  );
  const gear = {
    weapons: { ...mine.kit.weapons, ...theirs.kit.weapons },
    armour: { ...mine.kit.armour, ...theirs.kit.armour },
  };
  return [{ name, stats, sheet, injuries, kit: kitOf({ health, ...gear }, sheet) }, clashes];
}

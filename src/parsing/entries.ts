import * as z from 'zod';
import { quoted, suggest } from './names.js';
import { label } from './shapes.js';
import { inside, type Place, refuse } from './source.js';

// What the two systems' rules files have in common.

/** The keys that say what a rules mapping starts from. */
export const BASE_FIELDS = {
  $schema: z.string().optional(),
  name: label.optional().describe('What the group calls these rules. It changes nothing in play.'),
  extends: z.string().optional().describe('A preset, or the path of a rules file.'),
  system: label.optional().describe('In place of extends, for rules that are written out in full.'),
};

export function requireKnown(name: string, known: readonly string[], noun: string, place: Place): void {
  if (!known.includes(name))
    refuse(place, `These rules have no ${noun} ${quoted(name)}. ${suggest(name, known)}`);
}

interface Merging<C> {
  readonly noun: string;
  readonly place: Place;
  /** Names that may be removed even if the inherited rules don't have them. */
  readonly removable: readonly string[];
  /** The entry that a change is for, if it may be named in other ways. */
  readonly meant?: (typed: string, change: C | null) => string;
}

/** Merges actions or gear by name. Null removes one. */
export function merged<T, C>(
  inherited: Readonly<Record<string, T>>,
  changes: Readonly<Record<string, C | null>> | undefined,
  { noun, place, removable, meant = (typed: string): string => typed }: Merging<C>,
  merge: (old: T | undefined, change: C, place: Place, name: string) => T,
): Record<string, T> {
  const entries = new Map(Object.entries(inherited));
  const changed = new Set<string>();
  for (const [typed, change] of Object.entries(changes ?? {})) {
    const [name, here] = [meant(typed, change), inside(place, typed)];
    if (changed.has(name)) refuse(here, `${quoted(name)} is given twice, in two spellings.`);
    changed.add(name);
    if (change !== null) entries.set(name, merge(entries.get(name), change, here, name));
    else if (!entries.delete(name))
      requireKnown(name, [...new Set([...entries.keys(), ...removable])], noun, here);
  }
  return Object.fromEntries(entries);
}

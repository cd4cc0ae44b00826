import * as z from 'zod';
import type { Gloss } from './glossary.js';
import { quoted, suggest } from './names.js';
import { label } from './shapes.js';
import { inside, type Place, refuse } from './source.js';

// What the two systems' rules files have in common.

/** The keys that say what a rules mapping starts from. */
export const BASE_FIELDS = {
  $schema: z.string().optional(),
  extends: z.string().optional().describe('A preset, or the path of a rules file.'),
  system: label.optional().describe('In place of extends, for rules that are written out in full.'),
};

type Optional<F extends Record<string, z.ZodType>> = { [K in keyof F]: z.ZodOptional<F[K]> };

/** Makes each option optional, and describes it from the glossary. */
export function options<F extends Record<string, z.ZodType>>(
  glossary: Record<keyof F, Gloss>,
  fields: F,
): Optional<F> {
  const described = Object.entries(fields).map(([key, shape]) => [
    key,
    shape.optional().describe(`${glossary[key].text} (${glossary[key].origin})`),
  ]);
  return Object.fromEntries(described);
}

export function requireKnown(name: string, known: readonly string[], noun: string, place: Place): void {
  if (!known.includes(name))
    refuse(place, `These rules have no ${noun} ${quoted(name)}. ${suggest(name, known)}`);
}

/** Merges actions or gear by name. Null removes one, which must be in `removable`. */
export function merged<T, C>(
  inherited: Readonly<Record<string, T>>,
  changes: Readonly<Record<string, C | null>> | undefined,
  { noun, place, removable }: { noun: string; place: Place; removable: readonly string[] },
  merge: (old: T | undefined, change: C, place: Place) => T,
): Record<string, T> {
  const entries = new Map(Object.entries(inherited));
  for (const [name, change] of Object.entries(changes ?? {})) {
    if (change !== null) entries.set(name, merge(entries.get(name), change, inside(place, name)));
    else if (!entries.delete(name))
      requireKnown(name, [...entries.keys(), ...removable], noun, inside(place, name));
  }
  return Object.fromEntries(entries);
}

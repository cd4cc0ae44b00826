import type * as z from 'zod';
import { LIMITS } from '../../core/limits.js';
import { listed } from '../../core/words.js';
import { merged } from '../../parsing/entries.js';
import { bareKey, quoted, suggest } from '../../parsing/names.js';
import { either, flag, mapping, named, names, term, whole } from '../../parsing/shapes.js';
import { isMapping, type Place, refuse } from '../../parsing/source.js';
import {
  CATALOGUE,
  CONDITIONS,
  EFFECTS,
  isEffect,
  type Modifier,
  type ModifierPart,
  type Modifiers,
} from './modifiers.js';

export const tagList: z.ZodType<string[]> = names(term, LIMITS.tags).transform((tags) => [...new Set(tags)]);

const labels = either(
  (value) => Array.isArray(value) || (typeof value === 'string' && value.includes(',')),
  tagList
    .refine((tags) => tags.length > 0, 'Give at least one label, or leave this condition out.')
    .transform((tags) => (tags.length === 1 ? tags[0] : tags)),
  term,
);

function fieldsOf(parts: Readonly<Record<string, ModifierPart>>): Record<string, z.ZodType> {
  const shapeOf = (part: ModifierPart): z.ZodType =>
    part.kind === 'whole' ? whole(part.min, part.max) : part.kind === 'flag' ? flag : labels;
  return Object.fromEntries(
    Object.entries(parts).map(([key, part]) => [key, shapeOf(part).optional().describe(part.help)]),
  );
}

export const conditionsShape = mapping(fieldsOf(CONDITIONS));
export const effectsShape = mapping(fieldsOf(EFFECTS));
const modifier = mapping({
  when: conditionsShape.optional().describe('It applies only if all of these hold.'),
  unless: conditionsShape.optional().describe('It does not apply if all of these hold.'),
  ...fieldsOf(EFFECTS),
}) as z.ZodType<Modifier>;

export const modifiersShape = named(
  term,
  either((value) => typeof value === 'object' || value === '', modifier, flag).nullable(),
  LIMITS.modifiers + Object.keys(CATALOGUE).length,
  'modifiers',
);

/** Without the parts that do nothing, so that two modifiers that do the same are written the same. */
export function workingParts(typed: Modifier): Modifier {
  return Object.fromEntries(
    Object.entries(typed).filter(([key, value]) =>
      isMapping(value) ? Object.keys(value).length > 0 : isEffect(key, value),
    ),
  );
}

const hasEffect = (parts: Modifier): boolean => Object.keys(parts).some((key) => Object.hasOwn(EFFECTS, key));

/** Whether a modifier, as it was typed, names effects and gives each a value that does nothing. */
export function isZeroed(typed: unknown): boolean {
  const { data } = modifier.safeParse(typed);
  const keys = isMapping(typed) ? Object.keys(typed).map(bareKey) : [];
  return !!data && !hasEffect(workingParts(data)) && keys.some((key) => key !== 'when' && key !== 'unless');
}

function tidied(typed: Modifier, place: Place): Modifier {
  const parts = workingParts(typed);
  if (!hasEffect(parts))
    refuse(
      place,
      `This modifier has no effect. Give it ${listed(Object.keys(EFFECTS), 'or')}, with a value other than 0 or no.`,
    );
  return parts;
}

/** An entry replaces the inherited one whole. */
export function mergeModifiers(
  inherited: Modifiers,
  typed: z.output<typeof modifiersShape> = {},
  place: Place,
): Modifiers {
  const catalogued = Object.keys(CATALOGUE);
  const known = [...Object.keys(inherited), ...catalogued];
  const modifiers = merged(
    inherited,
    Object.fromEntries(Object.entries(typed).map(([name, entry]) => [name, entry || null])),
    {
      noun: 'modifier',
      place,
      removable: catalogued,
      meant: (name) =>
        known.includes(name) ? name : (known.find((each) => bareKey(each) === bareKey(name)) ?? name),
    },
    (old, change, here, name): Modifier => {
      if (change !== true) return tidied(change, here);
      if (Object.hasOwn(CATALOGUE, name)) return CATALOGUE[name];
      const own = 'A rule of your own needs an effect under its name, such as "offence: 1".';
      return old ?? refuse(here, `The catalogue has no ${quoted(name)}. ${suggest(name, catalogued)} ${own}`);
    },
  );
  if (Object.keys(modifiers).length > LIMITS.modifiers)
    refuse(place, `This is past the limit of ${LIMITS.modifiers} modifiers.`, 'over-limit');
  return modifiers;
}

import * as z from 'zod';
import { LIMITS } from '../../core/limits.js';
import { merged } from '../../parsing/entries.js';
import { bareKey } from '../../parsing/names.js';
import { either, flag, list, mapping, named, names, oneOf, term, whole } from '../../parsing/shapes.js';
import { type Fault, inside, isMapping, type Place, refuse, refuseAll, same } from '../../parsing/source.js';
import { ABILITY_CATALOGUE, type Ability, abilitiesOf, type SheetAbility } from './abilities.js';
import {
  abilityFaults,
  abilityNameFault,
  sheetFaults,
  slipFault,
  statusFaults,
  under,
} from './ability-faults.js';
import { ABILITY_FIELDS, type Field, SHEET_ABILITY_FIELDS, STATUS_FIELDS } from './ability-fields.js';
import { conditionsShape, effectsShape, tagList, workingParts } from './modifier-input.js';
import type { SkirmishRules } from './options.js';
import type { Troop } from './setup.js';
import { withSpent } from './spent.js';
import { STATUS_CATALOGUE, type Status } from './statuses.js';

/** The fields that a file gives for an entry. Null removes one. */
type Change<T> = { readonly [Key in keyof T]?: T[Key] | null };
type Rows = Readonly<Record<string, Field>>;

const statusName = term.meta({ examples: Object.keys(STATUS_CATALOGUE) });
const abilityName = term.meta({ examples: Object.keys(ABILITY_CATALOGUE) });

function shapeOf(row: Field): z.ZodType {
  if (row.kind === 'whole') return whole(row.min, row.max);
  if (row.kind === 'choice') return oneOf(...(Object.keys(row.values) as [string]));
  return { flag, status: statusName, tags: tagList, conditions: conditionsShape, effects: effectsShape }[
    row.kind
  ];
}

function changeShape<T>(rows: Rows, others: Record<string, z.ZodType> = {}): z.ZodType<T> {
  const fields = Object.entries(rows).map(([key, row]) => [key, shapeOf(row).nullish().describe(row.help)]);
  return mapping(
    { ...others, ...Object.fromEntries(fields) },
    Object.keys(rows),
  ) as z.ZodType as z.ZodType<T>;
}

const MOST_STATUSES = LIMITS.statuses + Object.keys(STATUS_CATALOGUE).length;
const MOST_ABILITIES = LIMITS.abilities + Object.keys(ABILITY_CATALOGUE).length;

export const RULES_SHAPES = {
  statuses: named(term, changeShape<Change<Status>>(STATUS_FIELDS).nullable(), MOST_STATUSES, 'statuses'),
  abilities: named(
    term,
    changeShape<Change<Ability>>(ABILITY_FIELDS).nullable(),
    MOST_ABILITIES,
    'abilities',
  ),
};

const ownAbility = z.preprocess(
  (typed, context) => {
    const key = Object.keys(typed as object).find((each) => bareKey(each) === 'everyone');
    const message = 'Only the rules can give an ability to everyone. Put this under "rules", in "abilities".';
    if (key) context.addIssue({ code: 'custom', path: [key], message });
    return typed;
  },
  changeShape<SheetAbility>(SHEET_ABILITY_FIELDS, { name: abilityName }),
);

export const sheetAbility: z.ZodType<SheetAbility> = either(
  isMapping,
  ownAbility,
  abilityName.transform((name) => ({ name })),
);

/** `cure: {uses: 2}` as `{name: cure, uses: 2}`. */
function byName(item: unknown): unknown[] {
  if (!isMapping(item)) return [item];
  const entries = Object.entries(item);
  const isNamed = ([key, fields]: [string, unknown]): boolean =>
    !['name', ...Object.keys(ABILITY_FIELDS).map(bareKey)].includes(bareKey(key)) &&
    (isMapping(fields) || !fields || flag.safeParse(fields).data === true);
  return entries.every(isNamed)
    ? entries.map(([name, fields]) => ({ name, ...(isMapping(fields) && fields) }))
    : [item];
}

/** A fighter's abilities as a list, however they were typed. */
export function listedAbilities(typed: unknown): unknown {
  if (typeof typed === 'string') return typed.split(',').filter((name) => name.trim());
  return isMapping(typed) || Array.isArray(typed) ? [typed].flat().flatMap(byName) : typed;
}

export const SHEET_SHAPES = {
  abilities: z.preprocess(listedAbilities, list(sheetAbility, 0, LIMITS.ownAbilities, 'abilities')),
  statuses: names(statusName, LIMITS.statuses),
};

export const spentShape = named(term, whole(0, LIMITS.uses), MOST_ABILITIES, 'abilities');

const sound = (name: string): string => bareKey(name).replaceAll('lyz', 'lys');

/** The known name that is spelt like this one but for hyphens or an American "z". Otherwise it stays as typed. */
export function nameMeant(typed: string, known: readonly string[]): string {
  return known.includes(typed) ? typed : (known.find((name) => sound(name) === sound(typed)) ?? typed);
}

function withStatusNames<T extends Change<Ability>>(ability: T, statuses: object): T {
  const meant = (name: string): string => nameMeant(name, Object.keys(statuses));
  const { gives, removes } = ability;
  return { ...ability, ...(gives && { gives: meant(gives) }), ...(removes && { removes: meant(removes) }) };
}

/** An entry with a file's changes, less the fields that are removed or that say nothing. */
function changedBy<T extends object>(rows: Rows, old: T | undefined, change: Change<T>): T {
  const all: Record<string, unknown> = { ...old, ...change };
  const fields = Object.keys(rows).flatMap((key) => {
    const given = all[key] ?? null;
    const value = given && rows[key].kind === 'effects' ? workingParts(given) : given;
    const isEmpty = typeof value === 'object' && Object.keys(value ?? {}).length === 0;
    return isEmpty || value === false || (key === 'injuries' && value === 0) ? [] : [[key, value]];
  });
  return Object.fromEntries(fields);
}

/** Merges by name and field. The catalogue's entries are always there, so null only undoes the changes to one. */
function mergeEntries<T extends object>(
  inherited: Readonly<Record<string, T>>,
  typed: Readonly<Record<string, Change<T> | null>>,
  {
    noun,
    plural,
    rows,
    catalogue,
    most,
  }: { noun: string; plural: string; rows: Rows; catalogue: typeof inherited; most: number },
  place: Place,
): Record<string, T> {
  const removable = Object.keys(catalogue);
  const meant = (name: string): string => nameMeant(name, [...Object.keys(inherited), ...removable]);
  const entries = merged(inherited, typed, { noun, place, removable, meant }, (old, change) =>
    changedBy(rows, old, change),
  );
  for (const name of removable)
    if (!entries[name] || same(entries[name], catalogue[name])) entries[name] = catalogue[name];
  if (Object.keys(entries).length > removable.length + most)
    refuse(
      place,
      `This is past the limit of ${most} ${plural}, beside those of the catalogue.`,
      'over-limit',
    );
  return entries;
}

function refuseAny(place: Place, faults: readonly Fault[]): void {
  if (faults.length > 0) refuseAll(place, faults);
}

/** The inherited statuses and abilities, changed by those of one file. */
export function mergePowers(
  base: SkirmishRules,
  typed: { [Key in keyof typeof RULES_SHAPES]?: z.output<(typeof RULES_SHAPES)[Key]> },
  place: Place,
): Pick<SkirmishRules, 'statuses' | 'abilities'> {
  // Inherited rules are sound, but for the number of entries, which parties may have added to.
  const isWithin =
    Object.keys(base.statuses).length <= MOST_STATUSES &&
    Object.keys(base.abilities).length <= MOST_ABILITIES;
  if (isWithin && !typed.statuses && !typed.abilities)
    return { statuses: base.statuses, abilities: base.abilities };
  const statuses = mergeEntries(
    base.statuses,
    typed.statuses ?? {},
    {
      noun: 'status',
      plural: 'statuses',
      rows: STATUS_FIELDS,
      catalogue: STATUS_CATALOGUE,
      most: LIMITS.statuses,
    },
    inside(place, 'statuses'),
  );
  const abilities = mergeEntries(
    base.abilities,
    typed.abilities ?? {},
    {
      noun: 'ability',
      plural: 'abilities',
      rows: ABILITY_FIELDS,
      catalogue: ABILITY_CATALOGUE,
      most: LIMITS.abilities,
    },
    inside(place, 'abilities'),
  );
  const written = Object.keys(typed.abilities ?? {})
    .map((name) => nameMeant(name, Object.keys(abilities)))
    .filter((name) => Object.hasOwn(abilities, name));
  // Fighters get everyone's abilities in the order written, which need not be the catalogue's.
  const madeCommon = written.filter((name) => abilities[name].everyone && !base.abilities[name]?.everyone);
  const isReordered = madeCommon.some((name) => Object.hasOwn(base.abilities, name));
  for (const name of written) {
    const ability = withStatusNames(abilities[name], statuses);
    if (isReordered && madeCommon.includes(name)) delete abilities[name];
    abilities[name] = ability;
  }
  refuseAny(place, [
    ...Object.entries(statuses).flatMap(([name, status]) => under(['statuses', name], statusFaults(status))),
    ...Object.entries(abilities).flatMap(([name, ability]) => {
      // Making poison deadly spoils the catalogue's antidote, which matters only once a fighter has it.
      if (same(ability, ABILITY_CATALOGUE[name])) return [];
      const message = abilityNameFault(name) ?? slipFault(name, ability, base.abilities);
      return under(['abilities', name], message ? [{ path: [], message }] : abilityFaults(ability, statuses));
    }),
  ]);
  return { statuses, abilities };
}

/** The troop with its abilities and statuses in the rules' spelling, if the rules allow them. */
export function withPowers(rules: SkirmishRules, { spent: typed, ...troop }: Troop, place: Place): Troop {
  if (troop.abilities.length + troop.statuses.length === 0 && !typed) return troop;
  const abilities = troop.abilities.map((own) => ({
    ...withStatusNames(own, rules.statuses),
    // With no condition in it, an `unless` would always hold.
    ...(own.unless && Object.keys(own.unless).length === 0 && { unless: null }),
    name: nameMeant(own.name, Object.keys(rules.abilities)),
  }));
  const statuses = troop.statuses.map((name) => nameMeant(name, Object.keys(rules.statuses)));
  const had = abilitiesOf(rules.abilities, abilities).map(({ name }) => name);
  const spent = Object.fromEntries(
    Object.entries(typed ?? {}).map(([name, count]) => [nameMeant(name, had), count]),
  );
  refuseAny(place, sheetFaults(rules, { abilities, statuses, spent }));
  return withSpent({ ...troop, abilities, statuses: [...new Set(statuses)] }, spent);
}

import { LIMITS } from '../../core/limits.js';
import { listed } from '../../core/words.js';
import { likelyMeant, quoted, suggest } from '../../parsing/names.js';
import type { Fault } from '../../parsing/source.js';
import { type Ability, abilitiesOf, abilityFrom } from './abilities.js';
import {
  ABILITY_FIELDS,
  type AbilityKind,
  abilityKind,
  type Field,
  STATUS_FIELDS,
} from './ability-fields.js';
import { CONDITIONS, EFFECTS, type ModifierPart } from './modifiers.js';
import type { SkirmishRules } from './options.js';
import type { Sheet, Troop } from './setup.js';
import type { Status, Statuses } from './statuses.js';

// What is wrong with an ability or a status, by field. Files, forms and the GM's changes are all held to this.

type Catalogues = Pick<SkirmishRules, 'abilities' | 'statuses'>;

/** `deny` takes these beside the names of abilities. */
export const DENIABLE: readonly string[] = ['insight', 'wait'];

export const under = (path: Fault['path'], faults: readonly Fault[]): Fault[] =>
  faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] }));

const lacking = (noun: string, name: string, known: object): string =>
  `These rules have no ${noun} ${quoted(name)}. ${suggest(name, Object.keys(known))}`;

const isFinal = ({ state }: Status): boolean => state === 'out' || state === 'dead';

function rangeFaults(rows: Readonly<Record<string, Field | ModifierPart>>, values: object): Fault[] {
  return Object.entries(rows).flatMap(([key, row]): Fault[] => {
    const value = Reflect.get(values, key);
    if (value === undefined) return [];
    if (row.kind === 'conditions' || row.kind === 'effects')
      return under([key], rangeFaults(row.kind === 'effects' ? EFFECTS : CONDITIONS, value));
    if (row.kind === 'labels' && value.length === 0)
      return [{ path: [key], message: 'Give at least one label, or leave this condition out.' }];
    if (row.kind !== 'whole' || (Number.isInteger(value) && value >= row.min && value <= row.max)) return [];
    return [{ path: [key], message: `Give a whole number from ${row.min} to ${row.max}.` }];
  });
}

export function statusFaults(status: Status): Fault[] {
  if (!isFinal(status)) return rangeFaults(STATUS_FIELDS, status);
  return Object.entries(status)
    .filter(([key, value]) => key !== 'state' && value !== undefined)
    .map(([key]) => ({
      path: [key],
      message: `A status that leaves its bearer ${status.state} has no other field, so it can’t have "${key}".`,
    }));
}

const KINDS: Readonly<Record<AbilityKind, string>> = {
  foes: 'An ability aimed at foes',
  allies: 'An ability aimed at allies',
  self: 'An ability aimed at its user',
  rider: 'A rider, which goes with a weapon’s attack,',
};

const DEEDS = ['gives', 'removes', 'heals', 'offence', 'margin'] as const;
const doesNothing = (ability: Ability): boolean => DEEDS.every((key) => ability[key] === undefined);

/** Of an ability in full. A fault with an empty path is of the whole. */
export function abilityFaults(ability: Ability, statuses: Statuses): Fault[] {
  const kind = abilityKind(ability);
  const faults = rangeFaults(ABILITY_FIELDS, ability);
  const add = (key: string, message: string): number => faults.push({ path: [key], message });
  for (const [key, { takenBy }] of Object.entries(ABILITY_FIELDS)) {
    if (Reflect.get(ability, key) === undefined || takenBy.includes(kind)) continue;
    const hint = kind === 'foes' ? ` Give it "aim: ${takenBy[0]}".` : '';
    add(key, `${KINDS[kind]} can’t have "${key}".${hint}`);
  }
  if (kind === 'foes' && ability.offence !== undefined && ability.margin !== undefined)
    add('margin', 'An ability injures with an offence or at a margin, not both.');
  for (const key of ['gives', 'removes'] as const) {
    const name = ability[key];
    if (name === undefined) continue;
    if (!Object.hasOwn(statuses, name)) add(key, lacking('status', name, statuses));
    else if (key === 'removes' && isFinal(statuses[name]))
      add(key, `Nothing removes ${quoted(name)}, since it leaves its bearer ${statuses[name].state}.`);
  }
  if (doesNothing(ability)) {
    const deeds = DEEDS.filter((key) => ABILITY_FIELDS[key].takenBy.includes(kind));
    faults.push({
      path: [],
      message: `This ability does nothing. Give it ${listed(deeds.map(quoted), 'or')}.`,
    });
  }
  return faults;
}

export function abilityNameFault(name: string): string | null {
  return DENIABLE.includes(name)
    ? `An ability can’t be named ${quoted(name)}, which is a choice in the rules.`
    : null;
}

/** A new name that does nothing, and is nearly a known one, was meant to change that one. */
export function slipFault(name: string, ability: Ability, known: object): string | null {
  if (!doesNothing(ability) || Object.hasOwn(known, name)) return null;
  const names = Object.keys(known);
  return likelyMeant(name, names).length > 0
    ? `This new ability does nothing. ${suggest(name, names)}`
    : null;
}

/** For a name that a sheet has in the wrong one of its two lists. Null if the other list lacks it too. */
function misfiled(rules: Catalogues, name: string, home: keyof Catalogues): string | null {
  const kind = home === 'statuses' ? 'a status' : 'an ability';
  return Object.hasOwn(rules[home], name) ? `${quoted(name)} is ${kind}. Put it under "${home}".` : null;
}

function ownAbilityFaults(rules: Catalogues, abilities: Sheet['abilities'], index: number): Fault[] {
  const { name } = abilities[index];
  const ability = abilityFrom(rules.abilities, abilities[index]);
  const message =
    abilityNameFault(name) ??
    (abilities.findIndex((each) => each.name === name) < index
      ? `This fighter has ${quoted(name)} twice. To use it more often, give it more "uses".`
      : !Object.hasOwn(rules.abilities, name) && doesNothing(ability)
        ? (misfiled(rules, name, 'statuses') ??
          `${lacking('ability', name, rules.abilities)} A new one must say what it does.`)
        : null);
  return message ? [{ path: [], message }] : abilityFaults(ability, rules.statuses);
}

/** Of a fighter's `abilities`, `statuses` and `spent`. Paths start with those keys. */
export function sheetFaults(
  rules: Catalogues,
  { abilities, statuses, spent = {} }: Pick<Troop, 'abilities' | 'statuses' | 'spent'>,
): Fault[] {
  if (abilities.length > LIMITS.ownAbilities) {
    const message = `${abilities.length} is past the limit of ${LIMITS.ownAbilities} abilities.`;
    return [{ path: ['abilities'], message, code: 'over-limit' }];
  }
  const faults = abilities.flatMap((_, at) =>
    under(['abilities', at], ownAbilityFaults(rules, abilities, at)),
  );
  for (const [at, name] of statuses.entries()) {
    if (!Object.hasOwn(rules.statuses, name))
      faults.push({
        path: ['statuses', at],
        message: misfiled(rules, name, 'abilities') ?? lacking('status', name, rules.statuses),
      });
  }
  for (const [name, count] of Object.entries(spent)) {
    const all = abilitiesOf(rules.abilities, abilities);
    const ability = all.find((each) => each.name === name);
    const names = all.map((each) => each.name);
    const message = !ability
      ? `This fighter has no ability ${quoted(name)}. ${suggest(name, names)}`
      : ability.uses === undefined
        ? `${quoted(name)} has no limit of uses, so none can be spent.`
        : !Number.isInteger(count) || count < 0 || count > ability.uses
          ? `Give a whole number from 0 to ${ability.uses}, which is all the uses of ${quoted(name)}.`
          : null;
    if (message) faults.push({ path: ['spent', name], message });
  }
  return faults;
}

import { mergeEdits } from '../../../campaign/merge.js';
import { bySide } from '../../../core/step.js';
import { type Ability, abilitiesOf, abilityFrom } from '../../../systems/skirmish/abilities.js';
import { abilityFaults } from '../../../systems/skirmish/ability-faults.js';
import { labelsOf } from '../../../systems/skirmish/fighter.js';
import { abilitiesInPlay } from '../../../systems/skirmish/in-play.js';
import { type Conditions, labelList } from '../../../systems/skirmish/modifiers.js';
import type { SkirmishScenario, Troop } from '../../../systems/skirmish/setup.js';
import { mapValues, renamed, without } from '../inputs.js';

// Changes to a modifier, a status or an ability that reach everything in a draft which names it.

export type List = 'modifiers' | 'statuses' | 'abilities';
type Draft = SkirmishScenario;

export const troopsIn = ({ sides }: Draft): Troop[] => sides.flatMap(({ fighters }) => fighters);

export function withEntries(draft: Draft, list: List, entries: object): Draft {
  return { ...draft, rules: { ...draft.rules, [list]: entries } };
}

export function withTroops(draft: Draft, change: (troop: Troop) => Troop): Draft {
  const sides = bySide((side) => ({
    ...draft.sides[side],
    fighters: draft.sides[side].fighters.map(change),
  }));
  return { ...draft, sides };
}

/** Whether a condition that names this would also hold for something other than the entry. */
function hasNamesake(draft: Draft, list: List, name: string): boolean {
  const { rules } = draft;
  const abilities = [...abilitiesInPlay(rules, troopsIn(draft)), ...Object.values(rules.abilities)];
  return [
    ...[rules.weapons, rules.armour, list === 'statuses' ? rules.abilities : rules.statuses].flatMap(
      Object.keys,
    ),
    ...[...Object.values(rules.weapons), ...abilities].flatMap(({ tags = [] }) => tags),
    ...troopsIn(draft).flatMap((troop) => labelsOf(rules, troop)),
  ].includes(name);
}

type Naming = { readonly [Key in 'when' | 'unless' | 'gives' | 'removes']?: Ability[Key] | null };

/** The draft with an entry under another name, or with null without it. */
export function withName(draft: Draft, list: List, name: string, next: string | null): Draft {
  if (next === name) return draft;
  const rekeyed = <T>(entries: Readonly<Record<string, T>>): Record<string, T> =>
    next === null ? without(entries, name) : renamed(entries, name, next);
  const changed = withEntries(draft, list, rekeyed<object>(draft.rules[list]));
  if (list === 'modifiers') return changed;

  const replaced = (
    names: readonly string[],
    by: readonly string[] = next === null ? [] : [next],
  ): string[] => [...new Set(names.flatMap((each) => (each === name ? by : each)))];
  const meant = [...(hasNamesake(draft, list, name) ? [name] : []), ...replaced([name])];
  // A condition that is left with no label is a fault for the designer to settle. Dropping it would widen the rule.
  const relabelled = (conditions: Conditions): Conditions =>
    mapValues({ ...conditions }, (value) => {
      if (typeof value === 'number') return value;
      const labels = replaced(labelList(value), meant);
      return labels.length === 1 ? labels[0] : labels;
    });
  /** On a sheet, a field that is left out is the rules' own, so one that is gone is null. */
  function following<T extends Naming>(entry: T, gone?: null): T {
    const fields = Object.entries(entry).map(([key, value]) => {
      if (key === 'when' || key === 'unless') return [key, value && relabelled(value as Conditions)];
      const isIt = list === 'statuses' && (key === 'gives' || key === 'removes') && value === name;
      return [key, isIt ? (next ?? gone) : value];
    });
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  function followingSheet(troop: Troop): Troop {
    const abilities = troop.abilities.map((own) => following(own, null));
    if (list === 'statuses') return { ...troop, abilities, statuses: replaced(troop.statuses) };
    return {
      ...troop,
      abilities: abilities.flatMap((own) => replaced([own.name]).map((each) => ({ ...own, name: each }))),
      ...(troop.spent && { spent: rekeyed(troop.spent) }),
    };
  }
  const { rules, sides } = withTroops(changed, followingSheet);
  return {
    ...draft,
    rules: {
      ...rules,
      modifiers: mapValues(rules.modifiers, following),
      statuses: mapValues(rules.statuses, following),
      abilities: mapValues(rules.abilities, following),
    },
    sides:
      list === 'abilities' ? bySide((side) => ({ ...sides[side], deny: replaced(sides[side].deny) })) : sides,
  };
}

/** Takes back the change from `before` to `after`, and keeps whatever has been changed since. */
export function undone(now: Draft, before: Draft, after: Draft): Draft {
  const back = <T>(mine: T, old: T, base: unknown): T => mergeEdits(base, mine, old)[0];
  const sides = bySide((side) => {
    const [mine, old, base] = [now, before, after].map((each) => each.sides[side]);
    // Fighters have no ids, so they are matched by place, and only while none has come or gone.
    const fighters =
      mine.fighters.length === base.fighters.length
        ? mine.fighters.map((troop, at) => back(troop, old.fighters[at], base.fighters[at]))
        : mine.fighters;
    return { ...back(mine, old, base), fighters };
  });
  return { ...now, rules: back(now.rules, before.rules, after.rules), sides };
}

/** The fight as it would be if these entries had no part in it, to compare its odds. */
export function fightWithout(fight: Draft, lists: readonly List[], name: string | null): Draft {
  const { rules } = fight;
  const isGone = (list: List, each?: string): boolean => lists.includes(list) && (name ?? each) === each;
  const working = (own: Troop['abilities'][number]): Troop['abilities'] => {
    const lost = (['gives', 'removes'] as const).filter((key) => isGone('statuses', own[key] ?? undefined));
    const ability = abilityFrom({}, { ...own, ...Object.fromEntries(lost.map((key) => [key, null])) });
    // An ability that only gave the status now does nothing, which is a fault.
    return isGone('abilities', own.name) || abilityFaults(ability, rules.statuses).length > 0
      ? []
      : [ability];
  };
  const stripped = withTroops(fight, (troop) => {
    const abilities = abilitiesOf(rules.abilities, troop.abilities).flatMap(working);
    return { ...troop, abilities, statuses: troop.statuses.filter((each) => !isGone('statuses', each)) };
  });
  const modifiers = Object.entries(rules.modifiers).filter(([each]) => !isGone('modifiers', each));
  // Each sheet now has its abilities in full, everyone's among them.
  return { ...stripped, rules: { ...rules, modifiers: Object.fromEntries(modifiers), abilities: {} } };
}

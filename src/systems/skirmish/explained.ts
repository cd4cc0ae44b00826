import { differences } from '../../parsing/source.js';
import { ABILITY_CATALOGUE, type NamedAbility } from './abilities.js';
import { abilitiesInPlay, statusesInPlay } from './in-play.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';
import { STATUS_CATALOGUE, type Status } from './statuses.js';

export interface Explained {
  /** A name comes once for each different form of it. */
  readonly abilities: readonly NamedAbility[];
  readonly statuses: readonly (Status & { readonly name: string })[];
}

/** The abilities and statuses that a reader of the rules needs: those that these fighters use, and the group's own. */
export function explained(
  rules: SkirmishRules,
  sheets: readonly Pick<Sheet, 'abilities' | 'statuses'>[],
): Explained {
  const used = new Set(sheets.flatMap(({ abilities }) => abilities.map(({ name }) => name)));
  const own = {
    abilities: Object.keys(differences(rules.abilities, ABILITY_CATALOGUE)).flatMap((name) =>
      used.has(name) ? [] : { name },
    ),
    statuses: Object.keys(differences(rules.statuses, STATUS_CATALOGUE)),
  };
  return {
    abilities: abilitiesInPlay(rules, [...sheets, own]),
    statuses: statusesInPlay(rules, [...sheets, own])
      .filter((name) => Object.hasOwn(rules.statuses, name))
      .map((name) => ({ ...rules.statuses[name], name })),
  };
}

import { type Ability, abilitiesOf, type NamedAbility } from './abilities.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';

type Bearer = Pick<Sheet, 'abilities' | 'statuses'>;

/** Every ability that these fighters have, in full. A name comes once for each different form of it. */
export function abilitiesInPlay(rules: SkirmishRules, sheets: readonly Bearer[]): NamedAbility[] {
  const all = sheets.flatMap(({ abilities }) => abilitiesOf(rules.abilities, abilities));
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

/** The statuses that these abilities give or remove. */
export function statusesChangedBy(abilities: readonly Ability[]): string[] {
  return abilities.flatMap(({ gives, removes }) => [gives, removes].flatMap((name) => name ?? []));
}

/** The statuses that these fighters start with, or that their abilities give or remove. */
export function statusesInPlay(rules: SkirmishRules, sheets: readonly Bearer[]): string[] {
  const starting = sheets.flatMap(({ statuses }) => statuses);
  return [...new Set([...starting, ...statusesChangedBy(abilitiesInPlay(rules, sheets))])];
}

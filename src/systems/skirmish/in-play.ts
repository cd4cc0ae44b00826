import { abilitiesOf, type NamedAbility } from './abilities.js';
import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';

type Powers = Pick<Sheet, 'abilities' | 'statuses'>;

/** Every ability that these fighters have, in full. A name comes once for each different form of it. */
export function abilitiesInPlay(rules: SkirmishRules, sheets: readonly Powers[]): NamedAbility[] {
  const all = sheets.flatMap(({ abilities }) => abilitiesOf(rules.abilities, abilities));
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

/** The statuses that these fighters start with, or that their abilities give or remove. */
export function statusesInPlay(rules: SkirmishRules, sheets: readonly Powers[]): string[] {
  const named = abilitiesInPlay(rules, sheets).flatMap(({ gives, removes }) =>
    [gives ?? [], removes ?? []].flat(),
  );
  return [...new Set([...sheets.flatMap(({ statuses }) => statuses), ...named])];
}

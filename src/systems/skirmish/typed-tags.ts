import { listed, spaced } from '../../core/words.js';
import { explained } from './explained.js';
import { labelsIn } from './modifiers.js';
import { ENCHANTED_WEAPON, type SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';

// Tags, as a GM types them at a table. The match respells them.

export function tagsIn(typed: string): string[] {
  return [...new Set(typed.split(',').map((tag) => tag.trim()))].filter(Boolean);
}

/** Names the labels that the rules read in a fight of these fighters, other than gear, statuses and abilities. */
export function tagHint(rules: SkirmishRules, sheets: readonly Sheet[] = []): string {
  const { abilities, statuses } = explained(rules, sheets);
  const readers = [...Object.values(rules.modifiers), ...abilities, ...statuses];
  const others = [rules.weapons, rules.armour, rules.statuses, rules.abilities].flatMap(Object.keys);
  const tags = [...new Set(readers.flatMap(labelsIn))].filter(
    (label) => !others.includes(label) && label !== ENCHANTED_WEAPON,
  );
  return tags.length > 0 ? `These rules read ${listed(tags.map(spaced))}.` : 'These rules read none.';
}

import { listed, spaced } from '../../core/words.js';
import { labelsIn } from './modifiers.js';
import type { SkirmishRules } from './options.js';

// Tags, as a GM types them at a table. The match respells them.

export function tagsIn(typed: string): string[] {
  return [...new Set(typed.split(',').map((tag) => tag.trim()))].filter(Boolean);
}

/** Names the labels that the rules read, other than gear. */
export function tagHint({ modifiers, weapons, armour }: SkirmishRules): string {
  const tags = [...new Set(Object.values(modifiers).flatMap(labelsIn))].filter(
    (label) => !Object.hasOwn(weapons, label) && !Object.hasOwn(armour, label),
  );
  return tags.length > 0 ? `These rules read ${listed(tags.map(spaced))}.` : 'These rules read none.';
}

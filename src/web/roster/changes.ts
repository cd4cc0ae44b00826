import { same } from '../../input/source.js';
import { readStored, writeStored } from '../ui/stored.js';
import { type Character, ROSTER } from './character.js';

// When the GM last changed a character by hand, to tell whether the roster or a fight has the later word.

const PARTS = ['injuries', 'sheet'] as const;
type Times = Partial<Record<(typeof PARTS)[number], number>>;

const nameOf = (id: string): string => `changed.${id.slice(id.lastIndexOf('.') + 1)}`;

export function changeCharacter(id: string, change: (stored: Character) => Character): void {
  const [before, after] = ROSTER.update(id, change);
  const changed = PARTS.filter((part) => !same(before[part], after[part])).map((part) => [part, Date.now()]);
  writeStored(nameOf(id), { ...readStored<Times>(nameOf(id), {}), ...Object.fromEntries(changed) });
}

export function removeCharacter(id: string): void {
  ROSTER.remove(id);
  writeStored(nameOf(id), null);
}

export function changedSince(id: string, part: keyof Times, time: number): boolean {
  return (readStored<Times>(nameOf(id), {})[part] ?? 0) > time;
}

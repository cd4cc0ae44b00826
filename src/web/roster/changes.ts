import type { Character } from '../../campaign/character.js';
import type { Kept } from '../../campaign/ids.js';
import { same } from '../../input/source.js';
import { currentCampaign } from '../campaign/current.js';
import { readStored, writeStored } from '../ui/stored.js';
import { ROSTER } from './character.js';

// When the GM last changed a character by hand, to tell whether the roster or a fight has the later word.

const PARTS = ['injuries', 'sheet'] as const;
type Times = Partial<Record<(typeof PARTS)[number], number>>;

const nameOf = (id: string): string => `changed.${id.slice(id.lastIndexOf('.') + 1)}`;

export async function changeCharacter(
  id: string,
  change: (stored: Character) => Character,
  seen?: Kept<Character>,
): Promise<void> {
  const [before, after] = await ROSTER.update(id, change, seen);
  const changed = PARTS.filter((part) => !same(before[part], after[part])).map((part) => [part, Date.now()]);
  writeStored(nameOf(id), { ...readStored<Times>(nameOf(id), {}), ...Object.fromEntries(changed) });
}

export async function removeCharacter(id: string): Promise<void> {
  await ROSTER.remove(id);
  writeStored(nameOf(id), null);
}

export function changedSince(id: string, part: keyof Times, time: number): boolean {
  // A campaign has taken in the injuries of a fight that has ended, and any device may have healed them since.
  const fights = part === 'injuries' ? (currentCampaign()?.fights ?? []) : [];
  if (fights.some(({ result, party, startedAt }) => result && party.includes(id) && startedAt >= time))
    return true;
  return (readStored<Times>(nameOf(id), {})[part] ?? 0) > time;
}

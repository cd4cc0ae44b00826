import type { Character } from '../../campaign/character.js';
import { isMapping } from '../../parsing/source.js';
import { ITEM_VERSION, readVersioned } from '../campaign/old-roster.js';
import { withoutId } from '../campaign/open.js';
import { messageOf } from '../ui/hooks.js';

export const ROSTER_FORMAT = 'tiltyard-roster';

export function rosterFile(characters: readonly Character[]): string {
  const data = {
    format: ROSTER_FORMAT,
    characters: characters.map((character) => ({ version: ITEM_VERSION, ...withoutId(character) })),
  };
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** All of a file's characters, or an error that names the first that can't be read. */
export function readRosterFile(text: string, file: string): Character[] {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Error(`${file} is not a roster, or is cut short or damaged. Export the roster again.`);
  }
  if (!isMapping(data) || data.format !== ROSTER_FORMAT || !Array.isArray(data.characters))
    throw new Error(`${file} is not a roster that Tiltyard exported.`);
  return data.characters.map((stored, index) => {
    try {
      return readVersioned('character', stored);
    } catch (error) {
      throw new Error(`${file}, character ${index + 1}: ${messageOf(error)} Nobody was imported.`);
    }
  });
}

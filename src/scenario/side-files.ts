// The readers of the party and bestiary files that a side may name. They are large, so the command line loads them late.
import { byCreatureKey } from '../bestiary/creature.js';
import { TiltyardError } from '../core/errors.js';
import { importCreatures } from './bestiary-file.js';
import { partyIn } from './party-file.js';
import type { NamedFile, SideFileReaders } from './read-options.js';

const MOST_REMEMBERED = 8;

/** A sweep or a search reads one scenario thousands of times, and its files needn't be parsed again for each. */
function remembering<T>(parse: (text: string, file: string) => T): (found: NamedFile) => T {
  const parsed = new Map<string, { text: string; value: T }>();
  return ({ file, text }) => {
    const known = parsed.get(file);
    if (known?.text === text) return known.value;
    if (parsed.size >= MOST_REMEMBERED) parsed.clear();
    const value = parse(text, file);
    parsed.set(file, { text, value });
    return value;
  };
}

export const SIDE_FILE_READERS: SideFileReaders = {
  party: remembering(partyIn),
  bestiary: remembering((text, file) => {
    const { creatures, skipped } = importCreatures(text, { file });
    // A creature that was passed over could be mistaken for its namesake in the starting bestiary.
    if (skipped.length > 0)
      throw new TiltyardError('bad-input', `${file}:${skipped[0].line}: ${skipped[0].reason}`);
    return byCreatureKey(creatures.map(({ creature }) => creature));
  }),
};

// The readers of the party and bestiary files that a side may name. They are large, so the command line loads them late.
import { byCreatureKey } from '../bestiary/creature.js';
import { TiltyardError } from '../core/errors.js';
import { importCreatures } from './bestiary-file.js';
import { partyIn } from './party-file.js';
import type { NamedFile, SideFileReaders } from './read-options.js';

const MOST_REMEMBERED = 8;

/** A sweep or a search reads one scenario thousands of times, and its files needn't be parsed again for each. */
function remembering<T>(): (
  found: NamedFile,
  parse: (text: string, file: string) => T,
  context?: string,
) => T {
  const parsed = new Map<string, { text: string; value: T }>();
  return ({ file, text }, parse, context = '') => {
    const known = parsed.get(file + context);
    if (known?.text === text) return known.value;
    if (parsed.size >= MOST_REMEMBERED) parsed.clear();
    const value = parse(text, file);
    parsed.set(file + context, { text, value });
    return value;
  };
}

const parties = remembering<ReturnType<SideFileReaders['party']>>();
const bestiaries = remembering<ReturnType<SideFileReaders['bestiary']>>();

export const SIDE_FILE_READERS: SideFileReaders = {
  party(found, given) {
    // The names of the rules' abilities and statuses decide whether a spreadsheet's column is read.
    const rules = given.system === 'skirmish' ? given : undefined;
    const names = rules && Object.keys({ ...rules.abilities, ...rules.statuses }).join();
    return parties(found, (text, file) => partyIn(text, file, rules), names);
  },
  bestiary: (found) =>
    bestiaries(found, (text, file) => {
      const { creatures, skipped } = importCreatures(text, { file });
      // A creature that was passed over could be mistaken for its namesake in the starting bestiary.
      if (skipped.length > 0)
        throw new TiltyardError('bad-input', `${file}:${skipped[0].line}: ${skipped[0].reason}`);
      return byCreatureKey(creatures.map(({ creature }) => creature));
    }),
};

import type { NewEntry } from '../../campaign/shapes.js';
import { counted, listed, spaced } from '../../core/words.js';
import { ROSTER } from '../roster/character.js';
import { randomId } from '../service/random.js';
import { RULE_SETS } from '../setup/rule-sets.js';

// What a browser kept before it had a campaign. It is copied and never deleted, so a move that fails loses nothing.

export function browserEntries(): NewEntry[] {
  return [ROSTER, RULE_SETS].flatMap((collection) =>
    collection
      .inBrowser()
      .items.map(({ id: _, ...data }) => ({ kind: collection.kind, id: randomId(), data })),
  );
}

/** Such as "4 characters and 1 rule set". */
export function describeEntries(entries: readonly NewEntry[]): string {
  const kinds = [...new Set(entries.map(({ kind }) => kind))];
  return listed(
    kinds.map((wanted) => counted(entries.filter(({ kind }) => kind === wanted).length, spaced(wanted))),
  );
}

/** Adds to the open campaign those that it lacks, and gives their names. */
export async function bringIn(): Promise<string[]> {
  return [
    ...(await ROSTER.addAll(ROSTER.inBrowser().items)),
    ...(await RULE_SETS.addAll(RULE_SETS.inBrowser().items)),
  ];
}

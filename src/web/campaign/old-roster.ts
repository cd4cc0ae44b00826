import { type Kinds, readEntry } from '../../campaign/entries.js';
import { CAMPAIGN_LIMITS } from '../../campaign/limits.js';
import type { NewEntry } from '../../campaign/shapes.js';
import { isMapping } from '../../parsing/source.js';
import { messageOf } from '../ui/hooks.js';
import { storedTexts, writeStored } from '../ui/stored.js';

// Earlier releases kept characters and rule sets in localStorage, one to a key. They move from there into a campaign.

export type RosterKind = 'character' | 'rule-set';

const KINDS: readonly RosterKind[] = ['character', 'rule-set'];
export const ITEM_VERSION = 1;

/** Reads a character or a rule set as localStorage and a roster file hold it. */
export function readVersioned<K extends RosterKind>(kind: K, stored: unknown): Kinds[K] {
  if (!isMapping(stored) || !Number(stored.version)) throw new Error('It has no format version.');
  const { version, ...data } = stored;
  if (Number(version) !== ITEM_VERSION)
    throw new Error(
      `It is in format ${version}, and this Tiltyard reads format ${ITEM_VERSION}. A newer one may open it.`,
    );
  return readEntry(kind, data);
}

export interface OldRoster {
  /** As many as a campaign has room for. Their ids come from their keys, so every tab gives them the same. */
  readonly entries: readonly NewEntry[];
  /** Damaged, or written by a newer version. These stay until their owner deletes them. */
  readonly unreadable: readonly { kind: RosterKind; name: string; text: string; reason: string }[];
  /** Deletes `entries` from localStorage, once a campaign has them. */
  forget(): void;
}

export function oldRoster(): OldRoster {
  const entries: NewEntry[] = [];
  const names: string[] = [];
  const unreadable: OldRoster['unreadable'][number][] = [];
  for (const kind of KINDS) {
    for (const [name, text] of storedTexts(`${kind}.`).slice(0, CAMPAIGN_LIMITS.entries[kind])) {
      try {
        entries.push({
          kind,
          id: name.replace('.', '-'),
          data: { ...readVersioned(kind, JSON.parse(text)) },
        });
        names.push(name);
      } catch (error) {
        const reason = error instanceof SyntaxError ? 'It is damaged.' : messageOf(error);
        unreadable.push({ kind, name, text, reason });
      }
    }
  }
  function forget(): void {
    for (const name of [...names, ...storedTexts('changed.').map(([each]) => each)]) writeStored(name, null);
  }
  return { entries, unreadable, forget };
}

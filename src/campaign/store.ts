import type { Kinds } from './entries.js';
import type { Fight } from './fight.js';

/** All that is stored of a campaign besides its entries. */
export interface Campaign {
  readonly id: string;
  /** It rises by one with every change. */
  readonly revision: number;
  /** The revision at which an entry was last deleted. */
  readonly lastDeletion: number;
  readonly updatedAt: number;
  /** Of its entries: how many of each kind, and their size together. */
  readonly counts: Readonly<Record<string, number>>;
  readonly bytes: number;
  /** By character, the revision at which its player's key was last replaced. */
  readonly reissues: Readonly<Record<string, number>>;
}

/** Fights are stored as entries too, under their table's id, but only the use cases write them. */
export interface StoredKinds extends Kinds {
  readonly fight: Fight;
}

export type StoredKind = keyof StoredKinds;

export interface Entry<K extends StoredKind = StoredKind> {
  readonly kind: K;
  readonly id: string;
  readonly data: StoredKinds[K];
}

/** Who holds the GM's key. Any other holder is a character's id, and no id is empty. */
export const GM = '';

/** What is stored as one. */
export interface CampaignChange {
  readonly campaign: Campaign;
  readonly saved: readonly Entry[];
  /** By id. A character's key goes with it. */
  readonly deleted: readonly string[];
  /** By holder, any key that is new or replaced. */
  readonly keys?: ReadonlyMap<string, string>;
}

export interface CampaignKeys {
  newId(): string;
  newGmKey(): string;
  playerKey(campaign: Campaign, gmKey: string, character: string): string;
  /** Makes a table's key useless to store for anyone who lacks the key `under`. Done again, it gives the key back. */
  mask(key: string, under: string, purpose: string): string;
}

/** Where campaigns are kept. Whenever a table changes, it also stores what `following` in fight.ts makes of that. */
export interface CampaignStore {
  readonly keys: CampaignKeys;
  find(key: string): Promise<{ readonly campaign: Campaign; readonly holder: string } | null>;
  /** Those that were saved after this revision. */
  since(campaign: string, revision: number): Promise<Entry[]>;
  ofKind<K extends StoredKind>(campaign: string, kind: K): Promise<Entry<K>[]>;
  /** Those of these that exist. */
  withIds(campaign: string, ids: readonly string[]): Promise<Entry[]>;
  /** False, with nothing written, unless the change follows the stored revision. Revision 1 makes a campaign. */
  write(change: CampaignChange): Promise<boolean>;
  remove(campaign: string): Promise<void>;
}

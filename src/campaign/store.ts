import type { KeyChange, Keys, TableStore } from '../table-service/store.js';
import type { Kinds } from './entries.js';
import type { Fight } from './fight.js';
import type { Death } from './injuries.js';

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
  /** By character, the revision at which its player's key was made. No key is ever made twice, even for a reused id. */
  readonly reissues: Readonly<Record<string, number>>;
  /** Each dead character's id, and why they are dead. */
  readonly deaths?: readonly (readonly [string, Death])[];
}

export function nextRevision(campaign: Campaign, now: number): Campaign {
  return { ...campaign, revision: campaign.revision + 1, updatedAt: now };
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

export function entriesOfKind<K extends StoredKind>(entries: readonly Entry[], wanted: K): Entry<K>[] {
  return entries.filter((entry): entry is Entry<K> => entry.kind === wanted);
}

/** Who holds the GM's key. Any other holder is a character's id, and no id is empty. */
export const GM = '';

/** What is stored all together, or not at all. */
export interface CampaignChange {
  readonly campaign: Campaign;
  readonly saved: readonly Entry[];
  /** By id. A character's key goes with it. */
  readonly deleted: readonly string[];
  /** By holder, any key to the campaign that is new or replaced. */
  readonly keys?: ReadonlyMap<string, string>;
  /** Keys to its tables that are replaced with those. */
  readonly tableKeys?: readonly KeyChange[];
}

export interface CampaignKeys extends Pick<Keys, 'newId' | 'newGmKey'> {
  playerKey(campaign: Campaign, gmKey: string, character: string): string;
  /** Makes a table's key useless to store for anyone who lacks the key `under`. Done again, it gives the key back. */
  mask(key: string, under: string, purpose: string): string;
}

export interface CampaignStore {
  readonly keys: CampaignKeys;
  find(key: string): Promise<{ readonly campaign: Campaign; readonly holder: string } | null>;
  /** The entries that were saved after this revision. */
  since(campaign: string, revision: number): Promise<Entry[]>;
  ofKind<K extends StoredKind>(campaign: string, kind: K): Promise<Entry<K>[]>;
  /** Those of these entries that exist. */
  withIds(campaign: string, ids: readonly string[]): Promise<Entry[]>;
  remove(campaign: string): Promise<void>;
}

/** A store of tables that campaigns follow. Whenever a table changes, it also stores what `following` makes of that. */
export interface FollowedTables extends TableStore<unknown> {
  /** False, with nothing written, unless the change follows the stored revision. Revision 1 makes a campaign. */
  writeCampaign(change: CampaignChange): Promise<boolean>;
}

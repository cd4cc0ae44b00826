import type { Holder, Table } from '../tables/table.js';
import type { Fight, MaskedKey } from './fight.js';
import { type Campaign, type CampaignKeys, GM } from './store.js';

/**
 * The keys to a campaign's tables. A player's link must lead to their seat, and yet no key may be stored, so each is
 * kept masked under its holder's key to the campaign.
 */
export class FightKeys {
  readonly #keys: CampaignKeys;
  readonly #campaign: Campaign;
  readonly #gmKey: string;

  constructor(keys: CampaignKeys, campaign: Campaign, gmKey: string) {
    this.#keys = keys;
    this.#campaign = campaign;
    this.#gmKey = gmKey;
  }

  /** A holder's key to the campaign. */
  keyOf(owner: string): string {
    return owner === GM ? this.#gmKey : this.#keys.playerKey(this.#campaign, this.#gmKey, owner);
  }

  mask(owner: string, table: Table, holder: Holder, key: string): MaskedKey {
    const issue = table.reissues[holder] ?? 0;
    return {
      holder,
      issue,
      masked: unmasked(this.#keys, this.keyOf(owner), table.id, { holder, issue, masked: key }),
    };
  }

  /** The same fight, for when the campaign's keys have become those of `after`. */
  remask(table: string, fight: Fight, after: FightKeys): Fight {
    const again = (owner: string, key: MaskedKey | null): MaskedKey | null => {
      const bare = key && { ...key, masked: unmasked(this.#keys, this.keyOf(owner), table, key) };
      return bare && { ...bare, masked: unmasked(this.#keys, after.keyOf(owner), table, bare) };
    };
    const party = fight.party.map((each) => ({ ...each, key: again(each.character, each.key) }));
    return { ...fight, key: again(GM, fight.key), party };
  }
}

/** A table's key, for whoever has the key that it was masked under. */
export function unmasked(
  keys: CampaignKeys,
  under: string,
  table: string,
  { holder, issue, masked }: MaskedKey,
): string {
  return keys.mask(masked, under, `${table}:${holder}:${issue}`);
}

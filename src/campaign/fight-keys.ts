import { hasCode } from '../table-service/errors.js';
import type { TableStore } from '../table-service/store.js';
import type { Holder, Table } from '../table-service/table.js';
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

  /** The key to the campaign of the GM, or of a character's player. */
  keyOf(owner: string): string {
    return owner === GM ? this.#gmKey : this.#keys.playerKey(this.#campaign, this.#gmKey, owner);
  }

  /** The fight with the table's present keys, which `tableKey` gives: the GM's, and those of the players who `get` one. */
  handOut(
    fight: Fight,
    table: Table,
    tableKey: (holder: Holder) => string,
    gets: (player: Fight['players'][number]) => boolean = () => true,
  ): Fight {
    const mask = (owner: string, holder: Holder): MaskedKey => {
      const bare = { holder, issue: table.reissues[holder] ?? 0, masked: tableKey(holder) };
      return { ...bare, masked: unmasked(this.#keys, this.keyOf(owner), table.id, bare) };
    };
    const players = fight.players.map((player) => ({
      ...player,
      key: gets(player) ? mask(player.character, player.link) : null,
    }));
    return { ...fight, key: mask(GM, 'gm'), players };
  }
}

/** A table's key, for whoever has the key that it was masked under. Masking is the same operation. */
export function unmasked(
  keys: CampaignKeys,
  under: string,
  table: string,
  { holder, issue, masked }: MaskedKey,
): string {
  return keys.mask(masked, under, `${table}:${holder}:${issue}`);
}

/** Null if the key has been reissued there, or the table can't be read. It opens no record, so a damaged one is no bar. */
export function tableOpenedBy(tables: TableStore<unknown>, key: string): Promise<Table | null> {
  return tables
    .withTable(key, null, async ({ table }) => table)
    .catch((error) => {
      if (hasCode(error, 'wrong-key', 'damaged')) return null;
      throw error;
    });
}

import type { KeyChange, TableStore } from '../table-service/store.js';
import { holdersOf, withKeysReplaced } from '../table-service/table.js';
import type { Fight } from './fight.js';
import { FightKeys, tableOpenedBy, unmasked } from './fight-keys.js';
import { type CampaignChange, type CampaignStore, type Entry, entriesOfKind, GM } from './store.js';

// A key to a campaign leads to keys to its tables. So when it dies, so must they, at every table and in the same write.

/** Whose keys to the campaign die in a change. */
export interface Reissue {
  readonly gmKey: string;
  /** If the GM's key was another before this change, every key dies. */
  readonly oldGmKey?: string;
  /** A character whose player gets a new key. */
  readonly character?: string | null;
  /** Whether a character who has been at a table has since been deleted. */
  isDeleted(character: string): boolean;
}

function withoutDeleted(fight: Fight, isDeleted: Reissue['isDeleted']): Fight {
  const stays = ({ character }: { character: string }): boolean => !isDeleted(character);
  return {
    ...fight,
    players: fight.players.filter(stays),
    conflicts: fight.conflicts.map((conflict) => ({ ...conflict, seats: conflict.seats.filter(stays) })),
  };
}

/** The same change, together with all that those keys' deaths do to the campaign's fights and their tables. */
export async function withTableKeysReplaced(
  store: CampaignStore,
  tables: TableStore<unknown>,
  change: CampaignChange,
  fights: readonly Entry<'fight'>[],
  { gmKey, oldGmKey = gmKey, character, isDeleted }: Reissue,
): Promise<CampaignChange> {
  const isAll = gmKey !== oldGmKey;
  const keys = new FightKeys(store.keys, change.campaign, gmKey);
  const saved = new Map(change.saved.map((entry) => [entry.id, entry]));
  const tableKeys: KeyChange[] = [];
  for (const { id, data } of fights) {
    const losers = data.players.filter((each) => each.character === character || isDeleted(each.character));
    if (!isAll && losers.length === 0) continue;
    const fight = withoutDeleted(data, isDeleted);
    const oldKey = data.key && unmasked(store.keys, oldGmKey, id, data.key);
    const before = oldKey && (await tableOpenedBy(tables, oldKey));
    if (!before) {
      // Every key that the campaign gave out there is dead already. But the table's present key may have been made
      // by whoever had the GM's old one, so that table must no longer reach the roster.
      const players = fight.players.map((each) => ({ ...each, key: null }));
      const detached = fight.detached || isAll;
      saved.set(id, { kind: 'fight', id, data: { ...fight, key: null, players, detached } });
      continue;
    }
    const links = losers.flatMap(({ link, earlierLinks }) => [link, ...earlierLinks]);
    const table = withKeysReplaced(before, isAll ? holdersOf(before) : links);
    const tableGmKey = isAll ? tables.keys.newGmKey() : oldKey;
    tableKeys.push({ before, table, gmKey: tableGmKey });
    const handed = keys.handOut(
      fight,
      table,
      (holder) => tables.keys.keyOf(table, tableGmKey, holder),
      (player) => isAll || player.key !== null || player.character === character,
    );
    saved.set(id, { kind: 'fight', id, data: handed });
  }
  return { ...change, saved: [...saved.values()], tableKeys };
}

/** The same change, with a key for each of these holders. */
export function withCampaignKeys(
  store: CampaignStore,
  change: CampaignChange,
  gmKey: string,
  holders: readonly string[] = entriesOfKind(change.saved, 'character').map(({ id }) => id),
): CampaignChange {
  const keys = new FightKeys(store.keys, change.campaign, gmKey);
  return { ...change, keys: new Map([GM, ...holders].map((holder) => [holder, keys.keyOf(holder)])) };
}

import type { DBSchema } from 'idb';
import type { Fight, MaskedKey } from '../../campaign/fight.js';
import { charactersAt, following, type TableNews } from '../../campaign/following.js';
import {
  type Campaign,
  type CampaignChange,
  type CampaignKeys,
  type CampaignStore,
  type Entry,
  entriesOfKind,
  type StoredKind,
} from '../../campaign/store.js';
import { upgradedEntry } from '../../campaign/upgrade.js';
import { Database } from './database.js';
import { asLocalKey } from './local-keys.js';
import { randomId } from './random.js';

type Row = Entry & { readonly campaign: string; readonly revision: number };

interface Stores extends DBSchema {
  campaigns: { key: string; value: Campaign };
  entries: {
    key: [string, string];
    value: Row;
    indexes: { revision: [string, number]; kind: [string, string]; id: string };
  };
  keys: {
    key: [string, string];
    value: { campaign: string; holder: string; key: string };
    indexes: { key: string };
  };
}

const ALL = ['campaigns', 'entries', 'keys'] as const;

/** This browser's campaigns. They have a database of their own, so that the tables' needs no new version. */
export class IndexedDbCampaigns implements CampaignStore {
  /** A local key holds no secret, so there is nothing to mask. */
  readonly keys: CampaignKeys = {
    newId: randomId,
    newGmKey: () => asLocalKey(`${randomId()}_campaign`),
    playerKey: ({ id, reissues }, gmKey, character) =>
      asLocalKey(
        `${id}_${character}_${gmKey.slice(6, 12)}${Object.hasOwn(reissues, character) ? reissues[character] : 0}`,
      ),
    mask: (key) => key,
  };
  readonly #db: Database<Stores>;

  constructor(name: string) {
    this.#db = new Database<Stores>(name, (db) => {
      db.createObjectStore('campaigns', { keyPath: 'id' });
      const entries = db.createObjectStore('entries', { keyPath: ['campaign', 'id'] });
      entries.createIndex('revision', ['campaign', 'revision']);
      entries.createIndex('kind', ['campaign', 'kind']);
      entries.createIndex('id', 'id');
      db.createObjectStore('keys', { keyPath: ['campaign', 'holder'] }).createIndex('key', 'key');
    });
  }

  find(key: string): Promise<{ campaign: Campaign; holder: string } | null> {
    return this.#db.use(async (db) => {
      const found = await db.getFromIndex('keys', 'key', key);
      const campaign = found && (await db.get('campaigns', found.campaign));
      return found && campaign ? { campaign, holder: found.holder } : null;
    });
  }

  async since(campaign: string, revision: number): Promise<Entry[]> {
    const later = IDBKeyRange.bound([campaign, revision + 1], [campaign, Number.POSITIVE_INFINITY]);
    return (await this.#db.use((db) => db.getAllFromIndex('entries', 'revision', later))).map(upgradedEntry);
  }

  async ofKind<K extends StoredKind>(campaign: string, kind: K): Promise<Entry<K>[]> {
    const rows = await this.#db.use((db) => db.getAllFromIndex('entries', 'kind', [campaign, kind]));
    return rows.map(upgradedEntry) as Entry<K>[];
  }

  withIds(campaign: string, ids: readonly string[]): Promise<Entry[]> {
    return this.#db.use(async (db) => {
      const { store } = db.transaction('entries');
      const rows = await Promise.all([...new Set(ids)].map((id) => store.get([campaign, id])));
      return rows.flatMap((row) => (row ? [upgradedEntry(row)] : []));
    });
  }

  /** False, with nothing written, unless the change follows the stored revision. */
  write({ campaign, saved, deleted, keys = new Map() }: CampaignChange): Promise<boolean> {
    return this.#db.use(async (db) => {
      const writing = db.transaction(ALL, 'readwrite', { durability: 'strict' });
      const campaigns = writing.objectStore('campaigns');
      const entries = writing.objectStore('entries');
      const holders = writing.objectStore('keys');
      const { id, revision } = campaign;
      if (((await campaigns.get(id))?.revision ?? 0) !== revision - 1) return false;
      await Promise.all([
        campaigns.put(campaign),
        ...saved.map((entry) => entries.put({ ...entry, campaign: id, revision })),
        ...deleted.flatMap((each) => [entries.delete([id, each]), holders.delete([id, each])]),
        ...[...keys].map(([holder, key]) => holders.put({ campaign: id, holder, key })),
        writing.done,
      ]);
      return true;
    });
  }

  remove(campaign: string): Promise<void> {
    return this.#db.use(async (db) => {
      const writing = db.transaction(ALL, 'readwrite');
      // An array sorts after every string, so this range holds every key that begins with the campaign's id.
      const own = IDBKeyRange.bound([campaign], [campaign, []]);
      await Promise.all([
        writing.objectStore('campaigns').delete(campaign),
        writing.objectStore('entries').delete(own),
        writing.objectStore('keys').delete(own),
        writing.done,
      ]);
    });
  }

  /** Every key to this table that is stored in any campaign. */
  async keysTo(table: string): Promise<MaskedKey[]> {
    const rows = await this.#db.use((db) => db.getAllFromIndex('entries', 'id', table));
    return entriesOfKind(rows.map(upgradedEntry), 'fight').flatMap(({ data }) =>
      [data, ...data.players].flatMap(({ key }) => key ?? []),
    );
  }

  /**
   * Brings up to date every campaign that follows a table. Other tabs may be playing at it, so the table is read afresh
   * by `newsFor` until there is nothing more to change.
   */
  async follow(table: string, newsFor: (fight: Fight) => Promise<TableNews>): Promise<void> {
    for (const { campaign: id } of await this.#db.use((db) => db.getAllFromIndex('entries', 'id', table))) {
      for (;;) {
        const campaign = await this.#db.use((db) => db.get('campaigns', id));
        const [fight] = entriesOfKind(await this.withIds(id, [table]), 'fight');
        if (!campaign || !fight) break;
        const news = await newsFor(fight.data);
        const change = following(
          campaign,
          fight.data,
          news,
          await this.withIds(id, charactersAt(fight.data, news)),
        );
        if (!change) break;
        await this.write(change);
      }
    }
  }
}

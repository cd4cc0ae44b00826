import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { following, type TableNews } from '../../campaign/fight.js';
import type {
  Campaign,
  CampaignChange,
  CampaignKeys,
  CampaignStore,
  Entry,
  StoredKind,
} from '../../campaign/store.js';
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

function entryOf({ kind, id, data }: Row): Entry {
  return { kind, id, data };
}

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
  readonly #db: Promise<IDBPDatabase<Stores>>;

  constructor(name: string) {
    this.#db = openDB<Stores>(name, 1, {
      upgrade(db): void {
        db.createObjectStore('campaigns', { keyPath: 'id' });
        const entries = db.createObjectStore('entries', { keyPath: ['campaign', 'id'] });
        entries.createIndex('revision', ['campaign', 'revision']);
        entries.createIndex('kind', ['campaign', 'kind']);
        entries.createIndex('id', 'id');
        db.createObjectStore('keys', { keyPath: ['campaign', 'holder'] }).createIndex('key', 'key');
      },
    });
  }

  async find(key: string): Promise<{ campaign: Campaign; holder: string } | null> {
    const db = await this.#db;
    const found = await db.getFromIndex('keys', 'key', key);
    const campaign = found && (await db.get('campaigns', found.campaign));
    return found && campaign ? { campaign, holder: found.holder } : null;
  }

  async since(campaign: string, revision: number): Promise<Entry[]> {
    const later = IDBKeyRange.bound([campaign, revision + 1], [campaign, Number.POSITIVE_INFINITY]);
    return (await (await this.#db).getAllFromIndex('entries', 'revision', later)).map(entryOf);
  }

  async ofKind<K extends StoredKind>(campaign: string, kind: K): Promise<Entry<K>[]> {
    return (await (await this.#db).getAllFromIndex('entries', 'kind', [campaign, kind])).map(
      entryOf,
    ) as Entry<K>[];
  }

  async withIds(campaign: string, ids: readonly string[]): Promise<Entry[]> {
    const { store } = (await this.#db).transaction('entries');
    const rows = await Promise.all([...new Set(ids)].map((id) => store.get([campaign, id])));
    return rows.flatMap((row) => (row ? [entryOf(row)] : []));
  }

  async write({ campaign, saved, deleted, keys = new Map() }: CampaignChange): Promise<boolean> {
    const writing = (await this.#db).transaction(ALL, 'readwrite', { durability: 'strict' });
    const [campaigns, entries, holders] = [
      writing.objectStore('campaigns'),
      writing.objectStore('entries'),
      writing.objectStore('keys'),
    ];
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
  }

  async remove(campaign: string): Promise<void> {
    const writing = (await this.#db).transaction(ALL, 'readwrite');
    // An array sorts after every string.
    const own = IDBKeyRange.bound([campaign], [campaign, []]);
    await Promise.all([
      writing.objectStore('campaigns').delete(campaign),
      writing.objectStore('entries').delete(own),
      writing.objectStore('keys').delete(own),
      writing.done,
    ]);
  }

  /** Told the same news twice, it changes nothing the second time. */
  async follow(news: TableNews): Promise<void> {
    const db = await this.#db;
    for (const { campaign: id } of await db.getAllFromIndex('entries', 'id', news.table.id)) {
      for (;;) {
        const campaign = await db.get('campaigns', id);
        const [fight] = await this.withIds(id, [news.table.id]);
        if (!campaign || fight?.kind !== 'fight') break;
        const change = following(
          campaign,
          (fight as Entry<'fight'>).data,
          news,
          await this.ofKind(id, 'character'),
        );
        if (!change || (await this.write(change))) break;
      }
    }
  }
}

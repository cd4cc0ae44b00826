import { type Kind, type Kinds, readEntry } from '../../campaign/entries.js';
import type { WithId } from '../../campaign/ids.js';
import { mergeEdits } from '../../campaign/merge.js';
import { SETTINGS_ID } from '../../campaign/settings.js';
import type { Contents, Edit } from '../../campaign/shapes.js';
import { campaignsFor } from '../service/campaign-service.js';
import { randomId } from '../service/random.js';
import type { CampaignService } from '../service/service.js';
import { hasCode, type ServiceError } from '../service/service.js';
import { sendReissue, unansweredReissue } from '../shell/reissues.js';
import { firstCampaignKey, USUAL_NAME } from './first.js';
import { openKey, rememberCampaign, replaceCampaignKey } from './known.js';
import { oldRoster } from './old-roster.js';

/** By kind, in order of name. A list is the same object until one of its entries changes, so it can be memoised on. */
export type Lists = { readonly [K in Kind]: readonly WithId<Kinds[K]>[] };

/** `base` is the entry as it was when the GM began to change it, and is left out for a new one. Null `data` deletes. */
export type EntryEdit = {
  [K in Kind]: { readonly kind: K; readonly data: Kinds[K] | null; readonly base?: WithId<Kinds[K]> };
}[Kind];

type Item = WithId<Kinds[Kind]>;

const BY_NAME = new Intl.Collator('en', { numeric: true });
const EMPTY: Lists = { settings: [], character: [], creature: [], 'rule-set': [], encounter: [] };

export function withoutId(item: object): Record<string, unknown> {
  const { id: _, ...data } = item as Item;
  return data;
}

/**
 * A campaign, as its GM's pages read and change it. `useCampaign()` in current.ts gives the one that is open.
 * There always is one. Until something is first saved it is stored nowhere, and holds only the browser's old roster.
 *
 *     const campaign = useCampaign();
 *     campaign.lists.creature                                       // every creature, each with its `id`
 *     const id = await campaign.save('creature', wolf);             // adds one
 *     await campaign.save('creature', { ...old, dice: 2 }, old);    // changes one
 *     await campaign.save('settings', { ...campaign.settings, hard }, campaign.settings);
 *     await campaign.remove('encounter', old);
 *     await campaign.saveAll(read.map((data) => ({ kind: 'creature', data })));  // all of them, or none
 *     scenarioOf(encounter, campaign.lists)                         // src/campaign/line-up.ts: for its odds
 *
 * Each promise settles once the change is stored and `lists` has it, or rejects with a message that is fit to show.
 * Changes to different fields from two devices are merged. If both changed one field, saving rejects and names it,
 * and saving again with the same `base` keeps this device's. So a form need only hold its `base`, and show the error.
 * Two entries may share a name, as two devices can add it at once. A form that minds should check `lists` first.
 */
export class OpenCampaign {
  /** The GM's key. It is empty until the campaign is stored. */
  key: string;
  lists: Lists = EMPTY;
  /** Newest first. */
  fights: Contents['fights'] = [];
  /** Why the last look for changes failed. `lists` may then be stale. */
  problem: ServiceError | null = null;
  #revision = 0;
  #last: Promise<unknown> = Promise.resolve();
  readonly #onChange: () => void;
  /** By base, what the GM was told that it clashed with. Null if that was its deletion. */
  readonly #warnedOf = new WeakMap<object, Item | null>();

  constructor(key: string, onChange: () => void) {
    this.key = key;
    this.#onChange = onChange;
    if (key) return;
    const settings = {
      kind: 'settings',
      id: SETTINGS_ID,
      data: { ...readEntry('settings', { name: USUAL_NAME }) },
    } as const;
    this.#list([settings, ...oldRoster().entries], null);
  }

  get isLoaded(): boolean {
    return this.lists.settings.length > 0;
  }

  /** Its name, the meaning of "hard", and the conversion table. */
  get settings(): WithId<Kinds['settings']> {
    return this.lists.settings[0];
  }

  /** Gives the entry's id. */
  async save<K extends Kind>(kind: K, data: Kinds[K], base?: WithId<Kinds[K]>): Promise<string> {
    // Checked here too, since only this error says which fields are at fault.
    const checked = readEntry(kind, withoutId(data));
    return (await this.saveAll([{ kind, data: checked, base } as EntryEdit]))[0];
  }

  async remove<K extends Kind>(kind: K, base: WithId<Kinds[K]>): Promise<void> {
    await this.saveAll([{ kind, data: null, base } as EntryEdit]);
  }

  /** Gives the entries' ids, in the same order. */
  async saveAll(changes: readonly EntryEdit[]): Promise<string[]> {
    const edits = changes.map((change) => this.#editOf(change));
    try {
      await this.#take(async () => (await this.service()).edit(this.key, edits, this.#revision));
    } catch (error) {
      if (!hasCode(error, 'clash')) throw error;
      await this.refresh();
      for (const { kind, base } of changes)
        if (base) this.#warnedOf.set(base, this.lists[kind].find(({ id }) => id === base.id) ?? null);
      throw error;
    }
    for (const { base } of changes) if (base) this.#warnedOf.delete(base);
    return edits.map(({ id }) => id);
  }

  /** Looks for what other devices and fights have changed. It never rejects, but sets `problem`. */
  async refresh(): Promise<void> {
    // Another tab may have made the first campaign.
    if (!this.key && !openKey()) return;
    try {
      await this.#take(() => this.#changes()).catch(async (error) => {
        if (!hasCode(error, 'wrong-key') || !unansweredReissue(this.key)) throw error;
        await this.reissue();
      });
    } catch (error) {
      this.problem = error as ServiceError;
      this.#onChange();
    }
  }

  /** Replaces the GM's key, and so every key. */
  reissue(): Promise<void> {
    const { key } = this;
    return this.#take(async () => {
      // An earlier request in the queue may have done it already.
      if (this.key === key)
        await sendReissue({ key }, async (nonce) => {
          this.key = (await (await this.service()).reissue(key, null, nonce)).gmKey;
          replaceCampaignKey(key, this.key);
        });
      return this.#changes();
    });
  }

  async #changes(): Promise<Contents> {
    return (await this.service()).contents(this.key, this.#revision);
  }

  /** Stores the campaign first, if it has no key yet. */
  async service(): Promise<CampaignService> {
    this.key ||= await firstCampaignKey();
    return campaignsFor(this.key);
  }

  #editOf({ kind, data, base }: EntryEdit): Edit {
    const mine = data && withoutId(data);
    if (!base) return { kind, id: randomId(), data: mine };
    const theirs = this.#warnedOf.get(base);
    if (theirs === undefined) return { kind, id: base.id, base: withoutId(base), data: mine };
    const seen = theirs && withoutId(theirs);
    return {
      kind,
      id: base.id,
      base: seen,
      data: mine && seen ? mergeEdits(withoutId(base), mine, seen)[0] : mine,
    };
  }

  /** Requests go one at a time, so that each answer follows from the one before. */
  #take(ask: () => Promise<Contents>): Promise<void> {
    const taken = this.#last.then(ask).then((contents) => this.#absorb(contents));
    this.#last = taken.catch(() => {});
    return taken;
  }

  #absorb({ id, revision, entries, kept, fights }: Contents): void {
    if (revision === this.#revision && !this.problem) return;
    const known = this.#revision > 0 && this.settings.name;
    this.#list(entries, kept);
    this.fights = fights;
    this.#revision = revision;
    this.problem = null;
    if (this.settings.name !== known) rememberCampaign({ id, key: this.key, name: this.settings.name });
    this.#onChange();
  }

  /** Takes in entries that are new or changed. `kept`, if given, has the id of every entry that still exists. */
  #list(entries: Contents['entries'], kept: Contents['kept']): void {
    const [changed, left] = [new Set(entries.map((entry) => entry.id)), kept && new Set(kept)];
    const listOf = (kind: Kind, old: readonly Item[]): readonly Item[] => {
      const fresh = entries.flatMap((entry) =>
        entry.kind === kind ? [{ ...entry.data, id: entry.id } as Item] : [],
      );
      const staying = old.filter((item) => !changed.has(item.id) && (left?.has(item.id) ?? true));
      if (fresh.length === 0 && staying.length === old.length) return old;
      return [...staying, ...fresh].sort((a, b) => BY_NAME.compare(a.name, b.name));
    };
    this.lists = Object.fromEntries(
      Object.entries(this.lists).map(([kind, old]) => [kind, listOf(kind as Kind, old)]),
    ) as unknown as Lists;
  }
}

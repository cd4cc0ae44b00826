import { useMemo, useState } from 'preact/hooks';
import type { Kinds } from '../../campaign/entries.js';
import type { Kept } from '../../campaign/ids.js';
import { LIMITS } from '../../core/limits.js';
import { sameName } from '../../input/names.js';
import { isMapping, same } from '../../input/source.js';
import { inWords } from '../../scenario/places.js';
import { currentCampaign, useCurrentCampaign } from '../campaign/current.js';
import type { Change } from '../campaign/open.js';
import { randomId } from '../service/random.js';
import { messageOf, useWindowEvent } from '../ui/hooks.js';

export interface Contents<T> {
  /** By name. */
  readonly items: readonly Kept<T>[];
  /** Damaged, or written by a newer version. Only their owner may discard them. */
  readonly unreadable: readonly { readonly id: string; readonly text: string; readonly reason: string }[];
}

type Collected = 'character' | 'rule-set';

/**
 * The open campaign's characters or rule sets, or with none open this browser's own. There each has a storage key and
 * a format version of its own, so that saving one never rewrites another: not one from another tab, nor one that can't be read.
 */
export class Collection<T extends Kinds[Collected]> {
  readonly kind: Collected;
  readonly version: number;
  readonly parse: (data: Record<string, unknown>) => T;

  constructor(kind: Collected, version: number, parse: (data: Record<string, unknown>) => T) {
    this.kind = kind;
    this.version = version;
    this.parse = parse;
  }

  read(): Contents<T> {
    const items = currentCampaign()?.lists[this.kind] as readonly Kept<T>[] | undefined;
    return items ? { items, unreadable: [] } : this.inBrowser();
  }

  /** Brings `read` up to date with other devices. */
  async refresh(): Promise<void> {
    await currentCampaign()?.refresh();
  }

  inBrowser(): Contents<T> {
    const items: Kept<T>[] = [];
    const unreadable: Contents<T>['unreadable'][number][] = [];
    for (const id of Object.keys(localStorage).filter((key) => key.startsWith(`tiltyard.${this.kind}.`))) {
      const text = localStorage.getItem(id) ?? '';
      try {
        items.push({ ...this.open(JSON.parse(text)), id });
      } catch (error) {
        const reason = error instanceof SyntaxError ? 'It is damaged.' : messageOf(error);
        unreadable.push({ id, text, reason });
      }
    }
    return { items: items.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })), unreadable };
  }

  /** Reads one item in its stored form. */
  open(stored: unknown): T {
    if (!isMapping(stored) || !Number(stored.version)) throw new Error('It has no format version.');
    const { version, ...data } = stored;
    if (Number(version) !== this.version)
      throw new Error(
        `It is in format ${version}, and this Tiltyard reads format ${this.version}. A newer one may open it.`,
      );
    return inWords(() => this.parse(data));
  }

  /** An item in its stored form. It refuses what it could not read back. */
  stored(item: T): object {
    const { id: _, ...data } = item as Kept<T>;
    return { version: this.version, ...inWords(() => this.parse(data)) };
  }

  find(name: string): Kept<T> | undefined {
    return this.read().items.find((item) => sameName(item.name, name));
  }

  /** Adds an item, or replaces the one with that id. */
  async put(item: T, id?: string): Promise<void> {
    this.stored(item);
    await this.#write([{ data: item, id }]);
  }

  /**
   * Changes an item as it is stored now, which another tab or device may have saved or deleted, or as it has just been
   * `seen`. It gives it before and after.
   */
  async update(id: string, change: (stored: T) => T, seen?: Kept<T>): Promise<[T, T]> {
    if (!seen) await this.refresh();
    const before = seen ?? this.read().items.find((item) => item.id === id);
    if (!before)
      throw new Error(`It has been deleted ${currentCampaign() ? 'on another device' : 'in another tab'}.`);
    const after = change(before);
    await this.put(after, id);
    return [before, after];
  }

  /** Adds those that aren't here already, numbering any whose name is taken. It gives the names added. */
  async addAll(incoming: readonly T[]): Promise<string[]> {
    await this.refresh();
    const held: T[] = [...this.read().items];
    const added = incoming.flatMap((item) => {
      for (let copy = 1; ; copy++) {
        const named = {
          ...item,
          name: copy === 1 ? item.name : `${item.name.slice(0, LIMITS.name - 8)} (${copy})`,
        };
        const namesake = held.find(({ name }) => sameName(name, named.name));
        if (namesake && same(this.stored({ ...namesake, ...named }), this.stored(namesake))) return [];
        if (namesake) continue;
        held.push(named);
        return [named];
      }
    });
    await this.#write(added.map((data) => ({ data })));
    return added.map(({ name }) => name);
  }

  remove(id: string): Promise<void> {
    return this.#write([{ data: null, id }]);
  }

  async #write(changes: readonly { readonly data: T | null; readonly id?: string }[]): Promise<void> {
    const campaign = currentCampaign();
    if (campaign) {
      const baseOf = (id?: string): Kept<T> | undefined => this.read().items.find((item) => item.id === id);
      await campaign.saveAll(
        changes.map(({ data, id }) => ({ kind: this.kind, data, base: baseOf(id) }) as Change),
      );
    } else for (const { data, id } of changes) this.#keepInBrowser(data, id);
  }

  #keepInBrowser(item: T | null, id: string = `tiltyard.${this.kind}.${randomId()}`): void {
    const text = item && JSON.stringify(this.stored(item));
    try {
      if (text) localStorage.setItem(id, text);
      else localStorage.removeItem(id);
    } catch {
      throw new Error(`This browser has no room to keep “${item?.name}”. Export and delete something first.`);
    }
    dispatchEvent(new Event('storage'));
  }
}

/** A collection's contents, in step with every tab and device. */
export function useCollection<T extends Kinds[Collected]>(collection: Collection<T>): Contents<T> {
  const [writes, setWrites] = useState(0);
  useWindowEvent('storage', () => setWrites((count) => count + 1));
  const shared = useCurrentCampaign()?.lists[collection.kind];
  return useMemo(() => collection.read(), [writes, shared]);
}

import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { isMapping, same } from '../../input/source.js';
import { inWords } from '../../scenario/places.js';
import { messageOf, useWindowEvent } from '../ui/hooks.js';
import { randomId } from '../ui/kept.js';

export type Kept<T> = T & { readonly id: string };

export interface Contents<T> {
  /** By name. */
  readonly items: readonly Kept<T>[];
  /** Damaged, or written by a newer version. Only their owner may discard them. */
  readonly unreadable: readonly { readonly id: string; readonly text: string; readonly reason: string }[];
}

export function sameName(one: string, another: string): boolean {
  const bare = (name: string): string => name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
  return bare(one) === bare(another);
}

/**
 * Named things that this browser keeps. Each has a storage key and a format version of its own, so that
 * saving one never rewrites another: not one from another tab, nor one that can't be read.
 */
export class Collection<T extends { readonly name: string }> {
  readonly kind: string;
  readonly version: number;
  readonly parse: (data: Record<string, unknown>) => T;

  constructor(kind: string, version: number, parse: (data: Record<string, unknown>) => T) {
    this.kind = kind;
    this.version = version;
    this.parse = parse;
  }

  read(): Contents<T> {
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
  put(item: T, id: string = `tiltyard.${this.kind}.${randomId()}`): void {
    const text = JSON.stringify(this.stored(item));
    try {
      localStorage.setItem(id, text);
    } catch {
      throw new Error(`This browser has no room to keep “${item.name}”. Export and delete something first.`);
    }
    dispatchEvent(new Event('storage'));
  }

  /** Changes an item as it is stored now, which another tab may have saved or deleted. It gives it before and after. */
  update(id: string, change: (stored: T) => T): [T, T] {
    const before = this.read().items.find((item) => item.id === id);
    if (!before) throw new Error('It has been deleted in another tab.');
    const after = change(before);
    this.put(after, id);
    return [before, after];
  }

  /** Adds those that aren't here already, numbering any whose name is taken. It gives the names added. */
  addAll(incoming: readonly T[]): string[] {
    const held: T[] = [...this.read().items];
    return incoming.flatMap((item) => {
      for (let copy = 1; ; copy++) {
        const named = {
          ...item,
          name: copy === 1 ? item.name : `${item.name.slice(0, LIMITS.name - 8)} (${copy})`,
        };
        const namesake = held.find(({ name }) => sameName(name, named.name));
        if (namesake && same(this.stored({ ...namesake, ...named }), this.stored(namesake))) return [];
        if (namesake) continue;
        this.put(named);
        held.push(named);
        return [named.name];
      }
    });
  }

  remove(id: string): void {
    localStorage.removeItem(id);
    dispatchEvent(new Event('storage'));
  }
}

/** A collection's contents, in step with every tab. */
export function useCollection<T extends { readonly name: string }>(collection: Collection<T>): Contents<T> {
  const [contents, setContents] = useState(() => collection.read());
  useWindowEvent('storage', () => setContents(collection.read()));
  return contents;
}

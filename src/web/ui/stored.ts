import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { randomId } from '../service/random.js';
import { toast } from './toast.js';

/**
 * Where a value is stored, and so how long it lasts.
 * - `browser`: for good, and every tab shares it.
 * - `tab`: until the tab is closed.
 * - `history`: with one entry of the tab's history. A reload, Back or Forward finds it, and a link to the same page does not.
 */
export type Scope = 'browser' | 'tab' | 'history';

/** A value, or a function that makes it from the latest one. Null removes what is stored. */
export type Store<T> = (value: T | null | ((latest: T) => T | null)) => void;

const CHANGED = 'tiltyard-stored';
/** JSON would turn NaN, which is what an emptied number field holds, into null. */
const EMPTIED = { emptiedNumber: true };

/**
 * Each key's value, and the stored text that it stands for. A value keeps its identity until that text changes,
 * and one that the browser refused to store still lasts as long as the page.
 */
const loaded = new Map<string, { text: string | null; value: unknown }>();
let warned = false;

function keyOf(name: string, scope: Scope): string {
  if (scope === 'browser') return `tiltyard.${name}`;
  if (scope === 'tab') return `tiltyard.form.${name}`;
  if (!history.state?.step) history.replaceState({ step: randomId() }, '');
  return `tiltyard.form.${history.state.step}.${name}`;
}

/** Null if it throws, as storage does when it is full or blocked. */
function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function storageOf(scope: Scope): Storage {
  return scope === 'browser' ? localStorage : sessionStorage;
}

function read<T>(key: string, scope: Scope): T | null {
  const text = attempt(() => storageOf(scope).getItem(key));
  if (loaded.get(key)?.text !== text) {
    const value = attempt(() =>
      JSON.parse(text ?? 'null', (_, part) => (part?.emptiedNumber === true ? Number.NaN : part)),
    );
    loaded.set(key, { text, value });
  }
  return loaded.get(key)?.value as T | null;
}

function write(key: string, value: unknown, scope: Scope): boolean {
  const text = JSON.stringify(value, (_, part) => (Number.isNaN(part) ? EMPTIED : part));
  const saved = attempt(() => {
    const storage = storageOf(scope);
    // A draft that is too large to store must not leave an older one to come back after a reload.
    if (value === null || scope !== 'browser') storage.removeItem(key);
    if (value !== null) storage.setItem(key, text);
    return true;
  });
  loaded.set(key, { text: attempt(() => storageOf(scope).getItem(key)), value });
  if (!saved && scope !== 'browser' && !warned) {
    warned = true;
    toast('This browser’s storage is full or switched off, so a reload may lose what you type.');
  }
  dispatchEvent(new Event(CHANGED));
  return saved !== null;
}

export function readStored<T>(name: string, otherwise: T, scope: Scope = 'browser'): T {
  return read<T>(keyOf(name, scope), scope) ?? otherwise;
}

/** The name and the text of everything in this browser whose name starts so, whether or not it can be parsed. */
export function storedTexts(start: string): [name: string, text: string][] {
  const prefix = keyOf('', 'browser');
  const all = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return all.flatMap(([key, text]) =>
    key.startsWith(prefix + start) ? [[key.slice(prefix.length), text]] : [],
  );
}

/** Null removes it. False if the browser refused it, so that it won't outlast the page. */
export function writeStored(name: string, value: unknown, scope: Scope = 'browser'): boolean {
  return write(keyOf(name, scope), value, scope);
}

/**
 * Call as the page starts. Chromium forgets `history.state` if the address is rewritten while a reload is under way,
 * as it is just after an edit, and all that is stored for that entry of the history would be lost with it.
 */
export function keepHistoryEntry(): void {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const step = readStored('step', null, 'tab');
  if (visit?.type === 'reload' && step && !history.state?.step) history.replaceState({ step }, '');
  addEventListener('pagehide', () => writeStored('step', history.state?.step ?? null, 'tab'));
}

/** Like `useState`, but stored in the browser, and in step with whatever else uses the same name. */
export function useStored<T>(name: string, initial: T, scope: Scope = 'browser'): [T, Store<T>] {
  const [key, first] = useMemo(() => [keyOf(name, scope), initial], [name]);
  const latest = (): T => read<T>(key, scope) ?? first;
  const [, redraw] = useState(latest);
  useLayoutEffect(() => {
    // A first value may come from an address that is rewritten before the next reload.
    if (scope === 'history' && first !== null && read(key, scope) === null) write(key, first, scope);
    const changed = (): void => redraw(latest);
    changed();
    for (const event of ['storage', CHANGED]) addEventListener(event, changed);
    return () => {
      for (const event of ['storage', CHANGED]) removeEventListener(event, changed);
    };
  }, [key]);
  return [latest(), (value) => write(key, value instanceof Function ? value(latest()) : value, scope)];
}

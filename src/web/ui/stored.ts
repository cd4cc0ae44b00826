import { useEffect, useState } from 'preact/hooks';

const PREFIX = 'tiltyard.';
const CHANGED = 'tiltyard-stored';

/** What the browser refused to keep, being full or set to keep nothing. It lasts as long as the page. */
const unsaved = new Map<string, unknown>();

export function readStored<T>(name: string, otherwise: T): T {
  if (unsaved.has(name)) return (unsaved.get(name) as T | null) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null removes it. False if it won't outlast the page. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  dispatchEvent(new Event(CHANGED));
  return !unsaved.has(name);
}

/** A value kept in this browser, in step with every other part of the page and every other tab. */
export function useStored<T>(name: string, otherwise: T): [T, (value: T | null) => void] {
  const text = (): string => JSON.stringify(readStored(name, null));
  const [, redraw] = useState(text);
  useEffect(() => {
    const changed = (): void => redraw(text());
    changed();
    for (const event of ['storage', CHANGED]) addEventListener(event, changed);
    return () => {
      for (const event of ['storage', CHANGED]) removeEventListener(event, changed);
    };
  }, [name]);
  return [readStored(name, otherwise), (value: T | null) => writeStored(name, value)];
}

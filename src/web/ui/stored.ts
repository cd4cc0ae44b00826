import { useEffect, useState } from 'preact/hooks';

const PREFIX = 'tiltyard.';
const CHANGED = 'tiltyard-stored';

export function readStored<T>(name: string, otherwise: T): T {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null removes it. It throws if the browser's storage is full. */
export function writeStored(name: string, value: unknown): void {
  if (value === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  dispatchEvent(new Event(CHANGED));
}

/** A value kept in this browser, in step with every other part of the page and every other tab. */
export function useStored<T>(name: string, otherwise: T): [T, (value: T | null) => void] {
  const [, redraw] = useState(localStorage.getItem(PREFIX + name));
  useEffect(() => {
    const changed = (): void => redraw(localStorage.getItem(PREFIX + name));
    changed();
    for (const event of ['storage', CHANGED]) addEventListener(event, changed);
    return () => {
      for (const event of ['storage', CHANGED]) removeEventListener(event, changed);
    };
  }, [name]);
  return [readStored(name, otherwise), (value: T | null) => writeStored(name, value)];
}

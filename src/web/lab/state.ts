import { useLayoutEffect, useMemo } from 'preact/hooks';
import { upgraded } from '../setup/upgraded.js';
import { readStored, type Store, useStored, writeStored } from '../ui/stored.js';

/**
 * A part of a designer's work. A reload, Back or Forward finds it as it was left there. On a new visit to the lab it
 * starts as `first` makes it, from what the address says and from how the lab last had it in this tab.
 */
export function useLabState<T>(name: string, first: (last: T | null) => T): [T, Store<T>] {
  const place = `lab.${name}`;
  const initial = useMemo(() => first(upgraded(readStored<T | null>(place, null, 'tab'))), [place]);
  const [value, store] = useStored(place, initial, 'history');
  useLayoutEffect(() => void writeStored(place, value, 'tab'), [place, value]);
  return [upgraded(value), store];
}

import { readStored, useStored, writeStored } from '../ui/stored.js';
import { toast } from '../ui/toast.js';
import { hrefOf } from './route.js';

const KEYS = 'keys';

/** With no id, it opens the table's latest conflict, and follows the table to the next. */
export function tableHref(key: string, id?: string): string {
  return hrefOf(id ? `table/${key}/${id}` : `table/${key}`);
}

/** The keys that this browser has opened, newest first. The list of conflicts is built from them. */
export function useKeys(): readonly string[] {
  return useStored<string[]>(KEYS, [])[0];
}

export function rememberKey(key: string): void {
  const keys = readStored<string[]>(KEYS, []);
  if (!keys.includes(key) && !writeStored(KEYS, [key, ...keys]))
    toast('This browser’s storage is full or switched off, so keep this page’s link to come back.');
}

export function forgetKey(key: string): void {
  writeStored(
    KEYS,
    readStored<string[]>(KEYS, []).filter((kept) => kept !== key),
  );
}

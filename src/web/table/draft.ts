import { readStored, useStored } from '../ui/stored.js';
import { useTable } from './context.js';

export interface Draft {
  readonly text: string;
  set(text: string): void;
  /** Drops what has just been sent, and keeps whatever was typed while it was on its way. */
  sent(): void;
}

/** Half-typed words, which outlast a reload, a new round and the table's next conflict. */
export function useDraft(name: string): Draft {
  const { pass } = useTable();
  const place = `draft.${pass.key}.${name}`;
  const [text, store] = useStored(place, '');
  const set = (next: string): void => store(next || null);
  function sent(): void {
    const now = readStored(place, '');
    if (now.startsWith(text)) set(now.slice(text.length));
  }
  return { text, set, sent };
}

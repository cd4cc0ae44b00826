import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { grouped } from '../../core/words.js';
import { useStored } from '../ui/stored.js';
import { useTable } from './context.js';

export interface UnsentText {
  readonly text: string;
  /** The props of the box that it is typed in. */
  readonly field: { rows: number; value: string; fault: string | null; onChange(text: string): void };
  /** Drops what has just been sent, and keeps whatever was typed while it was on its way. */
  sent(): void;
}

/** Half-typed words, which outlast a reload, a new round and the table's next conflict. */
export function useUnsentText(name: string): UnsentText {
  const { credentials } = useTable();
  const [text, store] = useStored(`draft.${credentials.key}.${name}`, '');
  const set = (next: string): void => store(next || null);
  const sent = (): void => store((now) => (now.startsWith(text) ? now.slice(text.length) : now) || null);
  // A box with a greatest length would cut a long paste short without a word.
  const fault =
    text.length > LIMITS.narration
      ? `Shorten it to ${grouped(LIMITS.narration)} characters, or tell it in parts.`
      : null;
  return { text, field: { rows: 2, value: text, fault, onChange: set }, sent };
}

export interface Edits<T> {
  /** Only the fields that were touched, so that the others follow the table. */
  readonly touched: Partial<T>;
  /** They were left unsent the last time that the form was open. */
  readonly leftOver: boolean;
  edit(fields: Partial<T>): void;
  clear(): void;
}

/** What is typed in one of this conflict's forms. It outlasts Back and a reload, until it is cleared. */
export function useEdits<T extends object>(name: string): Edits<T> {
  const { credentials } = useTable();
  const [touched, store] = useStored<Partial<T>>(`edits.${credentials.id}.${name}`, {});
  const [leftOver, setLeftOver] = useState(Object.keys(touched).length > 0);
  return {
    touched,
    leftOver,
    edit: (fields: Partial<T>) => store((latest) => ({ ...latest, ...fields })),
    clear(): void {
      store(null);
      setLeftOver(false);
    },
  };
}

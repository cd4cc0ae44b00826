import { useKept } from '../../ui/kept.js';
import { useTable } from '../context.js';

export interface Edits<T> {
  /** What is saved at the table, under whatever has been typed since. */
  readonly values: T;
  edit(changes: Partial<T>): void;
  /** Forgets what was typed, once it is saved. */
  clear(): void;
}

/** A form's values. What is typed outlasts its dialog and a reload, and the other fields follow the table. */
export function useEdits<T extends object>(form: string, saved: T): Edits<T> {
  const { pass } = useTable();
  const [typed, setTyped] = useKept<Partial<T>>(`${pass.id}.${form}`, {});
  return {
    values: { ...saved, ...typed },
    edit: (changes) => setTyped((before) => ({ ...before, ...changes })),
    clear: () => setTyped({}),
  };
}

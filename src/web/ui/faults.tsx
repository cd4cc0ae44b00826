import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Path } from '../../core/errors.js';
import './faults.css';

/** Which value a field edits: its key, or the keys that lead to it. */
export type At = Path | string;

export interface Fault {
  readonly path: Path;
  readonly message: string;
}

/** Thrown from a form's `onSubmit`, it is shown beside the field with the same `at`. */
export class FieldError extends Error {
  readonly faults: readonly Fault[];

  constructor(at: At, message: string) {
    super(message);
    this.faults = [{ path: [at].flat(), message }];
  }
}

/** Provides a form's faults to its fields, each of which shows those at its own path. */
export const Faults = createContext<readonly Fault[]>([]);

/** The faults at or under a place, with paths that start there. */
export function faultsAt(faults: readonly Fault[], at: At): Fault[] {
  const start = [at].flat();
  return faults
    .filter(({ path }) => start.every((key, depth) => `${key}` === `${path[depth]}`))
    .map(({ path, message }) => ({ path: path.slice(start.length), message }));
}

export function useFaults(at: At = []): Fault[] {
  return faultsAt(useContext(Faults), at);
}

/** Makes the `at` of each field inside it relative to this path. */
export function Within({ at, children }: { at: At; children: ComponentChildren }): VNode {
  return <Faults value={useFaults(at)}>{children}</Faults>;
}

export function useFault(at: At | undefined): string | null {
  const here = useFaults(at).find(({ path }) => path.length === 0);
  return at !== undefined && here ? here.message : null;
}

export function FaultNote({ id, children }: { id?: string; children: string | null }): VNode | null {
  return children ? (
    <small id={id} class="fault" tabIndex={-1}>
      {children}
    </small>
  ) : null;
}

/** The fault of a whole group of fields, such as a list that is too short. */
export function GroupFault({ at = [] }: { at?: At }): VNode {
  return <FaultNote>{useFault(at)}</FaultNote>;
}

/** Unfolds the first fault on show, or the first with this message, and puts the focus there. False if there is none. */
export function focusFault(within: ParentNode | null, message?: string): boolean {
  const notes = [...(within?.querySelectorAll<HTMLElement>('.fault') ?? [])];
  const note = notes.find(({ textContent }) => textContent === message) ?? notes.at(0);
  if (!note) return false;
  for (let fold = note.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  (note.closest('.field')?.querySelector<HTMLElement>('[aria-invalid="true"]') ?? note).focus();
  return true;
}

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { LogEntry } from '../../table/index.js';
import type { ConflictCommand, ConflictView, Pass } from '../service/service.js';

export type WagerView = Extract<ConflictView, { system: 'wager' }>;
export type SkirmishView = Extract<ConflictView, { system: 'skirmish' }>;

export interface Commands {
  /** Rejects if it is refused: for a form, which shows the reason itself. */
  send(command: ConflictCommand): Promise<void>;
  /** Shows any refusal, and gives whether it was taken. */
  attempt(command: ConflictCommand): Promise<boolean>;
  /** The same for a button that moves the game on. The second tap of a double tap is dropped. */
  tap(event: MouseEvent, command: ConflictCommand): Promise<boolean>;
  /** Taps are being dropped. */
  readonly busy: boolean;
}

/** What every part of the table's screen can reach. */
export interface Table<V extends ConflictView = ConflictView> extends Commands {
  readonly pass: Pass;
  readonly view: V;
  readonly gm: boolean;
  /** The log as far back as it has been fetched, oldest first. */
  readonly log: readonly LogEntry[];
}

export const TableContext = createContext<Table | null>(null);

export function useTable<V extends ConflictView = ConflictView>(): Table<V> {
  return useContext(TableContext) as Table<V>;
}

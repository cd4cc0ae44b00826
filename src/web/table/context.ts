import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { LogEntry } from '../../match/index.js';
import type { ConflictCommand, ConflictView, Credentials } from '../service/service.js';
import type { SystemScreens } from './system-screens.js';

export type WagerView = Extract<ConflictView, { system: 'wager' }>;
export type SkirmishView = Extract<ConflictView, { system: 'skirmish' }>;

export interface Commands {
  /** Rejects if it is refused: for a form, which shows the reason itself. */
  send(command: ConflictCommand): Promise<void>;
  /** Shows any refusal, puts the controls back as the table has them, and gives whether it was taken. */
  attempt(command: ConflictCommand): Promise<boolean>;
  /** The same for a button that moves the game on. The second tap of a double tap is dropped. */
  tap(event: MouseEvent, commands: readonly ConflictCommand[]): Promise<boolean>;
  /** Taps are being dropped. */
  readonly busy: boolean;
}

/** What every part of the table's screen can reach. */
export interface Table<V extends ConflictView = ConflictView> extends Commands {
  readonly credentials: Credentials;
  /** The key that the story is read with: a spectator's, while hidden figures are covered. */
  readonly reader: Credentials;
  readonly view: V;
  /** The view with nothing covered. */
  readonly whole: V;
  readonly screens: SystemScreens;
  readonly gm: boolean;
  /** The log as far back as it has been fetched, oldest first. */
  readonly log: readonly LogEntry[];
}

/** Neither over nor stopped. */
export function isLive(view: ConflictView): boolean {
  return !view.result && !view.stopped;
}

/** The table's latest, and not stopped. It takes commands even when it is over. */
export function takesCommands(view: ConflictView): boolean {
  return !view.next && !view.stopped;
}

export const TableContext = createContext<Table | null>(null);

export function useTable<V extends ConflictView = ConflictView>(): Table<V> {
  return useContext(TableContext) as Table<V>;
}

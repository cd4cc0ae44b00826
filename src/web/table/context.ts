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
  /** Gives whether it was accepted. If not, it shows why, and resets any control that the browser had already moved. */
  attempt(command: ConflictCommand): Promise<boolean>;
  /** `attempt`, for a button that moves the game on. The second tap of a double tap is dropped. */
  tap(event: MouseEvent, commands: readonly ConflictCommand[]): Promise<boolean>;
  /** `tap` is ignoring presses: one is on its way, or a reveal is being animated. */
  readonly busy: boolean;
}

/** What every part of the table's screen can reach. */
export interface Table<V extends ConflictView = ConflictView> extends Commands {
  readonly credentials: Credentials;
  /** The key that the story is read with: a spectator's, while hidden figures are covered. */
  readonly reader: Credentials;
  readonly view: V;
  /** `view`, but with the hidden figures that a shared screen covers. */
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

/** Whether it is the table's latest conflict, and not stopped. One that is over still takes commands, such as undo. */
export function takesCommands(view: ConflictView): boolean {
  return !view.next && !view.stopped;
}

export const TableContext = createContext<Table | null>(null);

export function useTable<V extends ConflictView = ConflictView>(): Table<V> {
  return useContext(TableContext) as Table<V>;
}

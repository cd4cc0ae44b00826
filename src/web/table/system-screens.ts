import type { ComponentType, VNode } from 'preact';
import type { Side } from '../../core/step.js';
import type { LogEntry } from '../../match/index.js';
import type { SeatPrompt } from '../../match/view.js';
import type { ConflictView } from '../service/service.js';
import type { DeviceUse } from './device.js';

export interface BoardProps {
  /** The log up to now, with the entries of a reveal that is still being animated. */
  readonly latest: readonly LogEntry[];
  readonly revealing: boolean;
}

/** For a system in which the GM knows numbers that the players may not. */
interface HiddenNumbers<V> {
  /** Whether this view holds hidden numbers: of any seat, or of the one given. */
  heldIn(view: V, seat?: number): boolean;
  /** The GM's view, fit for a screen that the players can see. */
  cover(whole: V, spectator: V): V;
}

interface DeadlineForm {
  /** What one deadline is for: "round" or "turn". */
  readonly period: string;
  readonly hint: string;
}

/** All that the table's page needs of a system. */
export interface SystemScreens<V extends ConflictView = ConflictView> {
  Board(props: BoardProps): VNode;
  /** Its own controls in the GM's dialogs, and at the ending. */
  readonly TableSettings?: ComponentType;
  readonly PostSettings?: ComponentType;
  readonly SeatSettings?: ComponentType<{ seat: number }>;
  readonly EndingLinks?: ComponentType;

  /** The view to draw: `live`, or an earlier one while a reveal is animated. */
  useShownView(live: V): V;
  /** The prompt of the side that the GM plays on this device, if any. */
  promptPlayedOn(view: V, use: DeviceUse): SeatPrompt | undefined;
  lastRound(view: V): number | null;
  canPlayOn(view: V): boolean;
  /** How close it was: the rest of a sentence that begins "After 3 rounds". */
  describeVictory(view: V, winner: Side): string;

  readonly hidden: HiddenNumbers<V> | null;
  readonly deadline: DeadlineForm;
}

import { bySide, otherSide, type Result, type Side } from '../core/step.js';
import { lengthOf } from './chain.js';
import { type DicePrompt, dicePrompt } from './dice.js';
import { type Board, type Choice, type SeatPrompt, systemOf } from './game.js';
import type { Orders, SeatPlayer, Settings } from './inputs.js';
import { type LogEntry, logFor } from './log.js';
import {
  type Ask,
  type Match,
  needsPerson,
  openAsks,
  ordersOf,
  playerOf,
  resultOf,
  roundsOf,
  type VoidingCause,
} from './match.js';
import { type Role, seatDue, seatsOf } from './seats.js';
import { computerSeesHidden, oddsWithheld } from './secrecy.js';
import { nextRedo, nextUndo } from './undo.js';

export type { DicePrompt, SeatPrompt };

export type Prompt = SeatPrompt | DicePrompt;

export interface SeatView {
  readonly name: string;
  readonly side: Side;
  readonly player: SeatPlayer;
  readonly orders: Orders | null;
  /** It has chosen to strike to subdue, so its orders and missed deadlines do. */
  readonly subdue: boolean;
  /** The id of the log entry that tells of its arrival, or 0. An undo frees a seat's number for others, but never this. */
  readonly arrived: number;
  /** `due`: the table is waiting for it. */
  readonly status: 'due' | 'sealed' | 'idle';
  /** Why it must choose again, while it must. */
  readonly again: VoidingCause | null;
}

export interface SealedView {
  readonly seat: number;
  /** To withdraw it with. */
  readonly prompt: string;
  /** Null for a GM who didn't seal it. */
  readonly choice: Choice | null;
  /** False against the computer, which answers at once. */
  readonly canWithdraw: boolean;
}

/** What an undo or a redo would do. It holds no secret, so a shared screen may show it. */
export interface UndoView {
  readonly text: string;
}

export interface TableView {
  readonly title: string | null;
  readonly role: Role;
  /** Grows with every input. */
  readonly revision: number;
  readonly round: number;
  readonly result: Result | null;
  readonly settings: Settings;
  readonly seats: readonly SeatView[];
  /** The table is waiting for the GM to enter dice. */
  readonly diceDue: boolean;
  /** What this role has to answer: a seat's menu, or the GM's dice. */
  readonly prompt: Prompt | null;
  /** For the GM, who may move for any seat: each seat's prompt. */
  readonly seatPrompts: readonly SeatPrompt[];
  /** For the GM, while anyone is hidden: `seatPrompts` with only what a spectator may know, for a shared screen. */
  readonly coveredPrompts: readonly SeatPrompt[] | null;
  /** The sealed picks that this role may take back. */
  readonly sealed: readonly SealedView[];
  readonly canUndo: boolean;
  /** Null if there is nothing to undo or redo, and for all but the GM. */
  readonly undo: UndoView | null;
  readonly redo: UndoView | null;
  /** Why this role has no odds or advice. The GM always has them, and is told when the players can't. */
  readonly oddsWithheld: string | null;
  /** The computer, or a seat's orders, choose by numbers that are hidden from that seat. */
  readonly computerSeesHidden: boolean;
  readonly log: readonly LogEntry[];
}

export type View = TableView & Board;

export const LATEST_ENTRIES = 30;

function coveredPrompts({ frame: { state } }: Match, asks: readonly Ask[]): SeatPrompt[] | null {
  const { secrets, prompt } = systemOf(state);
  if (!secrets?.hiddenFrom(state, 'spectator').length) return null;
  return asks.map((ask) =>
    prompt(state, 'spectator', { ...ask, menu: secrets.menuKnownTo(state, 'spectator', ask.menu) }),
  );
}

/** All that a role may see. It is built field by field, so that a secret added to the match can't leak by default. */
export function viewFor(match: Match, role: Role, logLimit: number = LATEST_ENTRIES): View {
  const { state } = match.frame;
  const system = systemOf(state);
  const asks = openAsks(match);
  const promptOf = (ask: Ask): SeatPrompt => system.prompt(state, role, ask);
  const declared = bySide(
    (side) => (match.settings.declare === 'open' && match.sealed[side]?.choice) || null,
  );
  const own = asks.find(({ seat }) => seat === role);
  const sealed = match.sealed.flatMap((move, side) =>
    move ? [{ ...move, seat: seatDue(state, side as Side), side: side as Side }] : [],
  );
  const waitingForPeople = asks.some(({ seat }) => needsPerson(match, seat));
  const isDue = (seat: number): boolean =>
    asks.some((ask) => ask.seat === seat) && (needsPerson(match, seat) || !waitingForPeople);
  const diceDue = match.step.kind === 'roll' && match.settings.dice === 'typed';
  const [undo, redo] = role === 'gm' ? [nextUndo(match), nextRedo(match)] : [null, null];

  return {
    title: match.scenario.title,
    role,
    revision: lengthOf(match.inputs),
    // A fight can be a stalemate before its first round.
    round: Math.max(1, roundsOf(match)),
    result: resultOf(match),
    settings: match.settings,
    seats: seatsOf(state).map(({ name, side }, seat) => ({
      name,
      side,
      player: playerOf(match, seat),
      orders: ordersOf(match, seat),
      subdue: match.subduing.includes(seat),
      arrived: match.frame.arrivals[seat] ?? 0,
      status: sealed.some((move) => move.seat === seat) ? 'sealed' : isDue(seat) ? 'due' : 'idle',
      again: (isDue(seat) && match.askedAgain[seat]) || null,
    })),
    diceDue,
    prompt: role === 'gm' && diceDue ? dicePrompt(match) : own ? promptOf(own) : null,
    seatPrompts: role === 'gm' ? asks.map(promptOf) : [],
    coveredPrompts: role === 'gm' ? coveredPrompts(match, asks) : null,
    sealed: sealed
      .filter(({ seat }) => role === 'gm' || role === seat)
      .map(({ seat, side, prompt, choice, by }) => ({
        seat,
        prompt,
        choice: role === seat || role === by ? choice : null,
        canWithdraw: needsPerson(match, seatDue(state, otherSide(side))),
      })),
    canUndo: undo !== null,
    undo: undo && { text: `Take back ${undo.what}` },
    redo: redo && { text: `Restore ${redo.what}` },
    oddsWithheld: oddsWithheld(match, role),
    computerSeesHidden: computerSeesHidden(match),
    ...system.board(state, role, declared),
    log: logFor(match, role, { limit: logLimit }),
  };
}

import type { Menu, Pair, Result, Side } from '../core/step.js';
import type { Scenario } from '../scenario/scenario.js';
import { append, type Chain } from './chain.js';
import {
  type Choice,
  type GameEvent,
  type GameState,
  type GameStep,
  roundOf,
  startGame,
  stepGame,
} from './game.js';
import {
  type Author,
  DEFAULT_SETTINGS,
  type Input,
  type Notice,
  type Orders,
  type SeatPlayer,
  type Settings,
} from './inputs.js';
import { seatDue } from './seats.js';

/** What happens at the table rather than in the rules. */
export type TableEvent =
  | { readonly type: 'say'; readonly seat: number | null; readonly text: string }
  | { readonly type: 'notice'; readonly notice: Notice }
  | { readonly type: 'typed-dice' }
  | { readonly type: 'player'; readonly seat: number; readonly player: SeatPlayer }
  | { readonly type: 'orders'; readonly seat: number; readonly orders: Orders | null }
  | { readonly type: 'settings'; readonly settings: Partial<Settings> }
  /** Every undoable entry from the id `since` up to this one no longer counts. */
  | { readonly type: 'undo'; readonly since: number }
  | { readonly type: 'cut-off'; readonly rounds: number }
  | { readonly type: 'diverged'; readonly round: number };

export type Happening =
  | { readonly from: 'rules'; readonly event: GameEvent }
  | { readonly from: 'table'; readonly event: TableEvent };

/** An entry of the log, with nothing kept back. Its id is its place in the log, from 1. */
export type Logged = Happening & { readonly round: number; readonly state: GameState; readonly at?: number };

/** All that an undo takes back. */
export interface Frame {
  readonly state: GameState;
  /** By seat. A seat that is missing is a person's, with no orders. */
  readonly players: Readonly<Record<number, SeatPlayer>>;
  readonly orders: Readonly<Record<number, Orders | null>>;
  readonly cutOff: boolean;
  /** Whether a person brought it about. An undo goes back to before the last that one did. */
  readonly manual: boolean;
  /** The rounds that were over when a person last acted. */
  readonly attended: number;
  /** The id of its first log entry. */
  readonly since: number;
  readonly previous: Frame | null;
}

export interface Move {
  readonly prompt: string;
  readonly choice: Choice;
  readonly by: Author;
}

export interface Accepted extends Move {
  /** The inputs before it, which end with any narration and stat that came with it. */
  readonly after: Chain<Input>;
}

/** A conflict at a table, derived from its inputs. It holds secrets: show people a view of it. */
export interface Match {
  readonly scenario: Scenario;
  readonly inputs: Chain<Input>;
  readonly frame: Frame;
  readonly step: GameStep;
  readonly settings: Settings;
  readonly sealed: Pair<Move | null>;
  /** Counts each side's prompts, so that no id comes twice. */
  readonly serials: Pair<number>;
  readonly accepted: Chain<Accepted>;
  readonly log: Chain<Logged>;
  /** The first round that ended otherwise than the record says. */
  readonly divergedAt: number | null;
  /** Roughly the bytes of memory that its history takes. */
  readonly weight: number;
}

/** A menu, and the seat that is to answer it. */
export interface Ask {
  readonly prompt: string;
  readonly seat: number;
  readonly menu: Menu<Choice>;
}

export function openMatch(scenario: Scenario): Match {
  const { state, events } = startGame(scenario);
  const round = roundOf(state);
  return {
    scenario,
    inputs: null,
    frame: {
      state,
      players: {},
      orders: {},
      cutOff: false,
      manual: false,
      attended: 0,
      since: 1,
      previous: null,
    },
    step: stepGame(state),
    settings: DEFAULT_SETTINGS,
    sealed: [null, null],
    serials: [1, 1],
    accepted: null,
    log: events.reduce<Chain<Logged>>(
      (log, event) => append(log, { from: 'rules', event, round, state }),
      null,
    ),
    divergedAt: null,
    weight: 0,
  };
}

export function promptId(match: Match, side: Side): string {
  return `s${seatDue(match.frame.state, side)}-${match.serials[side]}`;
}

/** The seat that a prompt was put to, whether or not it still stands. */
export function seatOfPrompt(prompt: string): number | null {
  const seat = /^s(\d+)-\d+$/.exec(prompt)?.[1];
  return seat === undefined ? null : Number(seat);
}

export function dicePromptId(match: Match): string {
  return `d-${match.serials[0]}`;
}

/** The menus that wait for an answer now. */
export function openAsks(match: Match): Ask[] {
  if (match.step.kind !== 'choose') return [];
  const unsealed = match.step.menus.filter(({ side }) => !match.sealed[side]);
  return (match.settings.declare === 'open' ? unsealed.slice(0, 1) : unsealed).map((menu) => ({
    prompt: promptId(match, menu.side),
    seat: seatDue(match.frame.state, menu.side),
    menu,
  }));
}

export function playerOf({ frame }: Match, seat: number): SeatPlayer {
  return frame.players[seat] ?? 'person';
}

/** A seat's orders, while they hold. */
export function ordersOf({ frame }: Match, seat: number): Orders | null {
  const orders = frame.orders[seat];
  return orders && (orders.lastRound === null || roundOf(frame.state) <= orders.lastRound) ? orders : null;
}

export function needsPerson(match: Match, seat: number): boolean {
  return playerOf(match, seat) === 'person' && !ordersOf(match, seat);
}

export function resultOf({ step }: Match): Result | null {
  return step.kind === 'over' ? step.result : null;
}

/** The rounds begun. The one in which a game was cut off was never played. */
export function roundsOf({ frame }: Match): number {
  return roundOf(frame.state) - (frame.cutOff ? 1 : 0);
}

/** How many steps an undo would take back: 0 if no person has acted. */
export function undoSteps({ frame }: Match): number {
  let steps = 1;
  for (let each: Frame | null = frame; each; each = each.previous, steps++) if (each.manual) return steps;
  return 0;
}

import type { Pair, Result, Side } from '../core/step.js';
import type { Ask as AskOf } from '../core/system.js';
import type { Scenario } from '../scenario/scenario.js';
import { append, type Chain } from './chain.js';
import { RECORD_VERSION } from './format.js';
import {
  type Choice,
  type GameEvent,
  type GameOutcome,
  type GameState,
  type GameStep,
  roundOf,
  startGame,
  stepGame,
  systemOf,
} from './game.js';
import {
  type Author,
  DEFAULT_SETTINGS,
  type Input,
  type InputBody,
  type Orders,
  type SeatPlayer,
  type Settings,
} from './inputs.js';
import { seatDue } from './seats.js';

/** What happens at the table rather than in the rules. */
export type TableEvent =
  | Extract<InputBody, { type: 'say' | 'player' | 'orders' | 'settings' }>
  | Omit<Extract<InputBody, { type: 'notice' }>, 'faces'>
  | { readonly type: 'typed-dice' }
  /** Every undoable entry from the id `since` up to this one no longer counts. */
  | { readonly type: 'undo'; readonly since: number; readonly what: string }
  | { readonly type: 'redo'; readonly what: string }
  | { readonly type: 'cut-off'; readonly rounds: number }
  | { readonly type: 'diverged'; readonly round: number };

interface RulesEvent {
  readonly from: 'rules';
  readonly event: GameEvent;
  /** What came next that only the GM may know of. */
  readonly secrets?: readonly GameEvent[];
}

export type SourcedEvent = RulesEvent | { readonly from: 'table'; readonly event: TableEvent };

/** A secret event goes into the entry before it, since even a gap in the log's ids would show it to the players. */
export function entriesOf({ state, events }: GameOutcome): RulesEvent[] {
  const entries: RulesEvent[] = [];
  for (const event of events) {
    const last = entries.at(-1);
    if (!systemOf(state).secrets?.isSecret(state, event)) entries.push({ from: 'rules', event });
    else if (last) entries[entries.length - 1] = { ...last, secrets: [...(last.secrets ?? []), event] };
  }
  return entries;
}

/** An entry of the log, with nothing kept back. Its id is its place in the log, from 1. */
export type LoggedEvent = SourcedEvent & {
  readonly round: number;
  readonly state: GameState;
  readonly at?: number;
};

/** A seat's orders, or their lifting. Of two for one seat, the one with the greater `index` holds. */
export interface GivenOrders {
  readonly orders: Orders | null;
  readonly index: number;
}

/** The game after one input that can be undone. Each links to the one before, and an undo goes back along the links. */
export interface Frame {
  readonly state: GameState;
  /** By seat. A seat that is missing is a person's, with no orders. */
  readonly players: Readonly<Record<number, SeatPlayer>>;
  readonly orders: Readonly<Record<number, GivenOrders>>;
  /** By seat, for reinforcements only, the id of the log entry that tells of their arrival. */
  readonly arrivals: Readonly<Record<number, number>>;
  readonly cutOff: boolean;
  /** Those whom a person has said that the ability now in use is to take, so that they need not be asked. */
  readonly also: readonly number[] | null;
  /** The input that made it, and that input's place in the record. The first frame has none. */
  readonly input: Input | null;
  readonly index: number;
  /** Whether a person's action made it, and not what followed by itself. An undo goes back to before the latest such frame. */
  readonly startsAction: boolean;
  /** The event that opened the present round. */
  readonly heading: GameEvent | null;
  /** The rounds that were over when a person last acted. */
  readonly roundsAtLastAction: number;
  /** The id of its first log entry. */
  readonly since: number;
  /** The match's `askedAgain` just before this frame's input. */
  readonly askedBefore: Match['askedAgain'];
  /** Real dice that were typed in after this frame's, and turned out not to be needed. */
  readonly spareFaces: readonly number[];
  /** Real dice that were typed in for the roll that is due here, and then undone. */
  readonly undoneFaces: readonly number[];
  readonly previous: Frame | null;
}

export interface Move {
  readonly prompt: string;
  readonly choice: Choice;
  readonly by: Author;
}

export interface Sealed extends Move {
  /** Its input, and that input's place in the record. */
  readonly input: Input;
  readonly index: number;
  /** The setting that it was made under. It is never put back under the other, which could lay a secret open. */
  readonly declare: Settings['declare'];
}

/** A sealed pick that a change made void. Undoing that change seals it again. */
export interface Voided extends Sealed {
  readonly side: Side;
  /** The frame that the change made. */
  readonly frame: Frame;
}

/** What voided a choice. */
export type VoidingCause = 'undo' | 'redo' | 'change';

/** What an undo took back. */
export interface Undone {
  readonly what: string;
  readonly inputs: readonly Input[];
  /** The side whose sealed pick went. Its pick is null if the record has left it out. */
  readonly seal: { readonly side: Side; readonly pick: Sealed | null } | null;
}

/** A move that was taken. */
export interface Accepted extends Move {
  /** The inputs before it, which end with any narration and stat that came with it. */
  readonly after: Chain<Input>;
}

/** A conflict at a table, derived from its inputs. It holds secrets: show people a view of it. */
export interface Match {
  readonly scenario: Scenario;
  /** The record format that it was begun in. It is played to its end under the rulings of that time. */
  readonly begunIn: number;
  readonly inputs: Chain<Input>;
  readonly frame: Frame;
  readonly step: GameStep;
  readonly settings: Settings;
  readonly sealed: Pair<Sealed | null>;
  /** Oldest first, and emptied at each reveal. */
  readonly voided: readonly Voided[];
  /** The seats that have chosen to strike to subdue. */
  readonly subduing: readonly number[];
  /** By seat, the orders that players gave for themselves. */
  readonly standingOrders: Readonly<Record<number, GivenOrders>>;
  /** After an undo, standing orders wait for one move, or they would at once play what was taken back. */
  readonly ordersHeld: boolean;
  /** The host's next move is made for a person, as at a missed deadline, so an undo treats it as that person's action. */
  readonly standingIn: boolean;
  /** By seat, those who were told to choose again, and have not yet. */
  readonly askedAgain: Readonly<Record<number, VoidingCause | null>>;
  /** What can be redone. A redo takes the newest. */
  readonly undone: Chain<Undone>;
  /** Counts each side's prompts, so that no id comes twice. */
  readonly serials: Pair<number>;
  /** The moves taken so far, so that one which is sent again can be ignored. */
  readonly accepted: Chain<Accepted>;
  readonly log: Chain<LoggedEvent>;
  /** The first round that ended otherwise than the record says. */
  readonly divergedAt: number | null;
  /** Roughly the bytes of memory that its history takes. */
  readonly weight: number;
}

export type Ask = AskOf<Choice>;

export function openMatch(scenario: Scenario, begunIn: number = RECORD_VERSION): Match {
  const { state, events } = startGame(scenario, { automatic: [], firstRulings: begunIn < 3 });
  // Rounds in which nobody has a turn may have gone by already.
  let round = roundOf(state);
  let log: Chain<LoggedEvent> = null;
  for (const entry of entriesOf({ state, events })) {
    if (entry.event.type === 'round') round = entry.event.round;
    log = append(log, { round, state, ...entry });
  }
  return {
    scenario,
    begunIn,
    inputs: null,
    frame: {
      state,
      players: {},
      orders: {},
      arrivals: {},
      cutOff: false,
      also: null,
      input: null,
      index: 0,
      startsAction: false,
      heading: events.findLast(({ type }) => type === 'round') ?? null,
      roundsAtLastAction: 0,
      since: 1,
      askedBefore: {},
      spareFaces: [],
      undoneFaces: [],
      previous: null,
    },
    step: stepGame(state),
    settings: DEFAULT_SETTINGS,
    sealed: [null, null],
    voided: [],
    subduing: [],
    standingOrders: {},
    ordersHeld: false,
    standingIn: false,
    askedAgain: {},
    undone: null,
    serials: [1, 1],
    accepted: null,
    log,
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
  const { state } = match.frame;
  const unsealed = match.step.menus.filter(({ side }) => !match.sealed[side]);
  return (match.settings.declare === 'open' ? unsealed.slice(0, 1) : unsealed).map((menu) => {
    const seat = seatDue(state, menu.side);
    return {
      prompt: promptId(match, menu.side),
      seat,
      menu: systemOf(state).secrets?.menuKnownTo(state, seat, menu) ?? menu,
      subdue: match.subduing.includes(seat),
    };
  });
}

export function playerOf({ frame }: Match, seat: number): SeatPlayer {
  return frame.players[seat] ?? 'person';
}

/** A seat's orders, while they hold. */
export function ordersOf({ frame, standingOrders }: Match, seat: number): Orders | null {
  const [given, standing] = [frame.orders[seat], standingOrders[seat]];
  const orders = ((standing?.index ?? 0) > (given?.index ?? 0) ? standing : given)?.orders;
  return orders && (orders.lastRound === null || roundOf(frame.state) <= orders.lastRound) ? orders : null;
}

/** What a seat has settled beforehand, by naming several fighters in one move or by its orders. Null if it has not. */
export function settledChoice(
  match: Match,
  seat: number,
  state: GameState = match.frame.state,
): Choice | null {
  const { turns } = systemOf(state);
  const [{ also }, orders] = [match.frame, ordersOf(match, seat)];
  const isSameTurn =
    also && systemOf(state).chooser(state, 0) === systemOf(state).chooser(match.frame.state, 0);
  const naming = isSameTurn ? turns?.nextNaming(state, also) : null;
  return naming ?? (orders && turns?.orderedChoice(state, orders, isSubduing(match, seat))) ?? null;
}

/** Whether what is played for this seat's person is to strike to subdue. */
export function isSubduing(match: Match, seat: number): boolean {
  return match.subduing.includes(seat) && playerOf(match, seat) === 'person';
}

export function needsPerson(match: Match, seat: number): boolean {
  const { state, also } = match.frame;
  const hasNamed = also && seat === seatDue(state, 0) && systemOf(state).turns?.nextNaming(state, also);
  if (playerOf(match, seat) !== 'person' || hasNamed) return false;
  const orders = ordersOf(match, seat);
  return !orders || (match.ordersHeld && orders === match.standingOrders[seat]?.orders);
}

/** The state of the rules, for odds and advice. It holds hidden fighters' numbers, but no sealed pick. */
export function stateOf({ frame }: Match): GameState {
  return frame.state;
}

export function resultOf({ step }: Match): Result | null {
  return step.kind === 'over' ? step.result : null;
}

/** The rounds begun. The one in which a game was cut off was never played. */
export function roundsOf({ frame }: Match): number {
  return roundOf(frame.state) - (frame.cutOff ? 1 : 0);
}

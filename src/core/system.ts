import type { Menu, Outcome, Pair, Side, Step } from './step.js';
import type { Line } from './words.js';

/** Where one player sits. Its number is its place in the list. */
export interface Seat {
  readonly name: string;
  readonly side: Side;
}

/** Who is looking or acting: the GM, a spectator, or a seat by its number. */
export type Role = 'gm' | 'spectator' | number;

/** A menu, and the seat that is to answer it. */
export interface Ask<C> {
  readonly prompt: string;
  readonly seat: number;
  readonly menu: Menu<C>;
  /** Whether the seat has chosen to strike to subdue. */
  readonly subdue: boolean;
}

/** A question for one seat. It holds only what its reader may know. */
export interface ChoicePrompt<C> {
  readonly id: string;
  readonly seat: number;
  /** Every legal choice, and the words that every front end shows for each. */
  readonly choices: readonly C[];
  readonly labels: readonly string[];
}

/** What can be played for someone who misses a deadline. */
export interface Fallback {
  readonly name: string;
  readonly label: string;
}

/** What the rules need to know of the table that a game is played at. */
export interface TableTerms {
  /** The seats that the computer plays. */
  readonly automatic: readonly number[];
  /** The game was begun under the rulings of record formats 1 and 2. It keeps to them, so that it replays as it was played. */
  readonly firstRulings: boolean;
}

/** The data that one system is made of. */
export interface SystemTypes {
  readonly scenario: unknown;
  readonly state: unknown;
  readonly choice: unknown;
  readonly change: { readonly type: string };
  readonly event: unknown;
  readonly board: unknown;
  readonly prompt: unknown;
}

/** The rules, as a pure state machine. */
interface Play<T extends SystemTypes> {
  start(scenario: T['scenario'], table: TableTerms | null): Outcome<T['state'], T['event']>;
  step(state: T['state']): Step<T['state'], T['choice'], T['event']>;
  whyNotOffered(menu: Menu<T['choice']>, choice: T['choice']): string;
  /** What may happen out of turn. */
  readonly changeTypes: readonly T['change']['type'][];
  amend(state: T['state'], change: T['change']): Outcome<T['state'], T['event']>;
  round(state: T['state']): number;
  /** A few numbers that a record stores after each round, to check that a replay reaches the same state. */
  tally(state: T['state']): readonly number[];
  /** Roughly the memory that a state takes in lists which it does not share with the one before. */
  copiedBytes(before: T['state'], after: T['state']): number;
}

/** Who sits at the table, and what each may do. */
interface Seating<T extends SystemTypes> {
  seats(state: T['state']): readonly Seat[];
  /** The seat that answers this side's menu. */
  seatDue(state: T['state'], side: Side): number;
  /** A number for whoever that choice is made for, since one seat may choose for several. */
  chooser(state: T['state'], side: Side): number;
  /** Why a player may not make this change for themselves, or null if they may. */
  whyForbidden(state: T['state'], seat: number, change: T['change'], isAsked: boolean): string | null;
  /** The default comes first. */
  fallbacks(scenario: T['scenario']): readonly Fallback[];
  fallbackChoice(state: T['state'], side: Side, fallback: string, subdue: boolean): T['choice'];
}

/** Whose dice are due, and what for. */
export interface Rollers {
  /** A name for each of a wager's two, or that of the one fighter, or that of a side testing its morale. */
  readonly rollers: readonly string[];
  /** Whom an attack is aimed at. Null for any other roll. */
  readonly target: string | null;
  /** What the attack is made with, if not the weapon. */
  readonly ability?: string;
  /** The status that the roll may end, if it is such a roll. */
  readonly status?: string;
}

/** What each role is shown. */
interface Views<T extends SystemTypes> {
  /** `declared` holds any choice that was made in the open and is not yet played. */
  board(state: T['state'], role: Role, declared: Pair<T['choice'] | null>): T['board'];
  /** The board of a conflict that takes no more commands. */
  withoutOffers<Board extends T['board']>(board: Board): Board;
  prompt(state: T['state'], role: Role, ask: Ask<T['choice']>): T['prompt'];
  rollers(state: T['state']): Rollers;
}

/** What a system keeps from some of its players, besides sealed choices. */
interface Secrets<T extends SystemTypes> {
  /** The seats that have numbers which this role may not be told. */
  hiddenFrom(state: T['state'], role: Role): readonly number[];
  /** Whether everyone knows that this seat can help its allies, which a habit does by their numbers. */
  helpsAllies(state: T['state'], seat: number): boolean;
  menuKnownTo(state: T['state'], role: Role, menu: Menu<T['choice']>): Menu<T['choice']>;
  /** `then` is the state that the event left, and `now` the present one. */
  eventKnownTo(then: T['state'], now: T['state'], role: Role, event: T['event']): T['event'];
  /** Whether only the GM may know that it happened at all. */
  isSecret(state: T['state'], event: T['event']): boolean;
}

/** The words of the story. All but an event's are read by everyone, so they hold no secret. */
interface Wording<T extends SystemTypes> {
  describeEvent(state: T['state'], event: T['event']): Line[];
  /** These three name what an undo would take back, from the state before it: "the attack by Hask on Troll". */
  namePicks(state: T['state'], picks: readonly T['choice'][]): string;
  nameRoll(state: T['state']): string;
  nameChange(state: T['state'], change: T['change']): string;
  describeFallback(fallback: string): string;
}

/** How a seat's fighters act without being asked. Left out, `wait` and `spend` are true. */
export interface OrderTerms {
  readonly habit: string;
  /** False if they are never to wait for an opening. */
  readonly wait?: boolean;
  /** False if they are to keep every ability that has a number of uses. */
  readonly spend?: boolean;
}

/** For a system in which fighters take turns, so that one seat may have many in a row. */
export interface Turns<T extends SystemTypes> {
  /** The same game, once the computer plays these seats. */
  withAutomatic(state: T['state'], seats: readonly number[]): T['state'];
  /** What a seat's orders pick from the present menu. */
  orderedChoice(state: T['state'], orders: OrderTerms, subdue: boolean): T['choice'];
  /** While an ability is in use: naming the first of these that it can take, or else stopping. Otherwise null. */
  nextNaming(state: T['state'], targets: readonly number[]): T['choice'] | null;
  /** What the side's tactics pick, if they are a habit. */
  habitualChoice(state: T['state'], side: Side): T['choice'] | null;
  /** An attack as a blow that can't kill. Any other choice comes back as it is. */
  subduing(choice: T['choice']): T['choice'];
  /** Whether a choice only finishes a turn that an earlier one began. */
  continuesTurn(state: T['state'], choice: T['choice']): boolean;
  /** An event for dice that are rolled but not yet in the log, as while a benefit is being chosen. */
  untoldRoll(state: T['state']): T['event'] | null;
}

/** For a system in which both sides choose at once, a round at a time. */
export interface Bets<T extends SystemTypes> {
  isRevealed(state: T['state']): boolean;
  rollsFirst(scenario: T['scenario']): boolean;
  /** The round after which it ends at the latest. */
  lastRound(scenario: T['scenario']): number | null;
}

/** All that a match needs to know of a system. It has either `turns` or `bets`. */
export interface System<T extends SystemTypes> extends Play<T>, Seating<T>, Views<T>, Wording<T> {
  readonly secrets: Secrets<T> | null;
  readonly turns: Turns<T> | null;
  readonly bets: Bets<T> | null;
}

import type { Result, Side } from '../core/step.js';
import { actorOf } from '../skirmish/turns.js';
import { lengthOf } from './chain.js';
import type { Choice } from './game.js';
import type { Orders, SeatPlayer, Settings } from './inputs.js';
import { type LogEntry, logFor } from './log.js';
import {
  type Ask,
  dicePromptId,
  type Match,
  needsPerson,
  openAsks,
  ordersOf,
  playerOf,
  resultOf,
  roundsOf,
  undoSteps,
} from './match.js';
import { type Role, seatDue, seatsOf } from './seats.js';
import {
  type BenefitPrompt,
  type SkirmishBoard,
  skirmishBoard,
  skirmishPrompt,
  type TurnPrompt,
} from './skirmish-view.js';
import { type BetPrompt, betPrompt, type WagerBoard, wagerBoard } from './wager-view.js';

export interface DicePrompt {
  readonly kind: 'dice';
  readonly id: string;
  readonly count: number;
  readonly sides: number;
  /** Whose dice they are: a name for each of a wager's two, or the one attacker's. */
  readonly rollers: readonly string[];
}

export type SeatPrompt = BetPrompt | TurnPrompt | BenefitPrompt;
export type Prompt = SeatPrompt | DicePrompt;

export interface SeatView {
  readonly name: string;
  readonly side: Side;
  readonly player: SeatPlayer;
  readonly orders: Orders | null;
  /** `due`: the table is waiting for it. */
  readonly status: 'due' | 'sealed' | 'idle';
}

export interface SealedView {
  readonly seat: number;
  /** To withdraw it with. */
  readonly prompt: string;
  /** Null for a GM who didn't seal it. */
  readonly choice: Choice | null;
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
  /** The sealed picks that this role may take back. */
  readonly sealed: readonly SealedView[];
  readonly canUndo: boolean;
  readonly log: readonly LogEntry[];
}

export type View = TableView & (WagerBoard | SkirmishBoard);

export const LATEST_ENTRIES = 30;

/** All that a role may see, built up field by field: what isn't named here stays behind. */
export function viewFor(match: Match, role: Role, logLimit: number = LATEST_ENTRIES): View {
  const { state } = match.frame;
  const asks = openAsks(match);
  const promptOf = (ask: Ask): SeatPrompt =>
    state.system === 'wager' ? betPrompt(ask) : skirmishPrompt(state, role, ask);
  const own = asks.find(({ seat }) => seat === role);
  const sealed = match.sealed.flatMap((move, side) =>
    move ? [{ ...move, seat: seatDue(state, side as Side) }] : [],
  );
  const waitingForPeople = asks.some(({ seat }) => needsPerson(match, seat));
  const isDue = (seat: number): boolean =>
    asks.some((ask) => ask.seat === seat) && (needsPerson(match, seat) || !waitingForPeople);
  const dice = dicePrompt(match);

  return {
    title: match.scenario.title,
    role,
    revision: lengthOf(match.inputs),
    round: roundsOf(match),
    result: resultOf(match),
    settings: match.settings,
    seats: seatsOf(state).map(({ name, side }, seat) => ({
      name,
      side,
      player: playerOf(match, seat),
      orders: ordersOf(match, seat),
      status: sealed.some((move) => move.seat === seat) ? 'sealed' : isDue(seat) ? 'due' : 'idle',
    })),
    diceDue: dice !== null,
    prompt: role === 'gm' ? dice : own ? promptOf(own) : null,
    seatPrompts: role === 'gm' ? asks.map(promptOf) : [],
    sealed: sealed
      .filter(({ seat }) => role === 'gm' || role === seat)
      .map(({ seat, prompt, choice, by }) => ({
        seat,
        prompt,
        choice: role === seat || role === by ? choice : null,
      })),
    canUndo: role === 'gm' && undoSteps(match) > 0,
    ...(state.system === 'wager' ? wagerBoard(match, state) : skirmishBoard(state, role)),
    log: logFor(match, role, { limit: logLimit }),
  };
}

function dicePrompt(match: Match): DicePrompt | null {
  const { step, frame, settings } = match;
  if (step.kind !== 'roll' || settings.dice !== 'typed') return null;
  const { state } = frame;
  const rollers =
    state.system === 'wager'
      ? ([0, 1] as const).map((side) => seatsOf(state)[seatDue(state, side)].name)
      : [actorOf(state.position).name];
  return { kind: 'dice', id: dicePromptId(match), count: step.dice.count, sides: step.dice.sides, rollers };
}

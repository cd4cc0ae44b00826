import { bySide, type Pair, SIDES } from '../core/step.js';
import { newestFirst } from '../match/chain.js';
import { roundOf } from '../match/game.js';
import { type Ask, dicePromptId, type Match, needsPerson, openAsks } from '../match/match.js';
import { seatDue } from '../match/seats.js';
import type { Actor, Conflict } from './conflict.js';

/** One wait for people, which has one deadline. */
export interface Stage {
  readonly kind: 'gate' | 'choice' | 'dice';
  /** Greater for each later stage. */
  readonly rank: number;
  readonly due: readonly Actor[];
  /** The ids of the questions that are open. A question that is put again has a new one. */
  readonly prompts: readonly string[];
}

/** A wager's stages, in their order within a round. */
const WAGER_STAGES = ['early-dice', 'gate', 'bets', 'second-bet', 'dice'] as const;
type WagerStage = (typeof WAGER_STAGES)[number];

export function peopleAsked(match: Match): Ask[] {
  return openAsks(match).filter(({ seat }) => needsPerson(match, seat));
}

function hasSpoken(match: Match, seat: number): boolean {
  const now = roundOf(match.frame.state);
  for (const { round, event } of newestFirst(match.log)) {
    if (round !== now) break;
    if (event.type === 'say' && event.seat === seat) return true;
  }
  return false;
}

/** While bets wait for the GM's bonus, whether each side has said what it does. Otherwise null. */
export function gateOf({ match, post, opened }: Conflict): Pair<boolean> | null {
  const { state } = match.frame;
  if (!post.bonusFirst || state.system !== 'wager' || opened >= state.round) return null;
  if (peopleAsked(match).length === 0) return null;
  return bySide((side) => {
    const seat = seatDue(state, side);
    return !needsPerson(match, seat) || hasSpoken(match, seat);
  });
}

function wagerStageOf(conflict: Conflict): WagerStage {
  const { step, frame, settings, sealed } = conflict.match;
  if (step.kind === 'roll')
    return frame.state.system === 'wager' && frame.state.choices ? 'dice' : 'early-dice';
  if (gateOf(conflict)) return 'gate';
  return settings.declare === 'open' && sealed[0] ? 'second-bet' : 'bets';
}

/** Null if it is over or full, or if nobody is being waited for but a computer. */
export function stageOf(conflict: Conflict): Stage | null {
  const { match, full } = conflict;
  if (full) return null;
  const { state } = match.frame;
  const rank =
    state.system === 'wager'
      ? state.round * WAGER_STAGES.length + WAGER_STAGES.indexOf(wagerStageOf(conflict))
      : match.serials[0] + match.serials[1];
  if (match.step.kind === 'roll')
    return match.settings.dice === 'typed'
      ? { kind: 'dice', rank, due: ['gm'], prompts: [dicePromptId(match)] }
      : null;
  const narrated = gateOf(conflict);
  if (narrated) {
    const silent = SIDES.filter((side) => !narrated[side]).map((side) => seatDue(state, side));
    return { kind: 'gate', rank, due: silent.length > 0 ? silent : ['gm'], prompts: [`gate-${rank}`] };
  }
  const asks = peopleAsked(match);
  if (asks.length === 0) return null;
  return {
    kind: 'choice',
    rank,
    due: asks.map(({ seat }) => seat),
    prompts: asks.map(({ prompt }) => prompt),
  };
}

/** Whether the next person to act will face a question that was not open before. */
export function asksAnew(before: Conflict, after: Conflict): boolean {
  const asked = stageOf(before)?.prompts ?? [];
  return stageOf(after)?.prompts.some((prompt) => !asked.includes(prompt)) ?? true;
}

/** Whether it goes on with no person's help. */
export function runsByItself(conflict: Conflict): boolean {
  return conflict.match.step.kind !== 'over' && !conflict.full && stageOf(conflict) === null;
}

/** The most stages that can follow the one with the deadline. Null unless it is a wager with `maxRounds`. */
export function stagesLeft({ match, post, clock }: Conflict): number | null {
  const { rules } = match.scenario;
  if (rules.system !== 'wager' || rules.maxRounds === null || !clock) return null;
  const typed = match.settings.dice === 'typed';
  const used: Record<WagerStage, boolean> = {
    'early-dice': typed && rules.order === 'roll-first',
    gate: post.bonusFirst,
    bets: true,
    'second-bet': match.settings.declare === 'open',
    dice: typed,
  };
  const count = (from: number): number => WAGER_STAGES.slice(from).filter((stage) => used[stage]).length;
  const round = Math.floor(clock.rank / WAGER_STAGES.length);
  return count((clock.rank % WAGER_STAGES.length) + 1) + (rules.maxRounds - round) * count(0);
}

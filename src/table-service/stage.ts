import { bySide, type Pair, SIDES } from '../core/step.js';
import { newestFirst } from '../match/chain.js';
import { roundOf } from '../match/game.js';
import { type Ask, dicePromptId, type Match, needsPerson, openAsks } from '../match/match.js';
import { seatDue } from '../match/seats.js';
import type { Conflict } from './conflict.js';
import { pacingOf, type Stage } from './pacing.js';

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
  if (!post.bonusFirst || !pacingOf(match).hasGate || opened >= roundOf(state)) return null;
  if (peopleAsked(match).length === 0) return null;
  return bySide((side) => {
    const seat = seatDue(state, side);
    return !needsPerson(match, seat) || hasSpoken(match, seat);
  });
}

/** The present wait for people. Null if the conflict is over or full, or waits only for a computer. */
export function stageOf(conflict: Conflict): Stage | null {
  const { match, full } = conflict;
  if (full) return null;
  const { state } = match.frame;
  const narrated = gateOf(conflict);
  const round = roundOf(state);
  const rank = pacingOf(match).rank(match, narrated !== null);
  if (match.step.kind === 'roll')
    return match.settings.dice === 'typed'
      ? { kind: 'dice', round, rank, due: ['gm'], prompts: [dicePromptId(match)] }
      : null;
  if (narrated) {
    const silent = SIDES.filter((side) => !narrated[side]).map((side) => seatDue(state, side));
    return { kind: 'gate', round, rank, due: silent.length > 0 ? silent : ['gm'], prompts: [`gate-${rank}`] };
  }
  const asks = peopleAsked(match);
  if (asks.length === 0) return null;
  return {
    kind: 'choice',
    round,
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

/** Whether the conflict's next step is the host's to take: a roll, or a computer's move. */
export function runsByItself(conflict: Conflict): boolean {
  return conflict.match.step.kind !== 'over' && !conflict.full && stageOf(conflict) === null;
}

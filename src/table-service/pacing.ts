import type { Bets, SystemTypes } from '../core/system.js';
import { roundOf, systemOf } from '../match/game.js';
import type { Match } from '../match/match.js';
import type { Actor, Conflict } from './conflict.js';

/** One wait for people, which has one deadline. */
export interface Stage {
  readonly kind: 'gate' | 'choice' | 'dice';
  readonly round: number;
  /** Greater for each later stage. */
  readonly rank: number;
  readonly due: readonly Actor[];
  /** The ids of the questions that are open. A question that is put again has a new one. */
  readonly prompts: readonly string[];
}

/** How play divides into waits for people. */
interface Pacing {
  /** Whether choices can wait each round for the GM's bonus. */
  readonly hasGate: boolean;
  rank(match: Match, isGated: boolean): number;
  /** Whether a stage that follows a missed one is missed with it. */
  sharesDeadline(missed: Stage, later: Stage): boolean;
  /** The most stages that can follow the one of this rank. Null if there is no telling. */
  stagesAfter(conflict: Conflict, rank: number): number | null;
  /** Whether a stage belongs to the wait that the channel was last told of. */
  isSameWait(told: Conflict['told'], stage: Stage): boolean;
  /** Of those whom Discord has already called in a wait, who need not be called again after someone else has been. */
  stillCalled(earlier: readonly Actor[]): readonly Actor[];
}

/** In their order within a round. */
const BETTING_STAGES = ['early-dice', 'gate', 'bets', 'second-bet', 'dice'] as const;
type BettingStage = (typeof BETTING_STAGES)[number];

function byRounds(bets: Bets<SystemTypes>): Pacing {
  function bettingStage({ step, frame, settings, sealed }: Match, isGated: boolean): BettingStage {
    if (step.kind === 'roll') return bets.isRevealed(frame.state) ? 'dice' : 'early-dice';
    if (isGated) return 'gate';
    return settings.declare === 'open' && sealed[0] ? 'second-bet' : 'bets';
  }
  return {
    hasGate: true,
    rank: (match, isGated) =>
      roundOf(match.frame.state) * BETTING_STAGES.length +
      BETTING_STAGES.indexOf(bettingStage(match, isGated)),
    sharesDeadline: (missed, later) => later.rank <= missed.rank,
    stagesAfter({ match: { scenario, settings }, post }, rank): number | null {
      const lastRound = bets.lastRound(scenario);
      if (lastRound === null) return null;
      const typed = settings.dice === 'typed';
      const used: Record<BettingStage, boolean> = {
        'early-dice': typed && bets.rollsFirst(scenario),
        gate: post.bonusFirst,
        bets: true,
        'second-bet': settings.declare === 'open',
        dice: typed,
      };
      const count = (from: number): number =>
        BETTING_STAGES.slice(from).filter((stage) => used[stage]).length;
      const round = Math.floor(rank / BETTING_STAGES.length);
      return count((rank % BETTING_STAGES.length) + 1) + (lastRound - round) * count(0);
    },
    isSameWait: (told, { round, rank }) => round === told.round && told.rank !== null && rank <= told.rank,
    stillCalled: (earlier) => earlier,
  };
}

/** A seat's fighters who act in a row share one call and one deadline, or a mob would take a day for each. */
const BY_TURNS: Pacing = {
  hasGate: false,
  rank: ({ serials }) => serials[0] + serials[1],
  sharesDeadline: (missed, later) => later.due[0] === missed.due[0] && later.round === missed.round,
  stagesAfter: () => null,
  isSameWait: (told, { round }) => round === told.round,
  stillCalled: () => [],
};

export function pacingOf({ scenario }: Match): Pacing {
  const { bets } = systemOf(scenario);
  return bets ? byRounds(bets) : BY_TURNS;
}

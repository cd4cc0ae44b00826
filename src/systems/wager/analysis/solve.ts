import { TiltyardError } from '../../../core/errors.js';
import { bySide, otherSide, type Pair, type Side } from '../../../core/step.js';
import {
  type Odds,
  type OddsOptions,
  scoreOf,
  TIGHT,
  withinBounds,
} from '../../../shared-analysis/report.js';
import { withOptimal } from '../../../shared-analysis/tactics.js';
import { chainOf } from '../../../solver/chain.js';
import { briskFiguresOf, figuresOf, lengthsOf } from '../../../solver/figures.js';
import type { Strategy } from '../../../solver/game.js';
import { type Solved, type SolveOptions, solveGame } from '../../../solver/solve.js';
import { largestBet } from '../choices.js';
import { startingPiles } from '../setup.js';
import { WagerGame } from './game.js';
import { facesByTurn } from './gradings.js';
import { shareOfTokens, withoutUnlikelyChoices } from './guesses.js';
import { compareSides, mirroredState, mirroredStrategy, withSidesSwapped } from './mirror.js';
import { periodOf, scheduleOf, type Wager } from './schedule.js';
import type { Capped } from './transitions.js';

export interface WagerSolution extends Solved {
  readonly game: WagerGame;
  readonly start: number;
}

const LARGEST_CAP = 72;
/** A table should not be kept waiting for a larger working cap. */
export const QUICK_CAP = 48;
/** One side's choices over all stages. */
const MOST_CHOICES = 4_000_000;
const MOST_STAGES = 250_000;
/** To eliminate a cycle of turns, each state holds a number for every pair of piles. */
const MOST_CELLS = { usual: 20_000_000, quick: 4_000_000 };
/** Choices weighed over all sweeps, after which a hard game keeps the bounds that it has. */
const PATIENCE = 25_000_000;

function sizeOf(scenario: Wager): (cap: number) => { stages: number; choices: number; cells: number } {
  const { actions, maxRounds } = scenario.rules;
  const schedule = scheduleOf(scenario);
  const [[first, second]] = facesByTurn(scenario.rules, schedule);
  return (cap: number) => {
    const stages = cap * cap * (maxRounds ?? schedule.turns.length) * first.length * second.length;
    const cells = maxRounds === null ? (periodOf(schedule) - 1) * cap ** 4 : 0;
    const meanBets = largestBet(scenario.rules, (cap + 1) / 2);
    return { stages, choices: stages * (1 + Object.keys(actions).length * meanBets), cells };
  };
}

/** The largest cap that the solver's budget allows: 0 if none. */
export function largestCap(scenario: Wager, { maxStates, quick }: OddsOptions): number {
  const sizeAt = sizeOf(scenario);
  const fits = (cap: number): boolean => {
    const { stages, choices, cells } = sizeAt(cap);
    return maxStates === undefined
      ? cap <= LARGEST_CAP &&
          stages <= MOST_STAGES &&
          choices <= MOST_CHOICES &&
          cells <= MOST_CELLS[quick ? 'quick' : 'usual']
      : stages <= maxStates && cap <= 2 * LARGEST_CAP && cells <= 10 * MOST_CELLS.usual;
  };
  let cap = 0;
  while (fits(cap + 1)) cap++;
  return cap;
}

export function pastBudget(scenario: Wager, cap: number, largest: number): TiltyardError {
  const { rules } = scenario;
  const needs =
    rules.cap === null ? `These piles need a working cap of ${cap}, which is` : `A cap of ${cap} is`;
  const fit = largest > 0 ? `A cap of ${largest} would fit, with piles no larger.` : 'No cap would fit.';
  const period = periodOf(scheduleOf(scenario));
  const turns =
    period > 1
      ? ` The speakers repeat only every ${period} rounds: fewer members, or a few maxRounds, would allow more.`
      : '';
  const other = rules.maxRounds === null ? turns : ' Fewer maxRounds, or none, would allow more.';
  return new TiltyardError(
    'too-large',
    `${needs} past the budget for optimal play. ${fit}${other} Habits on both sides work at any size.`,
  );
}

/** Each part is worked out when it is asked for, since most callers want only one. */
export interface SolvedWager {
  /** The odds when both sides keep to the strategies found. */
  odds(detail?: boolean): Odds;
  solution(): WagerSolution;
}

/** Solves a wager with an optimal side. The strategies don't depend on which side is listed first. */
export function solveWager(scenario: Capped, options: OddsOptions): SolvedWager {
  const { cap } = scenario.rules;
  const largest = largestCap(scenario, options);
  if (cap > largest) throw pastBudget(scenario, cap, largest);
  const order = compareSides(scenario);
  const game = new WagerGame(order > 0 ? withSidesSwapped(scenario) : scenario);
  const { onProgress, memo } = options;
  const mirror = order === 0 ? (strategy: Strategy) => mirroredStrategy(game, strategy) : undefined;
  const found = solveFrom(game, { guess: shareOfTokens(game), mirror, onProgress, memo });
  return order > 0
    ? { odds: (detail) => swappedOdds(solvedOdds(found, detail)), solution: () => swappedSolution(found) }
    : { odds: (detail) => solvedOdds(found, detail), solution: () => found };
}

/** Bounds on the first side's score, as bounds on the second's. */
export function swappedBounds([low, high]: Pair<number>): Pair<number> {
  return [1 - high, 1 - low];
}

function swappedOdds(odds: Odds): Odds {
  const { score, first, second, bounds } = odds;
  return { ...odds, score: 1 - score, first: second, second: first, bounds: bounds && swappedBounds(bounds) };
}

function swappedSolution({ game, start, profile, values, bounds }: WagerSolution): WagerSolution {
  return {
    game: new WagerGame(withSidesSwapped(game.scenario)),
    start: mirroredState(game, start),
    profile: bySide((side) => mirroredStrategy(game, profile[otherSide(side)])),
    values: values.map((value, node) => (node < game.states ? -values[mirroredState(game, node)] : value)),
    bounds: swappedBounds(bounds),
  };
}

/** Bounds on the score of a solved wager, if one side is denied these choices as well. */
export function boundsWithout(
  solution: WagerSolution,
  side: Side,
  names: readonly string[],
  { onProgress }: OddsOptions,
): Pair<number> {
  const { scenario, transitions } = solution.game;
  const game = new WagerGame(withOptimal(scenario, [side], names), transitions);
  const isAllowed = solution.profile[side].every(({ choices }, stageIndex) => {
    const menu = game.menu(Math.floor(stageIndex / game.deals.length), side);
    return choices.every((choice) => menu.includes(choice));
  });
  // The opponent's strategy still guarantees what it did, and so does the side's own if it is allowed.
  if (isAllowed) return solution.bounds;
  const proved = { side: otherSide(side), solution };
  return solveFrom(game, { guess: solution, proved, boundsOnly: true, onProgress }).bounds;
}

function solveFrom(game: WagerGame, options: SolveOptions): WagerSolution {
  const { scenario } = game;
  const start = game.stateOf(startingPiles(scenario), 1);
  const mostSweeps = Math.min(600, Math.max(60, PATIENCE / sizeOf(scenario)(scenario.rules.cap).choices));
  const smaller = withoutUnlikelyChoices(game);
  return { game, start, ...solveGame(game, start, { ...options, smaller, mostSweeps }) };
}

function solvedOdds({ game, start, profile, bounds }: WagerSolution, detail: boolean = true): Odds {
  const chain = chainOf(game, profile);
  const figures = briskFiguresOf(chain, start) ?? figuresOf(chain, start);
  const text =
    'The bounds are wide because a side can drag this wager out, and the best play found can’t be proved closer.';
  return {
    method: 'solved',
    score: withinBounds(scoreOf(figures), bounds),
    ...figures,
    bounds,
    ...(detail && { lengths: lengthsOf(chain, start, figures.stalemate) }),
    notes: bounds[1] - bounds[0] > TIGHT ? [{ code: 'wide-bounds', text }] : [],
  };
}

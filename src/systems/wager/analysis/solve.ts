import { TiltyardError } from '../../../core/errors.js';
import { bySide } from '../../../core/step.js';
import { type Odds, type OddsOptions, scoreOf, TIGHT, withinBounds } from '../../../figures/report.js';
import { chainOf } from '../../../solver/chain.js';
import type { Guess } from '../../../solver/discounted.js';
import { briskFiguresOf, figuresOf, lengthsOf } from '../../../solver/figures.js';
import { blankValues } from '../../../solver/game.js';
import { roughly, type Solved, solveGame } from '../../../solver/solve.js';
import { RAISES } from '../options.js';
import { startingPile } from '../setup.js';
import { Arena } from './arena.js';
import { facesByTurn } from './gradings.js';
import type { Capped } from './ledger.js';
import { periodOf, rotaOf, type Wager } from './rota.js';

export interface WagerSolution extends Solved {
  readonly arena: Arena;
  readonly start: number;
}

const LARGEST_CAP = 72;
/** A table should not be kept waiting for a larger working cap. */
export const QUICK_CAP = 48;
/** One side's choices over all spots. */
const MOST_CHOICES = 4_000_000;
const MOST_SPOTS = 250_000;
/** To eliminate a cycle of turns, each state holds a number for every pair of piles. */
const MOST_CELLS = { usual: 20_000_000, quick: 4_000_000 };
/** Choices weighed over all sweeps, after which a hard game keeps the bounds that it has. */
const PATIENCE = 25_000_000;

function sizeOf(scenario: Wager): (cap: number) => { spots: number; choices: number; cells: number } {
  const { actions, maxRounds } = scenario.rules;
  const rota = rotaOf(scenario);
  const [[first, second]] = facesByTurn(scenario.rules, rota);
  return (cap: number) => {
    const spots = cap * cap * (maxRounds ?? rota.turns.length) * first.length * second.length;
    const cells = maxRounds === null ? (periodOf(rota) - 1) * cap ** 4 : 0;
    return { spots, choices: spots * (1 + (Object.keys(actions).length * (cap + 1)) / 2), cells };
  };
}

/** The largest cap that the solver's budget allows: 0 if none. */
export function largestCap(scenario: Wager, { maxStates, quick }: OddsOptions): number {
  const sizeAt = sizeOf(scenario);
  const fits = (cap: number): boolean => {
    const { spots, choices, cells } = sizeAt(cap);
    return maxStates === undefined
      ? cap <= LARGEST_CAP &&
          spots <= MOST_SPOTS &&
          choices <= MOST_CHOICES &&
          cells <= MOST_CELLS[quick ? 'quick' : 'usual']
      : spots <= maxStates && cap <= 2 * LARGEST_CAP && cells <= 10 * MOST_CELLS.usual;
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
  const period = periodOf(rotaOf(scenario));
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

/** Solves a wager with an optimal side. `near` is a solution of the same wager with other denials. */
export function solveWager(scenario: Capped, options: OddsOptions, near?: WagerSolution): WagerSolution {
  const { rules, sides } = scenario;
  const largest = largestCap(scenario, options);
  if (rules.cap > largest) throw pastBudget(scenario, rules.cap, largest);
  const arena = new Arena(scenario, near?.arena.ledger);
  const start = arena.stateOf(
    bySide((side) => startingPile(rules, sides[side])),
    1,
  );
  const mostSweeps = Math.min(600, Math.max(60, PATIENCE / sizeOf(scenario)(rules.cap).choices));
  const guess = near ?? guessFor(arena);
  return { arena, start, ...solveGame(arena, start, { guess, mostSweeps, onProgress: options.onProgress }) };
}

/** A side's share of the tokens, to start with. Where a raise gains nothing by itself, the far smaller game without raises is solved first. */
function guessFor(arena: Arena): Guess {
  const { scenario, ledger } = arena;
  const values = blankValues(arena);
  const [firsts, seconds] = ledger.piles;
  for (let state = 0; state < arena.states; state++)
    values[state] = firsts[state] / (firsts[state] + seconds[state]) - 0.5;
  if (arena.acyclic || Object.values(scenario.rules.actions).some(({ presses }) => presses))
    return { values };
  const sides = bySide((side) => ({ ...scenario.sides[side], deny: [...scenario.sides[side].deny, RAISES] }));
  return roughly(new Arena({ ...scenario, sides }, ledger), { values });
}

/** The odds when both sides keep to the strategies found. */
export function solvedOdds({ arena, start, profile, bounds }: WagerSolution, detail: boolean = true): Odds {
  const chain = chainOf(arena, profile);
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

import type { Random } from '../../../core/dice.js';
import { bySide, otherSide, type Pair, type Side } from '../../../core/step.js';
import type { Player, PlayerOptions } from '../../../shared-analysis/playout.js';
import { drawFrom } from '../../../shared-analysis/random.js';
import { choicesFor, habitChoice, largestBet, leastBet } from '../choices.js';
import type { WagerChoice } from '../setup.js';
import type { WagerState } from '../state.js';
import { adviseRound } from './advice.js';
import { firstCap } from './odds.js';
import { goesOnAs, periodOf, remainderOf, scheduleOf, type Wager, withUsualBonuses } from './schedule.js';
import { largestCap, QUICK_CAP, solveWager, type WagerSolution } from './solve.js';
import { type Capped, withCap } from './transitions.js';

const SOLUTIONS_KEPT = 8;

export class WagerPlayer implements Player<WagerState, WagerChoice> {
  /** The latest used comes last. */
  private kept: { readonly key: string; readonly solution: WagerSolution }[] = [];

  constructor(private readonly options: PlayerOptions) {}

  pick(state: WagerState, side: Side, random: Random): WagerChoice {
    const { rules, sides } = state.scenario;
    const { tactics, deny } = sides[side];
    if (tactics !== 'optimal') return habitChoice(rules, tactics, state.piles[side]);

    const { solution, piles, round } = this.solutionFor(state);
    const { mix } = adviseRound(solution, { ...state, piles, round })[side];
    const chances = mix.map(({ probability }) => probability);
    const { choice } = mix[drawFrom(chances, random)];
    if (piles === state.piles) return choice;
    const pile = state.piles[side];
    const least = choice.bet === leastBet(rules, piles[side]);
    const bet = Math.max(
      leastBet(rules, pile),
      least ? 0 : largestBet(rules, Math.round(((choice.bet ?? 0) * pile) / piles[side])),
    );
    const legal = choicesFor(rules, pile, state.piles[otherSide(side)], deny, bet);
    return legal.find(({ action }) => action === choice.action) ?? legal[0];
  }

  /** Past the budget it solves a smaller wager in its place, and says so. */
  private solutionFor(state: WagerState): { solution: WagerSolution; piles: Pair<number>; round: number } {
    const { maxStates, onNote } = this.options;
    let scenario = withUsualBonuses(remainderOf(state));
    const { cap: ruled, maxRounds } = state.scenario.rules;
    const tallest = Math.max(...state.piles);
    const least = Math.min(ruled ?? QUICK_CAP, firstCap(state.scenario));
    // The budget is that of the whole wager, so that the cap doesn't change as the rounds run out.
    const budgetOf = (wager: Wager): number =>
      largestCap(wager.rules.maxRounds === null ? wager : { ...wager, rules: state.scenario.rules }, {
        maxStates,
        quick: true,
      });
    if (maxRounds !== null && budgetOf(scenario) < least) {
      scenario = { ...scenario, rules: { ...scenario.rules, maxRounds: null } };
      onNote?.('The round limit is past the solver’s budget, so the computer plays as if there were none.');
    }
    const takesTurns = scenario.rules.maxRounds === null && periodOf(scheduleOf(scenario)) > 1;
    if (takesTurns && budgetOf(scenario) < Math.max(least, Math.min(QUICK_CAP, tallest))) {
      scenario = withMeanStats(scenario);
      onNote?.(
        'So many speakers are past the solver’s budget, so after the present round the computer takes each side to roll against its mean stat.',
      );
    }

    const largest = Math.max(2, budgetOf(scenario));
    let cap = ruled !== null && ruled <= largest ? ruled : firstCap(state.scenario);
    if (cap !== ruled) {
      while (cap < 1.25 * tallest) cap = Math.ceil(1.5 * cap);
      cap = Math.min(cap, QUICK_CAP, largest, ruled ?? cap);
    }
    const scale = tallest > cap ? Math.ceil(cap / 2) / tallest : 1;
    if (scale < 1)
      onNote?.(
        'These piles are past the solver’s budget, so the computer plays as if they were smaller in proportion.',
      );
    const piles =
      scale < 1 ? bySide((side) => Math.max(1, Math.round(scale * state.piles[side]))) : state.piles;

    const sides = bySide((side) => ({ ...scenario.sides[side], tokens: piles[side] }));
    return { ...this.solved(withCap({ ...scenario, sides }, cap)), piles };
  }

  /** A solution, and the round of it from which it goes on as this wager does. */
  private solved(wager: Capped): { solution: WagerSolution; round: number } {
    const { maxRounds, ...rules } = wager.rules;
    const key = JSON.stringify([
      rules,
      maxRounds === null,
      wager.sides.map((side) => ({ ...side, tokens: null })),
    ]);
    const schedule = scheduleOf(wager);
    const roundIn = ({ game: { scenario, transitions } }: WagerSolution): number | undefined =>
      (maxRounds === null
        ? transitions.schedule.turns.map((_, turn) => turn + 1)
        : [(scenario.rules.maxRounds as number) - maxRounds + 1]
      ).find((round) => round >= 1 && goesOnAs(transitions.schedule, round, schedule, maxRounds));
    const entry = this.kept.findLast((each) => each.key === key && roundIn(each.solution)) ?? {
      key,
      solution: solveWager(wager, this.options).solution(),
    };
    this.kept = [...this.kept.filter((each) => each !== entry), entry].slice(-SOLUTIONS_KEPT);
    return { solution: entry.solution, round: roundIn(entry.solution) as number };
  }
}

/** Each side as one speaker, whose stat is the mean of those that it goes round. */
function withMeanStats(wager: Wager): Wager {
  const { turns, loop } = scheduleOf(wager);
  const cycle = turns.slice(loop);
  const sides = bySide((side) => ({
    ...wager.sides[side],
    members: [],
    stat: Math.round(cycle.reduce((sum, turn) => sum + turn[side].stat, 0) / cycle.length),
  }));
  return { ...wager, sides, voices: undefined };
}

/** Any action, with a small bet more often than a large one, and now and then All In. */
export function carelessBet(
  { scenario: { rules, sides }, piles }: WagerState,
  side: Side,
  random: Random,
): WagerChoice {
  const least = leastBet(rules, piles[side]);
  const bet = Math.min(largestBet(rules, piles[side]), least + random(2) * random(3));
  const offered = (wanted: number): WagerChoice[] =>
    choicesFor(rules, piles[side], piles[otherSide(side)], sides[side].deny, wanted);
  const choices = offered(bet).some((choice) => choice.bet) ? offered(bet) : offered(least);
  const betting = choices.filter((choice) => choice.bet);
  const from = betting.length > 0 && random(2) === 0 ? betting : choices;
  return from[random(from.length)];
}

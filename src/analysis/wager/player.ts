import type { Random } from '../../core/dice.js';
import { bySide, otherSide, type Pair, type Side } from '../../core/step.js';
import { choicesFor, habitChoice, leastBet } from '../../wager/choices.js';
import type { WagerChoice, WagerScenario } from '../../wager/setup.js';
import type { WagerState } from '../../wager/state.js';
import type { PlayerOptions } from '../playout.js';
import { drawFrom } from '../random.js';
import { counsel, remainderOf } from './counsel.js';
import { withCap } from './ledger.js';
import { firstCap } from './odds.js';
import { largestCap, solveWager, type WagerSolution } from './solve.js';

/** A player at a table should not be kept waiting for a larger one. */
const QUICK_CAP = 48;
const KEPT = 8;

/** Picks by a side's tactics, and keeps what it has solved for the rounds that follow. */
export class Gambler {
  private readonly solutions = new Map<string, WagerSolution>();

  constructor(private readonly options: PlayerOptions) {}

  pick(state: WagerState, side: Side, random: Random): WagerChoice {
    const { rules, sides } = state.scenario;
    const { tactics, deny } = sides[side];
    if (tactics !== 'optimal') return habitChoice(rules, tactics, state.piles[side]);

    const { solution, piles, round } = this.solutionFor(state);
    const { mix } = counsel(solution, { ...state, piles, round })[side];
    const { choice } =
      mix[
        drawFrom(
          mix.map(({ probability }) => probability),
          random,
        )
      ];
    if (piles === state.piles) return choice;
    const pile = state.piles[side];
    const least = choice.bet === leastBet(rules, piles[side]);
    const bet = Math.max(
      leastBet(rules, pile),
      least ? 0 : Math.round(((choice.bet ?? 0) * pile) / piles[side]),
    );
    const legal = choicesFor(rules, pile, state.piles[otherSide(side)], deny, bet);
    return legal.find(({ action }) => action === choice.action) ?? legal[0];
  }

  /** Past the budget it solves a smaller wager in its place, and says so. */
  private solutionFor(state: WagerState): { solution: WagerSolution; piles: Pair<number>; round: number } {
    const { maxStates, onNote } = this.options;
    const left = remainderOf(state);
    const { cap: ruled, maxRounds } = state.scenario.rules;
    const tallest = Math.max(...state.piles);
    const whole: WagerScenario = { ...left, rules: state.scenario.rules };
    const timed = largestCap(whole, maxStates) >= Math.min(ruled ?? QUICK_CAP, firstCap(state.scenario));
    const scenario: WagerScenario = timed ? whole : { ...left, rules: { ...left.rules, maxRounds: null } };
    if (!timed && maxRounds !== null)
      onNote?.('The round limit is past the solver’s budget, so the computer plays as if there were none.');

    const largest = Math.max(2, largestCap(scenario, maxStates));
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
    const key = JSON.stringify([cap, scenario.rules, sides.map((side) => ({ ...side, tokens: null }))]);
    const solution =
      this.solutions.get(key) ?? solveWager(withCap({ ...scenario, sides }, cap), this.options);
    this.solutions.delete(key);
    this.solutions.set(key, solution);
    if (this.solutions.size > KEPT) this.solutions.delete([...this.solutions.keys()][0]);
    return { solution, piles, round: state.round };
  }
}

/** Any action, with a small bet more often than a large one, and now and then All In. */
export function carelessBet(
  { scenario: { rules, sides }, piles }: WagerState,
  side: Side,
  random: Random,
): WagerChoice {
  const least = leastBet(rules, piles[side]);
  const bet = Math.min(piles[side], least + random(2) * random(3));
  const offered = (wanted: number): WagerChoice[] =>
    choicesFor(rules, piles[side], piles[otherSide(side)], sides[side].deny, wanted);
  const choices = offered(bet).some((choice) => choice.bet) ? offered(bet) : offered(least);
  const betting = choices.filter((choice) => choice.bet);
  const from = betting.length > 0 && random(2) === 0 ? betting : choices;
  return from[random(from.length)];
}

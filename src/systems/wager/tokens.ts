import { bySide, otherSide, type Pair, type Result, type Side, type Term } from '../../core/step.js';
import { type Action, ALL_IN, hasCrits, type WagerRules } from './options.js';
import { CRIT, FAILURE, type Grade } from './roll.js';
import type { WagerChoice, WagerScenario } from './setup.js';

/** What one side's pile did in a round. */
export interface Movement {
  readonly before: number;
  readonly lost: number;
  /** Taken from the opponent. */
  readonly won: number;
  /** Paid by the bank, for an action's extra and for a crit. */
  readonly extra: number;
  readonly crit: number;
  readonly after: number;
}

/** Takes down the arithmetic of a debt, one term at a time. */
type Note = (value: number, label: string, ownedByOpponent: boolean) => void;

/**
 * What a side that failed owes in an ordinary round, however small its pile.
 * `edge` is the opponent's offence less this side's defence.
 */
export function debt(
  rules: WagerRules,
  action: Action,
  bet: number,
  opposing: Action,
  opposingBet: number,
  opponentSucceeded: boolean,
  edge: number,
  note?: Note,
): number {
  const pressed = opponentSucceeded && opposing.presses && opposingBet > bet;
  const stake = pressed ? opposingBet : bet;
  const threshold = opponentSucceeded ? edge : 0;
  const exposed = Math.max(0, stake + threshold);
  const shielded = action.shield === 'all' ? exposed : Math.min(exposed, action.shield);
  const extra = opponentSucceeded && rules.extraFrom === 'opponent' ? opposing.extra : 0;
  if (note) {
    note(stake, pressed ? 'pressed to the larger bet' : 'bet', pressed);
    note(exposed - stake, edge > 0 ? 'offence over defence' : 'defence over offence', edge > 0);
    note(-shielded, 'shield', false);
    note(extra, 'extra', true);
  }
  return exposed - shielded + extra;
}

export function edgeAgainst({ sides }: WagerScenario, side: Side): number {
  return sides[otherSide(side)].offence - sides[side].defence;
}

/** What the bank pays a side that succeeded with this action while the other failed. */
export function bankExtra(rules: WagerRules, action: Action): number {
  return rules.extraFrom === 'bank' ? action.extra : 0;
}

/** What the winner of a round gets of the tokens that the other side lost. */
export function winnings(rules: WagerRules, lost: number): number {
  return rules.lossesTo === 'bank' ? 0 : lost;
}

/** The most that a pile can ever hold, even with no cap: null if the bank can pay out. */
export function tallestPile(rules: WagerRules, [first, second]: Pair<number>): number | null {
  if (hasCrits(rules) || Object.values(rules.actions).some((action) => bankExtra(rules, action) > 0))
    return null;
  return Math.max(first + winnings(rules, second), second + winnings(rules, first));
}

export function critBonus(grade: Grade): number {
  return grade === CRIT ? 1 : 0;
}

export function capped(rules: WagerRules, pile: number): number {
  return rules.cap !== null && pile > rules.cap ? rules.cap : pile;
}

export function anyAllIn(choices: Pair<WagerChoice>): boolean {
  return choices[0].action === ALL_IN || choices[1].action === ALL_IN;
}

export function allInBet(rules: WagerRules, pile: number, opposingPile: number): number {
  return rules.allInStake === 'everything' ? pile : Math.min(pile, opposingPile);
}

/**
 * Moves the tokens of one round. A tied All In that gets here is not to be rolled again.
 * Each side's debt is written into `debts`, if given.
 */
export function settle(
  scenario: WagerScenario,
  piles: Pair<number>,
  choices: Pair<WagerChoice>,
  grades: Pair<Grade>,
  debts?: Pair<Term[]>,
): Pair<Movement> {
  const { rules } = scenario;
  const allIn = anyAllIn(choices);

  const lost = bySide((side): number => {
    if (grades[side] !== FAILURE) return 0;
    const other = otherSide(side);
    const beaten = grades[other] !== FAILURE;
    if (allIn) {
      if (!beaten && rules.allInTie !== 'lose') return 0;
      const bet = allInBet(rules, piles[side], piles[other]);
      debts?.[side].push({ value: bet, label: 'staked', owner: side });
      return bet;
    }
    const note: Note | undefined =
      debts &&
      ((value, label, opposing) => {
        if (value !== 0) debts[side].push({ value, label, owner: opposing ? other : side });
      });
    const { action, bet = 0 } = choices[side];
    const { action: opposing, bet: opposingBet = 0 } = choices[other];
    const edge = edgeAgainst(scenario, side);
    const owed = debt(
      rules,
      rules.actions[action],
      bet,
      rules.actions[opposing],
      opposingBet,
      beaten,
      edge,
      note,
    );
    return Math.min(owed, piles[side]);
  });

  return bySide((side): Movement => {
    const other = otherSide(side);
    const prevailed = grades[side] !== FAILURE && grades[other] === FAILURE;
    const won = prevailed ? winnings(rules, lost[other]) : 0;
    const extra = prevailed && !allIn ? bankExtra(rules, rules.actions[choices[side].action]) : 0;
    const crit = critBonus(grades[side]);
    const after = capped(rules, piles[side] - lost[side] + won + extra + crit);
    return { before: piles[side], lost: lost[side], won, extra, crit, after };
  });
}

/** How the wager stands once `round` is settled: null if it goes on. */
export function verdict(rules: WagerRules, first: number, second: number, round: number): Result | null {
  const over = first === 0 || second === 0 || (rules.maxRounds !== null && round >= rules.maxRounds);
  if (!over) return null;
  return first === second ? 'draw' : first > second ? 'first' : 'second';
}

import { bySide, otherSide, type Pair, type Result, type Side } from '../../core/step.js';
import { choicesFor, habitChoice, mayGoAllIn } from '../../wager/choices.js';
import { ALL_IN } from '../../wager/options.js';
import { CRIT, FAILURE } from '../../wager/roll.js';
import type { WagerChoice, WagerScenario } from '../../wager/setup.js';
import { allInBet, bankExtra, critBonus, debt, edgeAgainst, verdict } from '../../wager/tokens.js';
import { DRAWN, FIRST_WINS, SECOND_WINS, type SimultaneousGame } from '../solver/game.js';
import { alikeFaces, gradingsOf, totalWeight } from './gradings.js';

export type Capped = WagerScenario & { readonly rules: { readonly cap: number } };

export function withCap(scenario: WagerScenario, cap: number): Capped {
  return { ...scenario, rules: { ...scenario.rules, cap } };
}

export function endingOf(result: Result): number {
  return result === 'first' ? FIRST_WINS : result === 'second' ? SECOND_WINS : DRAWN;
}

/** A choice is coded as its bet, shifted past its action's number. */
const ACTION_BITS = 5;
const ACTION_MASK = 2 ** ACTION_BITS - 1;
const CRIT_BONUS = critBonus(CRIT);

/** A capped wager as the solver sees it, with the rules' debts and chances looked up in tables. */
export class Arena implements SimultaneousGame {
  readonly states: number;
  readonly deals: readonly number[];
  readonly acyclic: boolean;
  readonly next = new Int32Array(9);
  readonly chances = new Float64Array(9);
  /** By state. */
  readonly piles: Pair<Int32Array>;
  /** The rules' actions, and then All In. */
  private readonly actions: readonly string[];
  private readonly cap: number;
  private readonly faces: Pair<number[][]>;
  /** By the round just settled (0 if rounds aren't counted) and two piles, the node that follows. */
  private readonly nodes: Int32Array;
  private readonly grids: Int32Array;
  /** By deal and two actions, the first of nine chances, by two grades. */
  private readonly gradings: Float64Array;
  /** By side: what it owes by its choice and its opponent's, when beaten; and by its own, when both fail. */
  private readonly beaten: Pair<Int32Array>;
  private readonly bothFailed: Pair<Int32Array>;
  private readonly extras: Int32Array;
  private readonly menus: Pair<(readonly number[])[]>;

  constructor(readonly scenario: Capped) {
    const { rules } = scenario;
    const { cap, maxRounds } = rules;
    this.cap = cap;
    this.actions = [...Object.keys(rules.actions), ALL_IN];
    this.acyclic = maxRounds !== null;
    this.states = cap * cap * (maxRounds ?? 1);
    this.piles = bySide(() => new Int32Array(this.states));
    this.grids = new Int32Array(this.states);
    this.nodes = new Int32Array((cap + 1) ** 2 * ((maxRounds ?? 0) + 1));
    this.number();

    this.faces = alikeFaces(scenario);
    const dealt = this.faces[0].flatMap((first) => this.faces[1].map((second) => [first, second]));
    this.deals = dealt.map(([first, second]) => (first.length * second.length) / 400);
    const pairs = this.actions.flatMap((first) =>
      this.actions.map((second): Pair<string> => [first, second]),
    );
    this.gradings = new Float64Array(dealt.length * pairs.length * 9);
    dealt.forEach(([first, second], deal) => {
      pairs.forEach((pair, index) => {
        const gradings = gradingsOf(
          scenario,
          pair,
          rules.order === 'roll-first' ? [first[0], second[0]] : undefined,
        );
        for (const { grades, weight } of gradings)
          this.gradings[(deal * pairs.length + index) * 9 + 3 * grades[0] + grades[1]] =
            weight / totalWeight(gradings);
      });
    });

    const plain = Object.values(rules.actions);
    const bets = Array.from({ length: cap + 1 }, (_, bet) => plain.map((action) => ({ action, bet }))).flat();
    this.extras = Int32Array.from(plain, (action) => bankExtra(rules, action));
    this.bothFailed = bySide((side) =>
      Int32Array.from(bets, ({ action, bet }) =>
        debt(rules, action, bet, action, bet, false, edgeAgainst(scenario, side)),
      ),
    );
    this.beaten = bySide((side) => {
      const owed = new Int32Array(bets.length ** 2);
      const edge = edgeAgainst(scenario, side);
      let cell = 0;
      for (const own of bets)
        for (const other of bets)
          owed[cell++] = debt(rules, own.action, own.bet, other.action, other.bet, true, edge);
      return owed;
    });
    this.menus = bySide((side) => this.listMenus(side));
  }

  /** States go by round, last first, and then by the tokens in play, which few moves change by much. */
  private number(): void {
    const { cap, nodes, scenario } = this;
    const { rules } = scenario;
    const grid = (cap + 1) ** 2;
    let state = 0;
    for (let settled = rules.maxRounds ?? 0; settled >= 0; settled--) {
      for (let total = 0; total <= 2 * cap; total++) {
        for (let first = Math.max(0, total - cap); first <= Math.min(cap, total); first++) {
          const result = verdict(rules, first, total - first, settled);
          nodes[settled * grid + first * (cap + 1) + total - first] = result
            ? this.states + endingOf(result)
            : state;
          if (result) continue;
          this.piles[0][state] = first;
          this.piles[1][state] = total - first;
          this.grids[state++] = this.acyclic ? (settled + 1) * grid : 0;
        }
      }
    }
  }

  private listMenus(side: Side): (readonly number[])[] {
    const { rules, sides } = this.scenario;
    const { tactics, deny } = sides[side];
    const known: (readonly number[])[] = [];
    const lastIfAllIn = (code: number): number => (code >> ACTION_BITS === 0 ? 2 ** 30 : code);
    return Array.from(this.piles[side], (pile, state) => {
      const opposing = this.piles[otherSide(side)][state];
      const key = 2 * pile + Number(mayGoAllIn(rules, pile, opposing));
      known[key] ??= (
        tactics === 'optimal' ? choicesFor(rules, pile, opposing, deny) : [habitChoice(rules, tactics, pile)]
      )
        .map((choice) => this.codeOf(choice))
        .sort((one, another) => lastIfAllIn(one) - lastIfAllIn(another));
      return known[key];
    });
  }

  codeOf({ action, bet = 0 }: WagerChoice): number {
    return (bet << ACTION_BITS) | this.actions.indexOf(action);
  }

  choiceOf(code: number): WagerChoice {
    const action = this.actions[code & ACTION_MASK];
    return action === ALL_IN ? { action } : { action, bet: code >> ACTION_BITS };
  }

  /** The state at the start of a round. */
  stateOf([first, second]: Pair<number>, round: number): number {
    return this.nodes[(this.acyclic ? round - 1 : 0) * (this.cap + 1) ** 2 + first * (this.cap + 1) + second];
  }

  dealOf(faces: Pair<number> | null): number {
    const [first, second] = bySide((side) =>
      faces ? this.faces[side].findIndex((group) => group.includes(faces[side])) : 0,
    );
    return first * this.faces[1].length + second;
  }

  menu(state: number, side: Side): readonly number[] {
    return this.menus[side][state];
  }

  /** `settle`, for all nine pairs of grades at once. */
  outcomes(state: number, deal: number, first: number, second: number): number {
    const { cap, nodes, next, chances, gradings } = this;
    const plain = this.actions.length - 1;
    const pile0 = this.piles[0][state];
    const pile1 = this.piles[1][state];
    const action0 = first & ACTION_MASK;
    const action1 = second & ACTION_MASK;
    let beaten0: number, beaten1: number, failed0: number, failed1: number;
    let extra0 = 0;
    let extra1 = 0;
    if (action0 === plain || action1 === plain) {
      const { rules } = this.scenario;
      beaten0 = allInBet(rules, pile0, pile1);
      beaten1 = allInBet(rules, pile1, pile0);
      failed0 = rules.allInTie === 'lose' ? beaten0 : 0;
      failed1 = rules.allInTie === 'lose' ? beaten1 : 0;
    } else {
      const bet0 = (first >> ACTION_BITS) * plain + action0;
      const bet1 = (second >> ACTION_BITS) * plain + action1;
      const bets = (cap + 1) * plain;
      beaten0 = Math.min(pile0, this.beaten[0][bet0 * bets + bet1]);
      beaten1 = Math.min(pile1, this.beaten[1][bet1 * bets + bet0]);
      failed0 = Math.min(pile0, this.bothFailed[0][bet0]);
      failed1 = Math.min(pile1, this.bothFailed[1][bet1]);
      extra0 = this.extras[action0];
      extra1 = this.extras[action1];
    }
    const grid = this.grids[state];
    let grading = ((deal * (plain + 1) + action0) * (plain + 1) + action1) * 9;
    let count = 0;
    for (let grade0 = FAILURE; grade0 <= CRIT; grade0++) {
      for (let grade1 = FAILURE; grade1 <= CRIT; grade1++) {
        const chance = gradings[grading++];
        if (chance === 0) continue;
        let after0 = grade0 === CRIT ? pile0 + CRIT_BONUS : pile0;
        let after1 = grade1 === CRIT ? pile1 + CRIT_BONUS : pile1;
        if (grade0 === FAILURE) {
          after0 -= grade1 === FAILURE ? failed0 : beaten0;
          after1 += grade1 === FAILURE ? -failed1 : beaten0 + extra1;
        } else if (grade1 === FAILURE) {
          after0 += beaten1 + extra0;
          after1 -= beaten1;
        }
        next[count] = nodes[grid + Math.min(after0, cap) * (cap + 1) + Math.min(after1, cap)];
        chances[count++] = chance;
      }
    }
    return count;
  }
}

import { bySide, otherSide, type Pair, type Side } from '../../../core/step.js';
import type { SimultaneousGame, Stage } from '../../../solver/game.js';
import { choicesFor, habitChoice, mayGoAllIn } from '../choices.js';
import { ALL_IN } from '../options.js';
import { CRIT } from '../roll.js';
import type { WagerChoice } from '../setup.js';
import { allInBet, critBonus, winnings } from '../tokens.js';
import { periodOf, turnIn } from './schedule.js';
import { type Capped, layerOf, type Transitions, transitionsOf } from './transitions.js';

/** A choice is coded as its bet, shifted past its action's number. */
const ACTION_BITS = 5;
const ACTION_MASK = 31;
const CRIT_BONUS = critBonus(CRIT);

/** A capped wager as the solver sees it. Games that differ only in tactics and denials can share their transitions. */
export class WagerGame implements SimultaneousGame {
  readonly states: number;
  readonly deals: readonly number[];
  readonly period: number;
  readonly acyclic: boolean;
  readonly next = new Int32Array(9);
  readonly chances = new Float64Array(9);
  /** How much of each token lost goes to the winner. */
  private readonly kept: number;
  /** How many actions take a bet. It is also the code of All In. */
  private readonly plain: number;
  private readonly settled = new Int32Array(9);
  private readonly menus: Pair<(readonly number[])[]>;

  constructor(
    readonly scenario: Capped,
    readonly transitions: Transitions = transitionsOf(scenario),
  ) {
    this.states = transitions.states;
    this.deals = transitions.deals[0];
    this.acyclic = scenario.rules.maxRounds !== null;
    this.period = this.acyclic ? 1 : periodOf(transitions.schedule);
    this.kept = winnings(scenario.rules, 1);
    this.plain = transitions.actions.length - 1;
    this.menus = bySide((side) => this.listMenus(side));
  }

  /** Every action at one bet, then at the next, and last All In. */
  private listMenus(side: Side): (readonly number[])[] {
    const { rules, sides } = this.scenario;
    const { piles } = this.transitions;
    const { tactics, deny } = sides[side];
    const known: (readonly number[])[] = [];
    const lastIfAllIn = (code: number): number => (code >> ACTION_BITS === 0 ? 2 ** 29 : code);
    return Array.from(piles[side], (pile, state) => {
      const opposing = piles[otherSide(side)][state];
      const key = 2 * pile + Number(mayGoAllIn(rules, pile, opposing));
      known[key] ??= (
        tactics === 'optimal' ? choicesFor(rules, pile, opposing, deny) : [habitChoice(rules, tactics, pile)]
      )
        .map(({ action, bet = 0 }) => (bet << ACTION_BITS) | this.transitions.actions.indexOf(action))
        .sort((one, another) => lastIfAllIn(one) - lastIfAllIn(another));
      return known[key];
    });
  }

  choiceOf(code: number): WagerChoice {
    const action = this.transitions.actions[code & ACTION_MASK];
    return action === ALL_IN ? { action } : { action, bet: code >> ACTION_BITS };
  }

  /** The state at the start of a round. */
  stateOf([first, second]: Pair<number>, round: number): number {
    const { nodes, width, schedule } = this.transitions;
    return nodes[(layerOf(this.scenario.rules, schedule, round) * width + first) * width + second];
  }

  dealsIn(state: number): readonly number[] {
    return this.transitions.deals[this.transitions.turns[state]];
  }

  dealOf(dice: Pair<number> | null, round: number = 1): number {
    const faces = this.transitions.faces[turnIn(this.transitions.schedule, round)];
    const [first, second] = bySide((side) =>
      dice ? faces[side].findIndex((group) => group.includes(dice[side])) : 0,
    );
    return first * faces[1].length + second;
  }

  menu(state: number, side: Side): readonly number[] {
    return this.menus[side][state];
  }

  /** `settle`, for all nine pairs of grades at once: writes the node that each leads to into `settled`. */
  private settle(state: number, first: number, second: number): void {
    const { settled, kept, plain } = this;
    const { piles, nodes, grids, width, stakes, beaten, bothFailed, extras } = this.transitions;
    const pile0 = piles[0][state];
    const pile1 = piles[1][state];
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
      const stake0 = (first >> ACTION_BITS) * plain + action0;
      const stake1 = (second >> ACTION_BITS) * plain + action1;
      beaten0 = Math.min(pile0, beaten[0][stake0 * stakes + stake1]);
      beaten1 = Math.min(pile1, beaten[1][stake1 * stakes + stake0]);
      failed0 = Math.min(pile0, bothFailed[0][stake0]);
      failed1 = Math.min(pile1, bothFailed[1][stake1]);
      extra0 = extras[action0];
      extra1 = extras[action1];
    }
    const level = grids[state] + pile0 * width + pile1;
    const firstWins = level + (kept * beaten1 + extra0) * width - beaten1;
    const secondWins = level - beaten0 * width + kept * beaten0 + extra1;
    const firstCrit = CRIT_BONUS * width;
    // A row for each of the first side's grades: failure, success and crit.
    settled[0] = nodes[level - failed0 * width - failed1];
    settled[1] = nodes[secondWins];
    settled[2] = nodes[secondWins + CRIT_BONUS];
    settled[3] = nodes[firstWins];
    settled[4] = nodes[level];
    settled[5] = nodes[level + CRIT_BONUS];
    settled[6] = nodes[firstWins + firstCrit];
    settled[7] = nodes[level + firstCrit];
    settled[8] = nodes[level + firstCrit + CRIT_BONUS];
  }

  /** Where the nine chances of two choices start in the gradings. */
  private gradingOf(state: number, deal: number, first: number, second: number): number {
    const actions = this.plain + 1;
    const dealt = this.transitions.turns[state] * this.deals.length + deal;
    return ((dealt * actions + (first & ACTION_MASK)) * actions + (second & ACTION_MASK)) * 9;
  }

  outcomes(state: number, deal: number, first: number, second: number): number {
    const { next, chances, settled } = this;
    const { gradings } = this.transitions;
    const grading = this.gradingOf(state, deal, first, second);
    this.settle(state, first, second);
    let count = 0;
    for (let grades = 0; grades < 9; grades++) {
      const chance = gradings[grading + grades];
      if (chance === 0) continue;
      next[count] = settled[grades];
      chances[count++] = chance;
    }
    return count;
  }

  /** The drift of two choices that lead to the nodes in `settled`. */
  private settledDrift({ values, state, deal }: Stage, side: Side, own: number, opposing: number): number {
    const { settled } = this;
    const { gradings } = this.transitions;
    const grading = this.gradingOf(state, deal, side === 0 ? own : opposing, side === 0 ? opposing : own);
    const here = values[state];
    let sum = 0;
    for (let grades = 8; grades >= 0; grades--)
      sum += gradings[grading + grades] * (values[settled[grades]] - here);
    return sum;
  }

  /** The solver's inner loop: the sums of `outcomes`, with all that doesn't depend on the side's own bet done once. */
  addDrifts(drifts: Float64Array, weight: number, stage: Stage, side: Side, opposing: number): void {
    const { plain } = this;
    const menu = this.menus[side][stage.state];
    const betting = menu[menu.length - 1] === plain ? menu.length - 1 : menu.length;
    let atOneBet = 0;
    while (atOneBet < betting && menu[atOneBet] >> ACTION_BITS === menu[0] >> ACTION_BITS) atOneBet++;
    // Once either side is All In, the choices change only the chances.
    if (betting < menu.length || opposing === plain) this.settle(stage.state, plain, plain);
    if (betting < menu.length) drifts[betting] += weight * this.settledDrift(stage, side, plain, opposing);
    for (let first = 0; first < atOneBet && opposing === plain; first++) {
      const same = weight * this.settledDrift(stage, side, menu[first], opposing);
      for (let index = first; index < betting; index += atOneBet) drifts[index] += same;
    }
    if (opposing === plain) return;

    const { values, state, deal } = stage;
    const theirAction = opposing & ACTION_MASK;
    const { piles, nodes, grids, width, gradings, stakes, beaten, beatenBy, bothFailed, extras } =
      this.transitions;
    const theirStake = (opposing >> ACTION_BITS) * plain + theirAction;
    const own = piles[side][state];
    const theirs = piles[1 - side][state];
    // How far a token, and a grade, of each side's moves an index.
    const ownToken = side === 0 ? width : 1;
    const theirToken = side === 0 ? 1 : width;
    const ownGrade = side === 0 ? 3 : 1;
    const theirGrade = side === 0 ? 1 : 3;
    const ownCrit = CRIT_BONUS * ownToken;
    const theirCrit = CRIT_BONUS * theirToken;
    const level = grids[state] + own * ownToken + theirs * theirToken;
    const ifBeaten = level + extras[theirAction] * theirToken;
    const ifBothFail = level - Math.min(theirs, bothFailed[1 - side][theirStake]) * theirToken;
    const perWon = this.kept * ownToken - theirToken;
    const perLost = this.kept * theirToken - ownToken;
    const debts = theirStake * stakes;
    const here = values[state];
    const ownDebts = beatenBy[side];
    const theirDebts = beaten[1 - side];
    const ownFailures = bothFailed[side];
    const ifLevel = values[nodes[level]] - here;
    const ifTheirCrit = values[nodes[level + theirCrit]] - here;
    const ifOwnCrit = values[nodes[level + ownCrit]] - here;
    const ifBothCrit = values[nodes[level + ownCrit + theirCrit]] - here;

    for (let first = 0; first < atOneBet; first++) {
      const action = menu[first] & ACTION_MASK;
      const failure = this.gradingOf(
        state,
        deal,
        side === 0 ? action : opposing,
        side === 0 ? opposing : action,
      );
      const success = failure + ownGrade;
      const crit = success + ownGrade;
      const bothSucceed =
        gradings[success + theirGrade] * ifLevel +
        gradings[success + 2 * theirGrade] * ifTheirCrit +
        gradings[crit + theirGrade] * ifOwnCrit +
        gradings[crit + 2 * theirGrade] * ifBothCrit;
      const ifWinning = level + extras[action] * ownToken;
      const winChance = gradings[success];
      const critWinChance = gradings[crit];
      const lossChance = gradings[failure + theirGrade];
      const critLossChance = gradings[failure + 2 * theirGrade];
      const bothFailChance = gradings[failure];
      let stake = (menu[first] >> ACTION_BITS) * plain + action;
      for (let index = first; index < betting; index += atOneBet, stake += plain) {
        const won = ifWinning + perWon * Math.min(theirs, theirDebts[debts + stake]);
        const lost = ifBeaten + perLost * Math.min(own, ownDebts[debts + stake]);
        const failed = ifBothFail - ownToken * Math.min(own, ownFailures[stake]);
        drifts[index] +=
          weight *
          (bothSucceed +
            winChance * (values[nodes[won]] - here) +
            critWinChance * (values[nodes[won + ownCrit]] - here) +
            lossChance * (values[nodes[lost]] - here) +
            critLossChance * (values[nodes[lost + theirCrit]] - here) +
            bothFailChance * (values[nodes[failed]] - here));
      }
    }
  }
}

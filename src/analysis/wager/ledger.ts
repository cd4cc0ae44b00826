import { bySide, type Pair, type Result, SIDES } from '../../core/step.js';
import { ALL_IN } from '../../wager/options.js';
import type { WagerScenario } from '../../wager/setup.js';
import { bankExtra, capped, debt, edgeAgainst, verdict } from '../../wager/tokens.js';
import { DRAWN, FIRST_WINS, SECOND_WINS } from '../solver/game.js';
import { betterActions } from './dominance.js';
import { alikeFaces, gradingsOf, totalWeight } from './gradings.js';

export type Capped = WagerScenario & { readonly rules: { readonly cap: number } };

export function withCap(scenario: WagerScenario, cap: number): Capped {
  return { ...scenario, rules: { ...scenario.rules, cap } };
}

export function endingOf(result: Result): number {
  return result === 'first' ? FIRST_WINS : result === 'second' ? SECOND_WINS : DRAWN;
}

/** The states of a wager: by round, last first, and then by the tokens in play, which few moves change by much. */
export interface Board {
  readonly states: number;
  /** By state. */
  readonly piles: Pair<Int32Array>;
  /** The node that follows a round: at `grids[state] + first pile × width + second pile`, before any cap. */
  readonly nodes: Int32Array;
  readonly grids: Int32Array;
  readonly width: number;
}

/** What the rules say of every choice at a cap, in tables. A stake is `bet × actions + action`. */
export interface Ledger extends Board {
  /** The rules' actions, those that others outdo last, and then All In. Ties go to the earlier. */
  readonly actions: readonly string[];
  readonly faces: Pair<number[][]>;
  readonly deals: readonly number[];
  /** By deal and two actions, the first of nine chances, by two grades. */
  readonly gradings: Float64Array;
  readonly stakes: number;
  /** By side, what it owes when beaten, up to the cap: by its stake and then its opponent's, and the other way about. */
  readonly beaten: Pair<Uint8Array>;
  readonly beatenBy: Pair<Uint8Array>;
  /** By side and stake, what it owes when both fail. */
  readonly bothFailed: Pair<Int32Array>;
  /** By action, what the bank pays for a win, up to the cap. */
  readonly extras: Int32Array;
}

function boardOf({ rules }: Capped): Board {
  const { cap, maxRounds } = rules;
  const states = cap * cap * (maxRounds ?? 1);
  // Room for both piles, an extra and a crit.
  const width = 3 * cap + 2;
  const piles = bySide(() => new Int32Array(states));
  const grids = new Int32Array(states);
  const nodes = new Int32Array(width ** 2 * ((maxRounds ?? 0) + 1));
  let state = 0;
  for (let settled = maxRounds ?? 0; settled >= 0; settled--) {
    const cell = (first: number, second: number): number => (settled * width + first) * width + second;
    for (let total = 0; total <= 2 * cap; total++) {
      for (let first = Math.max(0, total - cap); first <= Math.min(cap, total); first++) {
        const result = verdict(rules, first, total - first, settled);
        nodes[cell(first, total - first)] = result ? states + endingOf(result) : state;
        if (result) continue;
        piles[0][state] = first;
        piles[1][state] = total - first;
        grids[state++] = maxRounds === null ? 0 : (settled + 1) * width ** 2;
      }
    }
    for (let first = 0; first < width; first++)
      for (let second = 0; second < width; second++)
        nodes[cell(first, second)] = nodes[cell(capped(rules, first), capped(rules, second))];
  }
  return { states, piles, nodes, grids, width };
}

export function ledgerOf(scenario: Capped): Ledger {
  const { rules } = scenario;
  const outdone = new Map(
    Object.keys(rules.actions).map((name) => [
      name,
      betterActions(rules, name, rules.minBet).filter(({ ways }) => ways.length > 0).length,
    ]),
  );
  const names = [...outdone].sort((one, another) => one[1] - another[1]).map(([name]) => name);
  const actions = [...names, ALL_IN];
  const faces = alikeFaces(scenario);
  const dealt = faces[0].flatMap((first) => faces[1].map((second) => [first, second]));
  const pairs = actions.flatMap((first) => actions.map((second): Pair<string> => [first, second]));
  const gradings = new Float64Array(dealt.length * pairs.length * 9);
  dealt.forEach(([first, second], deal) => {
    pairs.forEach((pair, index) => {
      const ways = gradingsOf(
        scenario,
        pair,
        rules.order === 'roll-first' ? [first[0], second[0]] : undefined,
      );
      for (const { grades, weight } of ways)
        gradings[(deal * pairs.length + index) * 9 + 3 * grades[0] + grades[1]] = weight / totalWeight(ways);
    });
  });

  const plain = names.map((name) => rules.actions[name]);
  const stakes = Array.from({ length: rules.cap + 1 }, (_, bet) =>
    plain.map((action) => ({ action, bet })),
  ).flat();
  const edges = bySide((side) => edgeAgainst(scenario, side));
  const [beaten, beatenBy] = [0, 1].map(() => bySide(() => new Uint8Array(stakes.length ** 2)));
  for (const side of SIDES) {
    stakes.forEach((own, row) => {
      stakes.forEach((other, column) => {
        const owed = capped(
          rules,
          debt(rules, own.action, own.bet, other.action, other.bet, true, edges[side]),
        );
        beaten[side][row * stakes.length + column] = owed;
        beatenBy[side][column * stakes.length + row] = owed;
      });
    });
  }
  const { states, piles, nodes, grids, width } = boardOf(scenario);
  return {
    states,
    piles,
    nodes,
    grids,
    width,
    actions,
    faces,
    deals: dealt.map(([first, second]) => (first.length * second.length) / 400),
    gradings,
    stakes: stakes.length,
    beaten,
    beatenBy,
    bothFailed: bySide((side) =>
      Int32Array.from(stakes, ({ action, bet }) => debt(rules, action, bet, action, bet, false, edges[side])),
    ),
    extras: Int32Array.from(plain, (action) => capped(rules, bankExtra(rules, action))),
  };
}

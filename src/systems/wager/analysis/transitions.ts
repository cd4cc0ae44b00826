import { bySide, type Pair, type Result, SIDES } from '../../../core/step.js';
import { DRAWN, FIRST_WINS, SECOND_WINS } from '../../../solver/game.js';
import { largestBet } from '../choices.js';
import { ALL_IN, type WagerRules } from '../options.js';
import { bankExtra, capped, debt, edgeAgainst, verdict } from '../tokens.js';
import { betterActions } from './dominance.js';
import { facesByTurn, gradingsOf, pairsOf, totalWeight } from './gradings.js';
import { type Schedule, scheduleOf, turnIn, type Wager } from './schedule.js';

export type Capped = Wager & { readonly rules: { readonly cap: number } };

export function withCap(scenario: Wager, cap: number): Capped {
  return { ...scenario, rules: { ...scenario.rules, cap } };
}

export function endingOf(result: Result): number {
  return result === 'first' ? FIRST_WINS : result === 'second' ? SECOND_WINS : DRAWN;
}

/**
 * The states of a wager, in layers: one for each round under `maxRounds`, last first, or else for each turn of the
 * schedule. Within a layer they go by the tokens in play, which few moves change by much.
 */
export interface StateSpace {
  readonly states: number;
  /** By state. */
  readonly piles: Pair<Int32Array>;
  readonly turns: Int32Array;
  /** The node that follows a round: at `grids[state] + first pile × width + second pile`, before any cap. */
  readonly nodes: Int32Array;
  readonly grids: Int32Array;
  readonly width: number;
}

/** What the rules say of every choice at a cap, in tables. A stake is `bet × actions + action`. */
export interface Transitions extends StateSpace {
  /** The rules' actions, those that others outdo last, and then All In. Ties go to the earlier. */
  readonly actions: readonly string[];
  readonly schedule: Schedule;
  /** By turn. */
  readonly faces: readonly Pair<number[][]>[];
  readonly deals: readonly (readonly number[])[];
  /** By turn, deal and two actions, the first of nine chances, by two grades. */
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

function stateSpaceOf({ rules }: Capped, schedule: Schedule): StateSpace {
  const { cap, maxRounds } = rules;
  const states = cap * cap * (maxRounds ?? schedule.turns.length);
  // Room for both piles, an extra and a crit.
  const width = 3 * cap + 2;
  const piles = bySide(() => new Int32Array(states));
  const [grids, turns] = [new Int32Array(states), new Int32Array(states)];
  // Each is a number of rounds settled.
  const layers = maxRounds === null ? [...schedule.turns.keys()] : [...Array(maxRounds + 1).keys()].reverse();
  const nodes = new Int32Array(width ** 2 * layers.length);
  let state = 0;
  for (const settled of layers) {
    const cell = (first: number, second: number): number => (settled * width + first) * width + second;
    for (let total = 0; total <= 2 * cap; total++) {
      for (let first = Math.max(0, total - cap); first <= Math.min(cap, total); first++) {
        const result = verdict(rules, first, total - first, settled);
        nodes[cell(first, total - first)] = result ? states + endingOf(result) : state;
        if (result) continue;
        piles[0][state] = first;
        piles[1][state] = total - first;
        turns[state] = turnIn(schedule, settled + 1);
        grids[state++] = layerOf(rules, schedule, settled + 2) * width ** 2;
      }
    }
    for (let first = 0; first < width; first++)
      for (let second = 0; second < width; second++)
        nodes[cell(first, second)] = nodes[cell(capped(rules, first), capped(rules, second))];
  }
  return { states, piles, turns, nodes, grids, width };
}

/** Where among the nodes a round starts. */
export function layerOf({ maxRounds }: WagerRules, schedule: Schedule, round: number): number {
  return maxRounds === null ? turnIn(schedule, round) : round - 1;
}

function gradingTable(
  rules: WagerRules,
  schedule: Schedule,
  dealt: readonly Pair<number[]>[][],
  actions: readonly string[],
): Float64Array {
  const pairs = pairsOf(actions, actions);
  const gradings = new Float64Array(dealt.length * dealt[0].length * pairs.length * 9);
  let row = 0;
  schedule.turns.forEach((voices, turn) => {
    for (const [first, second] of dealt[turn]) {
      const faces = rules.order === 'roll-first' ? ([first[0], second[0]] as const) : undefined;
      for (const pair of pairs) {
        const ways = gradingsOf(rules, voices, pair, faces);
        for (const { grades, weight } of ways)
          gradings[row + 3 * grades[0] + grades[1]] = weight / totalWeight(ways);
        row += 9;
      }
    }
  });
  return gradings;
}

export function transitionsOf(scenario: Capped, schedule: Schedule = scheduleOf(scenario)): Transitions {
  const { rules } = scenario;
  const outdone = new Map(
    Object.keys(rules.actions).map((name) => [
      name,
      betterActions(rules, name, rules.minBet).filter(({ ways }) => ways.length > 0).length,
    ]),
  );
  const names = [...outdone].sort((one, another) => one[1] - another[1]).map(([name]) => name);
  const actions = [...names, ALL_IN];
  const faces = facesByTurn(rules, schedule);
  const dealt = faces.map((groups) => pairsOf(...groups));

  const plain = names.map((name) => rules.actions[name]);
  const stakes = Array.from({ length: largestBet(rules, rules.cap) + 1 }, (_, bet) =>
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
  return {
    actions,
    schedule,
    faces,
    deals: dealt.map((deals) => deals.map(([first, second]) => (first.length * second.length) / 400)),
    gradings: gradingTable(rules, schedule, dealt, actions),
    stakes: stakes.length,
    beaten,
    beatenBy,
    bothFailed: bySide((side) =>
      Int32Array.from(stakes, ({ action, bet }) => debt(rules, action, bet, action, bet, false, edges[side])),
    ),
    extras: Int32Array.from(plain, (action) => capped(rules, bankExtra(rules, action))),
    ...stateSpaceOf(scenario, schedule),
  };
}

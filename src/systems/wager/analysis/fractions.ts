import { TiltyardError } from '../../../core/errors.js';
import type { Result } from '../../../core/step.js';
import { type Fractions, fractionsOf } from '../../../shared-analysis/fractions.js';
import type { OnProgress } from '../../../shared-analysis/report.js';
import { type Chain, componentsOf } from '../../../solver/chain.js';
import { DRAWN, ENDINGS, FIRST_WINS } from '../../../solver/game.js';
import { endingOf } from './transitions.js';

/** The piles and turns that two habits can reach, with no regard to `maxRounds`. */
export interface HabitChain {
  /** Its weights are chances, each a whole number of its state's `parts`. */
  readonly chain: Chain;
  readonly parts: readonly number[];
  /** The number of turns in the speakers' schedule. */
  readonly turns: number;
  readonly start: number;
  /** By state, the result if time ran out there. */
  readonly onTime: readonly Result[];
}

/** By node, a whole number. After the endings come a game that never ends, and the count of rounds. */
type Row = Map<number, bigint>;

const NEVER = ENDINGS;
const ROUNDS = ENDINGS + 1;
const STAGE = 'Working out fractions';
const MOST_STATES = 650;
/** Edges, by rounds, by the digits that each round adds. */
const MOST_TIMED_WORK = 2e9;

export function wagerFractions(
  reachable: HabitChain,
  maxRounds: number | null,
  onProgress?: OnProgress,
): Fractions {
  const { chain, parts } = reachable;
  const { states, starts, to, weights } = chain;
  if (maxRounds === null ? states > MOST_STATES : to.length * maxRounds ** 2 > MOST_TIMED_WORK) {
    const smaller =
      maxRounds === null
        ? `A cap of ${Math.floor(Math.sqrt(MOST_STATES / reachable.turns))} would fit.`
        : 'Lower the cap, or maxRounds.';
    throw new TiltyardError('too-large', `The fractions of this wager are too long to work out. ${smaller}`);
  }
  const rows = Array.from({ length: states }, (_, state): Row => {
    const row: Row = new Map();
    for (let edge = starts[state]; edge < starts[state + 1]; edge++)
      row.set(to[edge], BigInt(Math.round(weights[edge] * parts[state])));
    return row;
  });
  const [totals, under] =
    maxRounds === null
      ? eliminated(reachable, rows, onProgress)
      : timed(reachable, rows, maxRounds, onProgress);
  const [first, draw, stalemate, rounds] = [FIRST_WINS, DRAWN, NEVER, ROUNDS].map(
    (node) => totals.get(states + node) ?? 0n,
  );
  return fractionsOf({ first, draw, stalemate, rounds }, under);
}

function add(row: Row, node: number, weight: bigint): void {
  row.set(node, (row.get(node) ?? 0n) + weight);
}

function timed(
  { chain: { states }, parts, start, onTime }: HabitChain,
  rows: readonly Row[],
  maxRounds: number,
  onProgress?: OnProgress,
): [Row, bigint[]] {
  const wholes: bigint[] = [];
  let masses: Row = new Map([[start, 1n]]);
  for (let round = 1; round <= maxRounds; round++) {
    onProgress?.({ stage: STAGE, done: round, total: maxRounds });
    // Every state that is reached in one round is in the same turn, and so has the same parts.
    const whole = BigInt(parts[[...masses.keys()].find((node) => node < states) ?? start]);
    wholes.push(whole);
    const moved: Row = new Map();
    for (const [node, mass] of masses) {
      add(moved, node < states ? states + ROUNDS : node, mass * whole);
      for (const [next, weight] of rows[node] ?? [])
        add(
          moved,
          next < states && round === maxRounds ? states + endingOf(onTime[next]) : next,
          mass * weight,
        );
    }
    masses = moved;
  }
  return [masses, wholes];
}

/** Removes the states one by one. As in Bareiss's method, each row then divides exactly by the last pivot that touched it. */
function eliminated(
  { chain, parts, start }: HabitChain,
  rows: Row[],
  onProgress?: OnProgress,
): [Row, bigint[]] {
  const { states } = chain;
  const components = componentsOf(chain);
  const open = new Set(
    components.filter((component, state) =>
      [...rows[state].keys()].some((node) => components[node] !== component),
    ),
  );
  rows.forEach((row, state) => {
    if (open.has(components[state])) row.set(states + ROUNDS, BigInt(parts[state]));
    else rows[state] = new Map([[states + NEVER, 1n]]);
  });
  const opening: Row = new Map([[start, 1n]]);
  const waiting = new Map([opening, ...rows].map((row) => [row, 1n]));
  let lastPivot = 1n;
  for (let state = states - 1; state >= 0; state--) {
    onProgress?.({ stage: STAGE, done: states - state, total: states });
    const row = rows[state];
    const behind = waiting.get(row) as bigint;
    waiting.delete(row);
    row.delete(state);
    let pivot = 0n;
    for (const [node, weight] of row) {
      const current = (weight * lastPivot) / behind;
      row.set(node, current);
      if (node !== states + ROUNDS) pivot += current;
    }
    for (const [other, divisor] of waiting) {
      const share = other.get(state);
      if (share === undefined) continue;
      other.delete(state);
      for (const node of row.keys()) if (!other.has(node)) other.set(node, 0n);
      for (const [node, weight] of other)
        other.set(node, (weight * pivot + share * (row.get(node) ?? 0n)) / divisor);
      waiting.set(other, pivot);
    }
    row.clear();
    lastPivot = pivot;
  }
  return [opening, [waiting.get(opening) as bigint]];
}

import type { Result } from '../core/step.js';
import { type Lengths, LONGEST_LISTED } from '../shared-analysis/report.js';
import type { Chain } from './chain.js';
import { Elimination } from './elimination.js';
import { DRAWN, ENDINGS, FIRST_WINS, SECOND_WINS } from './game.js';
import { Iteration, largestOf } from './iteration.js';

export interface Figures extends Readonly<Record<Result, number>> {
  readonly rounds: number | null;
}

/** How a chain ends from `start`, and how many moves it takes. */
export function figuresOf(chain: Chain, start: number, mostWork?: number): Figures {
  const { states } = chain;
  const elimination = new Elimination(chain, 0, mostWork);

  const chanceOf = (ending: number): number =>
    Math.min(1, elimination.solve(chain.vector(states + ending))[start]);
  const stalemate = Math.min(1, elimination.solve(chain.vector(), null, 1)[start]);
  const rounds = elimination.solve(chain.vector(), chain.vector().fill(1))[start];
  return {
    first: chanceOf(FIRST_WINS),
    second: chanceOf(SECOND_WINS),
    draw: chanceOf(DRAWN),
    stalemate,
    rounds: stalemate > 0 || !Number.isFinite(rounds) ? null : rounds,
  };
}

/** Each move may add its rounding to a figure. */
const BRISK = 2_000;

/** The same to twelve places, and sooner, if the chain ends briskly from every state. */
export function briskFiguresOf(chain: Chain, start: number): Figures | null {
  const iteration = new Iteration(chain);
  const lengths = iteration.lengths(chain.vector(), 1e-11);
  if (!lengths || largestOf(lengths) > BRISK) return null;
  const rounds = lengths[start];
  const [first, second, draw] = [FIRST_WINS, SECOND_WINS, DRAWN].map(
    (ending) => iteration.solve(chain.vector(chain.states + ending), null)?.[start],
  );
  return first === undefined || second === undefined || draw === undefined
    ? null
    : { first, second, draw, stalemate: 0, rounds };
}

/** Moves every state's chance on by one round, into `moved`, which starts as zeros. */
export function moveOn(
  { states, starts, to, weights }: Chain,
  masses: Float64Array,
  moved: Float64Array = new Float64Array(states + ENDINGS),
): Float64Array {
  for (let state = 0; state < states; state++) {
    const mass = masses[state];
    if (mass === 0) continue;
    for (let edge = starts[state], end = starts[state + 1]; edge < end; edge++)
      moved[to[edge]] += mass * weights[edge];
  }
  return moved;
}

function totalOf(masses: Float64Array, from: number, end: number): number {
  let total = 0;
  for (let node = from; node < end; node++) total += masses[node];
  return total;
}

const MOST_STEPS = 100_000_000;

export function lengthsOf(chain: Chain, start: number, endless: number): Lengths {
  const most = Math.min(LONGEST_LISTED, MOST_STEPS / chain.to.length);
  const chances = [0];
  let [masses, spare] = [chain.vector(start), chain.vector()];
  let longer = 1;
  while (longer - endless > 1e-10 && chances.length <= most) {
    [masses, spare] = [moveOn(chain, masses, spare.fill(0)), masses];
    chances.push(totalOf(masses, chain.states, masses.length));
    longer = totalOf(masses, 0, chain.states);
  }
  return { chances, longer };
}

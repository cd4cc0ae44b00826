import type { Result } from '../core/step.js';
import { type Lengths, LONGEST_LISTED } from '../figures/report.js';
import type { Chain } from './chain.js';
import { Elimination } from './elimination.js';
import { bySweeps } from './evaluate.js';
import { DRAWN, ENDINGS, FIRST_WINS, SECOND_WINS } from './game.js';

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

/** The same to twelve places, and sooner, if the chain ends briskly from every state. */
export function briskFiguresOf(chain: Chain, start: number): Figures | null {
  const { states } = chain;

  const rounds = bySweeps(chain, chain.vector(), chain.vector().fill(1), 0, 1e-11)?.[start];
  if (rounds === undefined) return null;
  const [first, second, draw] = [FIRST_WINS, SECOND_WINS, DRAWN].map(
    (ending) => bySweeps(chain, chain.vector(states + ending), null, 0, 1e-14)?.[start],
  );
  return first === undefined || second === undefined || draw === undefined
    ? null
    : { first, second, draw, stalemate: 0, rounds };
}

/** Moves every state's chance on by one round. */
export function moveOn({ states, starts, to, weights }: Chain, masses: Float64Array): Float64Array {
  const moved = new Float64Array(states + ENDINGS);
  for (let state = 0; state < states; state++) {
    if (masses[state] === 0) continue;
    for (let edge = starts[state]; edge < starts[state + 1]; edge++)
      moved[to[edge]] += masses[state] * weights[edge];
  }
  return moved;
}

const MOST_STEPS = 100_000_000;

export function lengthsOf(chain: Chain, start: number, endless: number): Lengths {
  const total = (masses: Float64Array): number => masses.reduce((sum, mass) => sum + mass, 0);
  const most = Math.min(LONGEST_LISTED, MOST_STEPS / chain.to.length);
  const chances = [0];
  let masses = chain.vector(start);
  let longer = 1;
  while (longer - endless > 1e-10 && chances.length <= most) {
    masses = moveOn(chain, masses);
    chances.push(total(masses.subarray(chain.states)));
    longer = total(masses.subarray(0, chain.states));
  }
  return { chances, longer };
}

import type { Pair, Side } from '../core/step.js';
import { drift, LONGEST_MENU, type Mix, menuDrifts, type Stage } from './game.js';
import { solveMatrix } from './matrix.js';

export interface SolvedStage {
  readonly mixes: Pair<Mix>;
  readonly drift: number;
  /** The most that a reply gained over the mixes before these, if the search stopped short; otherwise 0. */
  readonly doubt: number;
}

/** Gains below this are rounding. */
const NOISE = 1e-15;
const drifts = new Float64Array(LONGEST_MENU);

/**
 * Solves one stage, given what each next state is worth. Few of its choices are ever played, so it starts from
 * those in `guess` and adds each side's best reply, until neither gains more than `tolerance` by one.
 */
export function solveStage(stage: Stage, guess: Pair<Mix>, tolerance: number = 0): SolvedStage {
  const rows = guess[0].choices.slice();
  const columns = guess[1].choices.slice();
  let payoffs: number[] = [];
  for (let height = 0, width = 0, doubt = Number.POSITIVE_INFINITY; ; ) {
    const known = payoffs;
    payoffs = [];
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.length; column++)
        payoffs.push(
          row < height && column < width
            ? known[row * width + column]
            : drift(stage, rows[row], columns[column]),
        );
    }
    height = rows.length;
    width = columns.length;
    const equilibrium = solveMatrix(payoffs, height, width);
    const mixes: Pair<Mix> =
      payoffs.length === 1 ? guess : [mixOf(rows, equilibrium.rows), mixOf(columns, equilibrium.columns)];
    let value = 0;
    for (let row = 0, cell = 0; row < height; row++)
      for (let column = 0; column < width; column++)
        value += payoffs[cell++] * equilibrium.rows[row] * equilibrium.columns[column];
    if (doubt <= tolerance) return { mixes, drift: value, doubt };

    doubt = Math.max(addReply(stage, 0, mixes[1], value, rows), addReply(stage, 1, mixes[0], value, columns));
    if (doubt === 0) return { mixes, drift: value, doubt };
  }
}

function mixOf(offered: readonly number[], shares: readonly number[]): Mix {
  const choices: number[] = [];
  const chances: number[] = [];
  for (let index = 0; index < shares.length; index++) {
    if (shares[index] === 0) continue;
    choices.push(offered[index]);
    chances.push(shares[index]);
  }
  return { choices, chances };
}

/** Adds to `tried` the side's plainest best reply, if that beats `value`, and gives by how much. */
function addReply(stage: Stage, side: Side, mix: Mix, value: number, tried: number[]): number {
  const sign = side === 0 ? 1 : -1;
  const menu = stage.game.menu(stage.state, side);
  if (menu.length === 1) return 0;
  menuDrifts(drifts, stage, side, mix);
  let reply = -1;
  let best = sign * value;
  for (let index = 0; index < menu.length; index++) {
    if (sign * drifts[index] > best + NOISE) {
      reply = menu[index];
      best = sign * drifts[index];
    }
  }
  if (reply < 0 || tried.includes(reply)) return 0;
  tried.push(reply);
  return best - sign * value;
}

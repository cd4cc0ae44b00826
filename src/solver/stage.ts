import type { Pair, Side } from '../core/step.js';
import { drift, LONGEST_MENU, type Mix, menuDrifts, type Stage } from './game.js';
import { solveMatrix } from './matrix.js';

export interface SolvedStage {
  readonly mixes: Pair<Mix>;
  readonly drift: number;
  /** The most that a reply gained over the mixes before these, if the search stopped short; otherwise 0. */
  readonly doubt: number;
}

interface Reply {
  readonly choice: number;
  readonly gain: number;
}

const NONE: readonly number[] = [];
/** Gains below this are rounding. */
const NOISE = 1e-15;
const drifts = new Float64Array(LONGEST_MENU);

/**
 * Solves one stage, given what each next state is worth. Few of its choices are ever played, so it starts from
 * those in `guess` and adds each side's best reply, until neither gains more than `tolerance` by one.
 */
export function solveStage(stage: Stage, guess: Pair<Mix>, tolerance: number = 0): SolvedStage {
  let rows = guess[0].choices;
  let columns = guess[1].choices;
  let known: readonly number[] = NONE;
  for (let height = 0, width = 0, doubt = Number.POSITIVE_INFINITY; ; ) {
    const payoffs: number[] = new Array(rows.length * columns.length);
    for (let row = 0, cell = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.length; column++)
        payoffs[cell++] =
          row < height && column < width
            ? known[row * width + column]
            : drift(stage, rows[row], columns[column]);
    }
    known = payoffs;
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

    const row = betterReply(stage, 0, mixes[1], value, rows);
    const column = betterReply(stage, 1, mixes[0], value, columns);
    if (!row && !column) return { mixes, drift: value, doubt: 0 };
    doubt = Math.max(row?.gain ?? 0, column?.gain ?? 0);
    if (row) rows = rows.concat(row.choice);
    if (column) columns = columns.concat(column.choice);
  }
}

function mixOf(offered: readonly number[], shares: readonly number[]): Mix {
  if (!shares.includes(0)) return { choices: offered, chances: shares };
  return {
    choices: offered.filter((_, index) => shares[index] !== 0),
    chances: shares.filter((share) => share !== 0),
  };
}

/** The side's plainest best reply, if that beats `value` and has not been tried. */
function betterReply(
  stage: Stage,
  side: Side,
  mix: Mix,
  value: number,
  tried: readonly number[],
): Reply | null {
  const sign = side === 0 ? 1 : -1;
  const menu = stage.game.menu(stage.state, side);
  if (menu.length === 1) return null;
  menuDrifts(drifts, stage, side, mix);
  let reply = -1;
  let best = sign * value;
  for (let index = 0; index < menu.length; index++) {
    if (sign * drifts[index] > best + NOISE) {
      reply = menu[index];
      best = sign * drifts[index];
    }
  }
  return reply < 0 || tried.includes(reply) ? null : { choice: reply, gain: best - sign * value };
}

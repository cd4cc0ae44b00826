import type { Pair, Side } from '../../core/step.js';
import { drift, LONGEST_MENU, type Mix, menuDrifts, type SimultaneousGame } from './game.js';
import { solveMatrix } from './matrix.js';

export interface Stage {
  readonly mixes: Pair<Mix>;
  readonly drift: number;
}

/** Gains below this are rounding. */
const NOISE = 1e-15;
const drifts = new Float64Array(LONGEST_MENU);

/**
 * Solves one spot, given what each next state is worth. Few of its choices are ever played, so it starts from
 * those in `guess` and adds each side's best reply until neither has a better one.
 */
export function solveStage(
  game: SimultaneousGame,
  values: Float64Array,
  state: number,
  deal: number,
  guess: Pair<Mix>,
): Stage {
  const rows = guess[0].choices.slice();
  const columns = guess[1].choices.slice();
  for (;;) {
    const payoffs: number[] = [];
    for (const row of rows)
      for (const column of columns) payoffs.push(drift(game, values, state, deal, row, column));
    const equilibrium = solveMatrix(payoffs, rows.length, columns.length);
    const first = payoffs.length === 1 ? guess[0] : played(rows, equilibrium.rows);
    const second = payoffs.length === 1 ? guess[1] : played(columns, equilibrium.columns);
    let value = 0;
    for (let cell = 0; cell < payoffs.length; cell++)
      value +=
        payoffs[cell] *
        equilibrium.rows[Math.floor(cell / columns.length)] *
        equilibrium.columns[cell % columns.length];

    const row = betterReply(game, values, state, deal, 0, second, value);
    const column = betterReply(game, values, state, deal, 1, first, value);
    const size = rows.length + columns.length;
    if (row >= 0 && !rows.includes(row)) rows.push(row);
    if (column >= 0 && !columns.includes(column)) columns.push(column);
    if (rows.length + columns.length === size) return { mixes: [first, second], drift: value };
  }
}

function played(offered: readonly number[], shares: readonly number[]): Mix {
  const choices: number[] = [];
  const chances: number[] = [];
  for (let index = 0; index < shares.length; index++) {
    if (shares[index] === 0) continue;
    choices.push(offered[index]);
    chances.push(shares[index]);
  }
  return { choices, chances };
}

/** The side's plainest best reply, or −1 if none beats `value`. */
function betterReply(
  game: SimultaneousGame,
  values: Float64Array,
  state: number,
  deal: number,
  side: Side,
  mix: Mix,
  value: number,
): number {
  const sign = side === 0 ? 1 : -1;
  const menu = game.menu(state, side);
  if (menu.length === 1) return -1;
  menuDrifts(drifts, game, values, state, deal, side, mix);
  let reply = -1;
  let best = sign * value;
  for (let index = 0; index < menu.length; index++) {
    const gain = sign * drifts[index];
    if (gain > best + NOISE) {
      reply = menu[index];
      best = gain;
    }
  }
  return reply;
}

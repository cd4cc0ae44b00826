// Plain value iteration, with a whole linear program for each state in each sweep.
import { solve } from 'yalps';
import { odds } from '../dist/index.js';
import { blankValues, drift } from '../dist/solver/game.js';
import { WagerGame } from '../dist/systems/wager/analysis/game.js';
import { solved, wager } from './cases.js';
import { heading, medianMs, row, shown } from './measure.js';

/** With every payoff above 0, the value is 1 over the most weight on columns that keeps each row to 1. */
function valueOfState(game, values, state) {
  const [rows, columns] = [game.menu(state, 0), game.menu(state, 1)];
  const stage = { game, values, state, deal: 0 };
  const payoff = (first, second) => 1.5 + values[state] + drift(stage, first, second);
  const { status, result } = solve(
    {
      direction: 'maximize',
      objective: 'weight',
      constraints: rows.map((first) => [first, { max: 1 }]),
      variables: columns.map((second) => [
        second,
        [['weight', 1], ...rows.map((first) => [first, payoff(first, second)])],
      ]),
    },
    { precision: 1e-11 },
  );
  if (status !== 'optimal') throw new Error(`The linear program ended as ${status}.`);
  return 1 / result - 1.5;
}

export function baseline() {
  const scenario = wager('wager', 14, 10, 24);
  const { score } = odds(scenario, { detail: false });
  const before = medianMs(solved(scenario));
  const began = performance.now();
  const game = new WagerGame(scenario);
  const start = game.stateOf([7, 5], 1);
  let [values, sweeps] = [blankValues(game), 0];
  while (Math.abs(0.5 + values[start] - score) > 1e-6) {
    const old = values;
    values = old.map((value, state) => (state < game.states ? valueOfState(game, old, state) : value));
    sweeps++;
    if (process.stderr.isTTY) process.stderr.write(`\rSweep ${sweeps}: ${(0.5 + values[start]).toFixed(7)}`);
  }
  const plain = performance.now() - began;
  const ours = (before + medianMs(solved(scenario))) / 2;
  heading('wager, 14 against 10, cap 24', 'time');
  row(`plain value iteration, ${sweeps} sweeps`, shown(plain));
  row('Tiltyard, with its bounds proved', shown(ours));
  row('times faster (target: 100)', Math.round(plain / ours));
}

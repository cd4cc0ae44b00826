// Optimal scores from nothing but `step`, by plain value iteration. Slow, and only for tiny games.
import { solve } from 'yalps';
import { TiltyardError } from '../../src/core/errors.js';
import { ALL_IN, RAISES } from '../../src/systems/wager/options.js';
import { stateOf, systems } from './walker.js';

const PAYOFFS = { first: 0.5, second: -0.5, draw: 0, stalemate: 0 };

/** What the side that wants the most can guarantee in a matrix game, by a linear program. */
export function matrixValue(matrix) {
  const lift = 1 - Math.min(...matrix.flat());
  const { result } = solve(
    {
      direction: 'maximize',
      objective: 'weight',
      constraints: matrix.map((_, row) => [row, { max: 1 }]),
      variables: matrix[0].map((_, column) => [
        column,
        [['weight', 1], ...matrix.map((cells, row) => [row, cells[column] + lift])],
      ]),
    },
    { precision: 1e-12 },
  );
  return 1 / result - lift;
}

function choicesOf(system, state, { side, entries }) {
  const { tactics, deny } = state.scenario.sides[side];
  if (tactics !== 'optimal') return system.habits(state, side);
  const choices = entries.filter(({ tableOnly }) => !tableOnly).map(({ choice }) => choice);
  const least = Math.min(...choices.filter(({ action }) => action !== ALL_IN).map(({ bet }) => bet));
  const isDenied = ({ action, ability, bet, insights }) =>
    deny.includes(ability ?? action) ||
    (deny.includes(RAISES) && bet > least) ||
    (deny.includes('insight') && insights > 0);
  return choices.filter((choice) => !isDenied(choice));
}

/** The first side's score. A game that never ends keeps its first guess, a half. Throws `too-large` past `maxStates`. */
export function iteratedScore(subject, maxStates) {
  const system = systems[subject.system];
  const nodes = [];
  const byKey = new Map();
  const nodeOf = ({ state }) => {
    const key = system.key(state);
    if (!byKey.has(key)) {
      if (nodes.length >= maxStates) throw new TiltyardError('too-large', 'Too many states to walk.');
      byKey.set(key, nodes[nodes.push({ state, value: 0 }) - 1]);
    }
    return byKey.get(key);
  };
  nodeOf({ state: stateOf(subject) });
  for (const node of nodes) {
    const step = system.step(node.state);
    if (step.kind === 'over') node.update = () => PAYOFFS[step.result];
    else if (step.kind === 'roll') {
      const rolls = step.dice
        .classes()
        .map(({ faces, weight }) => [
          weight / step.dice.sides ** step.dice.count,
          nodeOf(step.resolve(faces)),
        ]);
      node.update = () => rolls.reduce((sum, [chance, next]) => sum + chance * next.value, 0);
    } else {
      const [own, other] = step.menus.map((menu) => choicesOf(system, node.state, menu));
      const after = own.map((pick) =>
        other ? other.map((reply) => nodeOf(step.resolve([pick, reply]))) : nodeOf(step.resolve([pick])),
      );
      const { side } = step.menus[0];
      const mean = (...values) => values.reduce((sum, value) => sum + value) / values.length;
      const best =
        node.state.scenario.sides[side].tactics !== 'optimal' ? mean : side === 0 ? Math.max : Math.min;
      node.update = other
        ? () => matrixValue(after.map((row) => row.map(({ value }) => value)))
        : () => best(...after.map(({ value }) => value));
    }
  }
  for (let change = 1; change > 1e-11; ) {
    change = 0;
    for (const node of nodes.toReversed()) {
      const value = node.update();
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return 0.5 + nodes[0].value;
}

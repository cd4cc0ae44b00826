// A table to test at, with dice that are scripted.

import { logFor, runCommand, startMatch, storyAsText, viewFor } from '../../src/match/index.js';
import { resolveScenario } from '../../src/scenario/index.js';
import { orderedPolicy } from '../../src/systems/skirmish/kernel/habits.js';
import { choicesBy } from '../../src/systems/skirmish/menu.js';

export const wager = (rules = {}, first = {}, second = {}) =>
  resolveScenario({
    rules: { extends: 'wager', ...rules },
    sides: [
      { name: 'Mirabel', statName: 'Dexterity', stat: 14, ...first },
      { name: 'Tobb', stat: 12, ...second },
    ],
  });

export const skirmish = (first, second, rules = {}) =>
  resolveScenario({
    rules: { extends: 'skirmish', ...rules },
    sides: [{ fighters: first }, { fighters: second }],
  });

export const computer = ({ state }) =>
  state.system === 'wager' ? { action: 'defend', bet: 1 } : choicesBy(state, orderedPolicy('focus'))[0];

export function tableFor(scenario, { faces = [], host: extra = {}, ...options } = {}) {
  const left = [...faces];
  const random = () => {
    if (left.length === 0) throw new Error('A die was rolled that the test did not script.');
    return left.shift() - 1;
  };
  const host = { random, computer, ...extra };
  const table = {
    host,
    match: startMatch(scenario, host, options),
    view: (role) => viewFor(table.match, role),
    story: (role = 'gm') => storyAsText(scenario, logFor(table.match, role)),
    run(role, command) {
      table.match = runCommand(table.match, role, command, host);
    },
    move: (seat, choice) => table.run(seat, { type: 'move', prompt: table.view(seat).prompt.id, choice }),
    change: (change, role = 'gm') => table.run(role, { type: 'change', change }),
  };
  return table;
}

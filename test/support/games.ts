import { resolveScenario } from '../../src/scenario/index.js';

const side = (given) => (typeof given === 'number' ? { stat: given } : given);

/** A side may be just its stat. */
export const wager = (rules, first, second) =>
  resolveScenario({ rules: { extends: 'wager', ...rules }, sides: [side(first), side(second)] });

/** A side is its one entry under `fighters`, which may also give its `tactics`. */
export const skirmish = (rules, ...sides) =>
  resolveScenario({
    rules: { extends: 'skirmish', ...rules },
    sides: sides.map(({ tactics, ...troop }) => ({ tactics, fighters: [troop] })),
  });

export const KNIGHT = { name: 'Knight', weapon: 'longsword', armour: 'plate' };
export const peasants = (count) => ({ name: 'Peasant', weapon: 'club', count });

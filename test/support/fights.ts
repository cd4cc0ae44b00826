// The skirmish's bare rules, driven by a script.
import { resolveScenario } from '../../src/scenario/index.js';
import { startSkirmish, stepSkirmish } from '../../src/systems/skirmish/index.js';

const side = (name, given) => ({ name, ...(Array.isArray(given) ? { fighters: given } : given) });

/** A side is its list of fighters, or its whole mapping. */
export const fight = (options, reds, blues) =>
  startSkirmish(
    resolveScenario({
      rules: { extends: 'skirmish', ...options },
      sides: [side('Red', reds), side('Blue', blues)],
    }),
  ).state;

/** Feeds in a script of picks, and of faces as lists. */
export function play(start, ...script) {
  return script.reduce(
    ({ state }, input) => stepSkirmish(state).resolve(Array.isArray(input) ? input : [input]),
    { state: start },
  );
}

export const attack = (target) => ({ action: 'attack', target });

/** The choices that the odds count. */
export const choices = (state) =>
  stepSkirmish(state)
    .menus[0].entries.filter(({ tableOnly }) => !tableOnly)
    .map(({ choice }) => choice);

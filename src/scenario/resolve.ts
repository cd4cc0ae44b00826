// The functions of `read.ts`, with the readers of party and bestiary files handed in.
import { SIDES } from '../core/step.js';
import { type Fault, faultsOf, plainSource, type Source } from '../parsing/source.js';
import { readRulesAlone, readScenario } from './read.js';
import type { ReadOptions } from './read-options.js';
import type { Rules, Scenario } from './scenario.js';
import { SIDE_FILE_READERS as readers } from './side-files.js';
import { inputOf } from './systems.js';
import { yamlSource } from './yaml.js';

export type { ReadOptions } from './read-options.js';

export function scenarioOf(source: Source, options: ReadOptions): Scenario {
  return readScenario(source, { ...options, readers });
}

/** Reads a scenario from YAML or JSON text. */
export function parseScenario(text: string, options: ReadOptions = {}): Scenario {
  return scenarioOf(yamlSource(text, options.file ?? 'scenario'), options);
}

/** Reads a scenario from a plain object. One that is already resolved comes back equal. */
export function resolveScenario(data: unknown, options: ReadOptions = {}): Scenario {
  return scenarioOf({ ...plainSource(data), file: options.file ?? '' }, options);
}

/** Reads the scenario of a record. Nothing is respelt, so the game replays as it was played. */
export function resolveRecordedScenario(data: unknown): Scenario {
  return readScenario(plainSource(data), { readers, isRecorded: true });
}

/**
 * Every fault of a scenario that is being edited. Its rules are already spelt out, so unlike a file's,
 * its sides can be read while those are at fault.
 */
export function faultsIn(edited: Scenario): Fault[] {
  const whole = faultsOf(() => resolveScenario(edited));
  if (whole.length === 0) return [];
  const { rules, sides } = edited;
  const ofSides = SIDES.flatMap((side) =>
    faultsOf(() => {
      const place = { source: plainSource(edited), path: ['sides', side] };
      inputOf(rules).readSide(rules, sides[side], side, place);
    }),
  );
  return [...new Map([...whole, ...ofSides].map((fault) => [JSON.stringify(fault.path), fault])).values()];
}

/** The rules of a preset's name, a rules file or a scenario. Paths in `set` start with `rules.` for all three. */
export function parseRules(text: string, options: ReadOptions = {}): Rules {
  return readRulesAlone(yamlSource(text, options.file ?? 'rules'), { ...options, readers });
}

import * as z from 'zod';
import type { Creature } from '../bestiary/creature.js';
import { bySide, SIDES } from '../core/step.js';
import { label, mapping, read } from '../input/shapes.js';
import {
  type Fault,
  faultsOf,
  inside,
  isMapping,
  type Place,
  plainSource,
  refuse,
  type Source,
} from '../input/source.js';
import { castSides, partySettings } from './cast.js';
import { fieldOf, type ReadRules, readRuleSet, requireSystem } from './rules.js';
import type { Rules, Scenario } from './scenario.js';
import { withSettings } from './set.js';
import { inputOf } from './systems.js';
import { yamlSource } from './yaml.js';

export interface ReadOptions {
  /** What to call the text in messages. Paths in it are relative to it. */
  readonly file?: string;
  /** Changes to make first, each as PATH=VALUE. */
  readonly set?: readonly string[];
  /** Without it, `extends` can only name a preset, and a side can name no file. */
  readonly readRules?: ReadRules;
  /** Gives what stands in for the first side, as the party does in a series. */
  readonly firstSide?: (written: unknown, rules: Rules) => unknown;
  /** Hears of each creature that is named, since a scenario keeps its figures and not its notes. */
  readonly onCreature?: (creature: Creature) => void;
}

const outline = mapping({
  $schema: z.string().optional(),
  system: label.optional(),
  title: label.optional(),
  rules: z.unknown().optional(),
  sides: z.unknown().optional(),
});

export function scenarioOf(given: Source, options: ReadOptions): Scenario {
  const { set = [], readRules, firstSide, onCreature } = options;
  if (!isMapping(given.data))
    refuse(
      { source: given, path: [] },
      `A scenario is a mapping with "rules" and "sides", and this is ${given.data ? 'not one' : 'empty'}.`,
    );
  const [early, late] = partySettings(given, set);
  const source = withSettings(given, early, readRules);
  const top: Place = { source, path: [] };
  if (fieldOf(source.data, 'bestiary'))
    refuse(inside(top, 'bestiary'), 'Put this on the side whose fighters come from it.');
  if (fieldOf(source.data, 'extends'))
    refuse(top, 'This is a rules file. A scenario has "rules" and "sides".');
  const { title = null, rules: ruleSet, sides } = read(outline, source.data, top);
  const stated = readRuleSet(ruleSet, inside(top, 'rules'), { readRules, chain: [source.file] });
  requireSystem(source.data, stated, top);

  if (!Array.isArray(sides) || sides.length !== 2) {
    refuse(
      inside(top, 'sides'),
      `Give a list of exactly two sides${Array.isArray(sides) ? `, not ${sides.length}` : ''}.`,
    );
  }
  const { rules, sides: cast, place, creatures } = castSides(stated, sides, source, late, readRules);
  const input = inputOf(rules);
  const written = firstSide ? [firstSide(cast[0], rules), cast[1]] : cast;
  const both = bySide((side) => input.readSide(rules, written[side], side, inside(place, side)));
  const scenario = { system: rules.system, title, rules, sides: both } as Scenario;
  input.checkSides?.(scenario, place);
  for (const creature of creatures) onCreature?.(creature);
  return scenario;
}

/** Reads a scenario from YAML or JSON text. */
export function parseScenario(text: string, options: ReadOptions = {}): Scenario {
  return scenarioOf(yamlSource(text, options.file ?? 'scenario'), options);
}

/** Reads a scenario from a plain object. One that is already resolved comes back equal. */
export function resolveScenario(data: unknown, options: ReadOptions = {}): Scenario {
  return scenarioOf({ ...plainSource(data), file: options.file ?? '' }, options);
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
  const given = yamlSource(text, options.file ?? 'rules');
  if (fieldOf(given.data, 'sides')) return scenarioOf(given, options).rules;
  const wrapped: Source = fieldOf(given.data, 'rules')
    ? given
    : { data: { rules: given.data }, file: given.file, where: (path) => given.where(path.slice(1)) };
  const source = withSettings(wrapped, options.set ?? [], options.readRules);
  const top: Place = { source, path: [] };
  const { rules, sides } = read(outline, source.data, top);
  if (sides !== undefined) refuse(inside(top, 'sides'), 'These are rules alone, with no sides to change.');
  return readRuleSet(rules, inside(top, 'rules'), { readRules: options.readRules, chain: [source.file] });
}

import { TiltyardError } from '../core/errors.js';
import { listed } from '../core/words.js';
import { bareKey, likelyMeant, normalName, quoted, suggest } from '../parsing/names.js';
import { inside, isMapping, type Place, plainSource, refuse } from '../parsing/source.js';
import type { Rules } from './scenario.js';
import { inputOf, PRESETS, SYSTEM_NAMES, systemNamed } from './systems.js';
import { yamlSource } from './yaml.js';

/** Finds the rules, party or bestiary file that `fromFile` names by `path`. Its `file` must be the same however it was reached. */
export type ReadRules = (
  path: string,
  fromFile: string,
  kind?: 'rules' | 'party' | 'bestiary',
) => { readonly file: string; readonly text: string };

const LONGEST_CHAIN = 20;
const PRESET_NAMES = PRESETS.map(({ name }) => name);

/** The value under any spelling of a key, unless it is empty. */
export function fieldOf(data: unknown, key: string): unknown {
  const value = isMapping(data)
    ? Object.entries(data).find(([typed]) => bareKey(typed) === key)?.[1]
    : undefined;
  return value === null || value === '' ? undefined : value;
}

export function findPreset(name: string): Rules | undefined {
  return PRESETS.find((preset) => preset.name === normalName(name))?.rules;
}

/** How to read a rules file, and the chain of files that extend it, for finding circles. */
interface Lookup {
  readonly readRules?: ReadRules;
  readonly chain: readonly string[];
}

/** Resolves a preset's name, a path, or a mapping. */
export function readRuleSet(data: unknown, place: Place, lookup: Lookup): Rules {
  if (typeof data === 'string') return named(data, place, lookup);
  if (!isMapping(data))
    refuse(place, `Give a preset (${PRESET_NAMES.join(', ')}), or a mapping with "extends".`);
  const parent = fieldOf(data, 'extends');
  const base =
    parent === undefined ? unextended(data, place) : named(parent, inside(place, 'extends'), lookup);
  requireSystem(data, base, place);
  return inputOf(base).extend(base, data, place);
}

/** Reads rules from a plain object, or a preset's name. */
export function resolveRules(data: unknown): Rules {
  return readRuleSet(data, { source: plainSource(data), path: [] }, { chain: [] });
}

export function requireSystem(data: unknown, { system }: Rules, place: Place): void {
  const stated = fieldOf(data, 'system');
  if (stated !== undefined && normalName(quoted(stated)) !== `"${system}"`) {
    refuse(inside(place, 'system'), `These are ${system} rules, not ${quoted(stated)}.`);
  }
}

/** Rules written out in full inherit no action or gear of a kind that they list. */
function unextended(data: Record<string, unknown>, place: Place): Rules {
  const stated = fieldOf(data, 'system');
  const system = systemNamed(typeof stated === 'string' ? normalName(stated) : null);
  if (system) {
    const { presets, namedEntries } = inputOf({ system });
    const emptied = namedEntries.filter((key) => fieldOf(data, key)).map((key) => [key, {}]);
    return { ...presets[0].rules, ...Object.fromEntries(emptied) };
  }
  if (stated !== undefined)
    refuse(inside(place, 'system'), `The system is ${listed(SYSTEM_NAMES, 'or')}, not ${quoted(stated)}.`);
  const misspelt = Object.keys(data).find(
    (key) => likelyMeant(key, ['extends']).length > 0 && bareKey(key) !== 'extends',
  );
  if (misspelt)
    refuse(inside(place, misspelt), `There is no key ${quoted(misspelt)} here. Did you mean "extends"?`);
  refuse(place, `Say what these rules start from, with "extends" and one of ${PRESET_NAMES.join(', ')}.`);
}

/** The file that a scenario names by a path. Where nothing was handed in to read it, as on the server, it is refused. */
export function readNamedFile(
  path: unknown,
  place: Place,
  readRules: ReadRules | undefined,
  kind: Parameters<ReadRules>[2],
  instead: string,
): ReturnType<ReadRules> {
  if (typeof path !== 'string')
    refuse(place, `This must be the path of a ${kind} file, not ${quoted(path)}.`);
  if (!readRules) refuse(place, `A ${kind} file such as ${quoted(path)} can't be read here. ${instead}`);
  try {
    return readRules(path.trim(), place.source.file, kind);
  } catch (error) {
    if (error instanceof TiltyardError) refuse(place, error.message, error.code);
    throw error;
  }
}

function named(name: unknown, place: Place, { readRules, chain }: Lookup): Rules {
  if (typeof name !== 'string') refuse(place, `This must be a preset or a path, not ${quoted(name)}.`);
  const preset = findPreset(name);
  if (preset) return preset;
  if (!/[/\\]|\.\w/.test(name))
    refuse(place, `There is no preset ${quoted(name)}. ${suggest(name, PRESET_NAMES)}`);
  const found = readNamedFile(name, place, readRules, 'rules', 'Name a preset, or write the rules in.');
  if (chain.includes(found.file))
    refuse(place, `"extends" goes in a circle: ${[...chain, found.file].join(' → ')}.`);
  if (chain.length > LONGEST_CHAIN)
    refuse(
      place,
      `"extends" is past the limit of ${LONGEST_CHAIN} files. Does it go in a circle?`,
      'over-limit',
    );
  const source = yamlSource(found.text, found.file);
  if (fieldOf(source.data, 'sides'))
    refuse(place, `${found.file} is a scenario. A rules file holds only the mapping under "rules".`);
  return readRuleSet(source.data, { source, path: [] }, { readRules, chain: [...chain, found.file] });
}

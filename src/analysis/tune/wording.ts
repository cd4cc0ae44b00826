import { clausesOf, type Keyed, scalarsOf } from '../../core/options.js';
import { number } from '../../core/words.js';
import { bareKey } from '../../parsing/names.js';
import type { TuningChange } from '../../parsing/tuning.js';
import { tuningOf } from '../../scenario/goals/systems.js';
import { stepsIn } from '../../scenario/places.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { inputOf } from '../../scenario/systems.js';
import { keysInRules } from './space.js';

function sentencesOf(rules: Rules): Record<string, string[]> {
  const clauses = clausesOf(inputOf(rules).options, { ...rules });
  return Object.fromEntries(
    Object.entries(clauses).map(([key, each]) => [key, each.map(({ text }) => text)]),
  );
}

function settingOf(row: Keyed, value: unknown): string {
  if (row.kind === 'flag' || value === 'off')
    return `Play ${value === true ? 'with' : 'without'} “${row.label}”.`;
  const word = row.kind === 'choice' ? row.values[String(value)].toLowerCase() : (value ?? 'none');
  return `${row.label}: ${typeof word === 'number' ? number(word) : word}.`;
}

/** What the handout would newly say. A row that has no sentence of its own is named first. */
function describeOption(row: Keyed, before: Rules, after: Rules): string[] {
  const old = Object.values(sentencesOf({ ...after, [row.key]: Reflect.get(before, row.key) })).flat();
  const now = sentencesOf(after);
  const isNew = (text: string): boolean => !old.includes(text);
  if (now[row.key].some(isNew)) return now[row.key];
  return [settingOf(row, Reflect.get(after, row.key)), ...Object.values(now).flat().filter(isNew)];
}

/** A change to a side, a fighter, a piece of gear, an ability or a status. */
function describeField({ path, value }: TuningChange, before: Scenario): string {
  const keys = path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
  const field = stepsIn(before, keys).at(-1) as string;
  // It belongs to the last item of a list, such as a fighter, or else to the entry that holds it, such as a weapon.
  const item = keys.findLastIndex((key) => typeof key === 'number');
  const [name = 'the scenario', side] = stepsIn(before, keys.slice(0, item < 0 ? -1 : item + 1)).reverse();
  const owner = side && item >= 0 ? `${name} (${side})` : name;
  const text = typeof value === 'number' ? number(value) : `${value}`;
  const list = keys.findIndex((key) => key === 'abilities' || key === 'statuses');
  const [power, ...fields] = list < 0 ? [] : stepsIn(null, keys.slice(list + 1));
  if (fields.length > 0)
    return `Change “${fields.join(', ')}” of ${power} to ${text}${item < 0 ? '' : ` for ${owner}`}.`;
  if (bareKey(field) === 'count')
    return value === 0 ? `Leave out ${owner}.` : `Change the number of ${owner} to ${text}.`;
  if (/^(?:yes|true|no|false)$/i.test(text))
    return `Turn ${/^[yt]/i.test(text) ? 'on' : 'off'} “${field}” for ${owner}.`;
  return `Change the ${field} of ${owner} to ${text}.`;
}

function describeChange(change: TuningChange, before: Scenario, after: Scenario): string[] {
  const keys = keysInRules(change.path);
  if (keys && ['', 'extends'].includes(keys.join())) return [`Play by the rules ${change.value}.`];
  const own = keys && tuningOf(after).describe(keys, after);
  if (own) return [own];
  const row = scalarsOf(inputOf(after).options).find(
    ({ key }) => bareKey(key) === bareKey(keys?.join() ?? ''),
  );
  return row ? describeOption(row, before.rules, after.rules) : [describeField(change, before)];
}

/** Some changes, as a GM would read them out. */
export function describeChanges(changes: readonly TuningChange[], before: Scenario, after: Scenario): string {
  const sentences = changes.flatMap((change) => describeChange(change, before, after));
  return [...new Set(sentences)].join(' ') || 'Change nothing.';
}

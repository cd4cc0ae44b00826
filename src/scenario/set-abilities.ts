// Settings that name one of a fighter's abilities, such as sides.0.fighters.0.abilities.sleep.uses=2. They are made
// last, once parties and creatures are written out, since only then is it known what the fighter has.
import { type Path, TiltyardError } from '../core/errors.js';
import { bareKey, normalName } from '../parsing/names.js';
import { flag } from '../parsing/shapes.js';
import { isMapping, type Source } from '../parsing/source.js';
import { type Abilities, abilitiesOf } from '../systems/skirmish/abilities.js';
import { listedAbilities, nameMeant } from '../systems/skirmish/ability-input.js';
import { fieldOf } from './rules.js';
import { isCountOfNone, parseSetting, type Setting, valueAt, withValue } from './set.js';

/** The keys before the ability's name: sides, N, fighters, N, abilities. */
const DEPTH = 5;

export function namesAnAbility(setting: string): boolean {
  return /^\s*sides\s*\.\s*\d+\s*\.\s*fighters\s*\.\s*\d+\s*\.\s*abilities\s*\./i.test(setting);
}

const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && start.every((key, depth) => bareKey(`${key}`) === bareKey(`${path[depth]}`));

const nameOf = (item: unknown): string => normalName(String(isMapping(item) ? fieldOf(item, 'name') : item));

const isOff = ({ keys, value }: Setting): boolean =>
  keys.length === DEPTH + 1 && (value === null || flag.safeParse(value).data === false);

/** So that a sweep can take a fighter's uses below those that it has spent. */
function withSpentCut(data: unknown, entry: readonly string[], setting: Setting): unknown {
  const { keys, value, label } = setting;
  const path = [...entry, 'spent', keys[DEPTH]];
  const spent = valueAt(data, path);
  if (spent === undefined || !(isOff(setting) || bareKey(keys[DEPTH + 1] ?? '') === 'uses')) return data;
  const most = isOff(setting) ? 0 : Number(value);
  return most < Number(spent) ? withValue(data, path, most || undefined, label) : data;
}

/** The list with the setting made, and the place in it of the ability that was named. A fighter who lacks it gains it. */
function changed(list: unknown[], setting: Setting, rules: Abilities): [unknown[], number] {
  const { keys, value, label } = setting;
  const [key, ...field] = keys.slice(DEPTH);
  if (/^\d+$/.test(key)) {
    const opened = list.map((item) => (isMapping(item) ? item : { name: item }));
    return [withValue(opened, [key, ...field], value, label) as unknown[], Number(key)];
  }
  const spelt = (name: string): string => nameMeant(name, [...Object.keys(rules), ...list.map(nameOf)]);
  const [name, names] = [spelt(normalName(key)), list.map(nameOf).map(spelt)];
  if (isOff(setting) && (names.includes(name) || Object.hasOwn(rules, name)))
    return [list.filter((_, at) => names[at] !== name), list.length];

  // One that everyone has keeps its place in the order, so those before it are listed too.
  const all = abilitiesOf(
    rules,
    names.map((each) => ({ name: each })),
  ).map((each) => each.name);
  const index = all.includes(name) ? all.indexOf(name) : list.length;
  const items = [...list, ...(all.includes(name) ? all.slice(list.length, index + 1) : [name])];
  let own: unknown = isMapping(items[index]) ? items[index] : { name };
  if (field.length === 0) {
    if (isMapping(value)) return [items.with(index, { name, ...value }), index];
    if (value !== null && !flag.safeParse(value).success)
      throw new TiltyardError(
        'bad-input',
        `${label}: give yes or no, or add a field to the path, such as uses.`,
      );
    return [items, index];
  }
  // A sheet's `when` replaces the rules' whole, and a setting changes only what it names.
  if (field.length > 1 && valueAt(own, [field[0]]) === undefined)
    own = withValue(own, [field[0]], valueAt(rules, [name, field[0]]), label);
  return [items.with(index, withValue(own, field, value, label)), index];
}

/** Makes those of `set` that name an ability. The others have been made. */
export function withAbilitySettings(source: Source, set: readonly string[], rules: Abilities): Source {
  if (!set.some(namesAnAbility)) return source;
  const settings = set.map(parseSetting);
  const isReplaced = (path: Path, at: number): boolean =>
    settings.slice(at + 1).some(({ keys }) => startsWith(path, keys));
  const leftOut = settings.filter((each, at) => isCountOfNone(each) && !isReplaced(each.keys, at));
  return settings.reduce((earlier: Source, setting, at): Source => {
    const { keys, label } = setting;
    if (!namesAnAbility(set[at]) || isReplaced(keys.slice(0, DEPTH), at)) return earlier;
    // So that a sweep can vary both whether a fighter has it and its numbers, in either order.
    const lastSwitch = settings
      .slice(0, at)
      .findLast((each) => each.keys.length === DEPTH + 1 && startsWith(keys, each.keys));
    if (keys.length > DEPTH + 1 && lastSwitch && isOff(lastSwitch)) return earlier;
    // Paths count the list as it was written, and entries with a count of 0 are gone from it now.
    const gone = leftOut.flatMap((each) => (each.keys[1] === keys[1] ? Number(each.keys[3]) : []));
    const entry = Number(keys[3]);
    if (gone.includes(entry)) return earlier;
    const path = keys.slice(0, DEPTH).with(3, `${entry - gone.filter((each) => each < entry).length}`);
    const typed = listedAbilities(valueAt(earlier.data, path) || []);
    if (!Array.isArray(typed)) return earlier;
    const [list, index] = changed(typed, setting, rules);
    return {
      data: withSpentCut(withValue(earlier.data, path, list, label), path.slice(0, -1), setting),
      file: earlier.file,
      where: (fault: Path) => (startsWith(fault, [...path, index]) ? label : earlier.where(fault)),
    };
  }, source);
}

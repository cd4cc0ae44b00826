import { bareKey } from '../parsing/names.js';
import { flag } from '../parsing/shapes.js';
import { faultsOf, isMapping, plainSource } from '../parsing/source.js';
import { fieldOf, type ReadRules, readRuleSet } from './rules.js';
import type { Rules } from './scenario.js';
import { inputOf } from './systems.js';

// In a file, a modifier replaces the one that it inherits. A setting is a smaller thing: it changes only what it names.

/** A value to put at a path. `undefined` takes the key out. */
export type Write = readonly [keys: readonly string[], value: unknown];

function entryIn(entries: unknown, name: string): unknown {
  return isMapping(entries) ? fieldOf(entries, bareKey(name)) : undefined;
}

/** What a document's rules start from. Null if that is at fault, which reading the whole will report. */
export function inheritedRules(data: unknown, file: string, readRules?: ReadRules): Rules | null {
  const rules = fieldOf(data, 'rules');
  const parent = isMapping(rules)
    ? { extends: fieldOf(rules, 'extends'), system: fieldOf(rules, 'system') }
    : rules;
  let found: Rules | null = null;
  faultsOf(() => {
    const place = { source: { ...plainSource(data), file }, path: [] };
    found = readRuleSet(parent, place, { readRules, chain: [file] });
  });
  return found;
}

/** Removes an entry as if it were inherited: whatever the document says of it goes too. */
function removal(data: unknown, keys: readonly string[], inherited: unknown, field: string): Write[] {
  const [rules, option, name] = keys;
  const written = fieldOf(fieldOf(data, 'rules'), bareKey(option));
  const mentions = Object.entries(isMapping(written) ? written : {})
    .filter(([, entry]) => entryIn(fieldOf(entry, field), name) !== undefined)
    .map(([other]): Write => [[rules, option, other, field, name], undefined]);
  const isOwn = entryIn(written, name) !== undefined && entryIn(inherited, name) === undefined;
  return [...mentions, [keys, isOwn ? undefined : null]];
}

/** The write that takes out the modifier at `keys` if settings have left it with no effect, so that a sweep can pass through 0. */
export function withoutZeroed(
  data: unknown,
  keys: readonly string[],
  inherited: () => Rules | null,
): Write[] {
  const base = keys.length > 2 && bareKey(keys[0]) === 'rules' ? inherited() : null;
  const whole = base && inputOf(base).wholeEntries;
  if (!base || !whole || bareKey(keys[1]) !== whole.option) return [];
  const written = entryIn(fieldOf(fieldOf(data, 'rules'), whole.option), keys[2]);
  const isInherited = entryIn(Reflect.get(base, whole.option), keys[2]) !== undefined;
  return whole.isZeroed(written) ? [[keys.slice(0, 3), isInherited ? null : undefined]] : [];
}

/**
 * Copies in what the setting would otherwise replace whole: a field such as `when`, or an entry of rules that are
 * written out in full.
 */
function withInherited(data: unknown, setting: Write, base: Rules): Write[] {
  const [keys] = setting;
  const rules = fieldOf(data, 'rules');
  const at = (root: unknown, path: readonly string[]): unknown =>
    path.reduce((node, key) => entryIn(node, key), root);
  const depth = isMapping(rules) && !fieldOf(rules, 'extends') ? 3 : 4;
  const path = keys.slice(1, depth);
  const old = at(base, path);
  const isNeeded = keys.length > depth && old !== undefined && at(rules, path) === undefined;
  return isNeeded ? [[keys.slice(0, depth), old], setting] : [setting];
}

/** Turns each setting, in order, into what must be written to the document as it then stands. */
export function entryWriter(inherited: () => Rules | null): (data: unknown, setting: Write) => Write[] {
  const switchedOff = new Set<string>();
  return (data, setting) => {
    const [keys, value] = setting;
    const base = keys.length > 2 && bareKey(keys[0]) === 'rules' ? inherited() : null;
    const linked = base && inputOf(base).linkedEntries;
    if (base && linked && bareKey(keys[1]) === linked.option && keys.length === 3 && value === null)
      return removal(data, keys, Reflect.get(base, linked.option), linked.field);
    if (base && inputOf(base).cataloguedEntries?.includes(bareKey(keys[1])))
      return withInherited(data, setting, base);
    const whole = base && inputOf(base).wholeEntries;
    if (!base || !whole || bareKey(keys[1]) !== whole.option) return [setting];

    const [name, entryKeys] = [bareKey(keys[2]), keys.slice(0, 3)];
    const written = entryIn(fieldOf(fieldOf(data, 'rules'), whole.option), name);
    const [old, stock] = [Reflect.get(base, whole.option), whole.catalogue].map((all) => entryIn(all, name));
    const saysYes = flag.safeParse(written).data === true;
    const known = saysYes ? (stock ?? old) : (old ?? stock);
    if (keys.length > 3) {
      // So that a sweep can vary both a switch and a number, in either order.
      if (switchedOff.has(name)) return [];
      return isMapping(written) || !known ? [setting] : [[entryKeys, known], setting];
    }

    const on = value === null ? false : flag.safeParse(value).data;
    if (on === false) {
      switchedOff.add(name);
      return !known && written !== undefined ? [[keys, undefined]] : [setting];
    }
    switchedOff.delete(name);
    if (!on) return [setting];
    return isMapping(written) ? [] : [[keys, known ?? value]];
  };
}

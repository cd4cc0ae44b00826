import { type Path, TiltyardError } from '../core/errors.js';
import { bareKey, quoted } from '../parsing/names.js';
import { InputError, isMapping, type Source } from '../parsing/source.js';
import type { ReadRules } from './rules.js';
import type { Rules } from './scenario.js';
import { entryWriter, inheritedRules, withoutZeroed } from './set-entries.js';
import { yamlSource } from './yaml.js';

const LONGEST_PATH = 8;

export interface Setting {
  readonly label: string;
  readonly keys: readonly string[];
  readonly value: unknown;
}

/** What stands in place of a file and line, in a message about a setting. */
export function settingLabel(setting: string): string {
  return `--set ${quoted(setting).slice(1, -1)}`;
}

export function parseSetting(setting: string): Setting {
  const label = settingLabel(setting);
  const [, target, text] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  const keys = target?.split('.').map((key) => key.trim());
  if (!keys || keys.includes('') || keys.length > LONGEST_PATH) {
    throw new TiltyardError('bad-input', `${label}: write it as PATH=VALUE, such as sides.0.stat=14.`);
  }
  // Only a list, a mapping, a quotation or a null needs YAML. Anything else is text, colons and all.
  const value = /^\s*(?:[[{"']|(?:null|~)\s*$)/.test(text) ? yamlSource(text, label).data : text.trim();
  return { label, keys, value };
}

/** Applies each PATH=VALUE in turn. A fault at or under one of those paths is then reported against its setting. */
export function withSettings(source: Source, typed: readonly string[], readRules?: ReadRules): Source {
  const settings = typed.map(parseSetting);
  let base: Rules | null | undefined;
  const inherited = (): Rules | null => {
    // A later setting may change what the rules extend.
    const plainly = (data: unknown, { keys, value, label }: Setting): unknown =>
      withValue(data, keys, value, label);
    base ??= inheritedRules(settings.reduce(plainly, source.data), source.file, readRules);
    return base;
  };
  const writesFor = entryWriter(inherited);
  const changed = settings.reduce((earlier: Source, { label, keys, value }): Source => {
    const onItsPath = (path: Path): boolean =>
      path.slice(0, keys.length).every((key, index) => bareKey(String(key)) === bareKey(keys[index]));
    const made = (path: Path): boolean =>
      path.length >= keys.length || valueAt(earlier.data, path) === undefined;
    return {
      data: writesFor(earlier.data, [keys, value]).reduce(
        (data, write) => withValue(data, ...write, label),
        earlier.data,
      ),
      file: earlier.file,
      where: (path: Path) => (onItsPath(path) && made(path) ? label : earlier.where(path)),
    };
  }, source);
  // This comes after them all, since a later setting may give a modifier another effect.
  const data = settings.reduce(
    (earlier, { keys, label }) =>
      withoutZeroed(earlier, keys, inherited).reduce(
        (each, write) => withValue(each, ...write, label),
        earlier,
      ),
    changed.data,
  );
  return withoutEmptyEntries({ ...changed, data }, settings.filter(isCountOfNone));
}

export function isCountOfNone({ keys, value }: Setting): boolean {
  return /^sides\.\d+\.fighters\.\d+\.count$/.test(keys.map(bareKey).join('.')) && value === '0';
}

/** Whether a setting takes an entry out of a side, so that those after it move up. */
export function leavesOut(setting: string): boolean {
  return isCountOfNone(parseSetting(setting));
}

/** Counts of 0 have left a side with no fighters. A sweep goes on past it. */
export class EmptySideError extends InputError {}

/** Takes out the entries whose count is set to 0. That comes last, so that every path counts the list as it was written. */
function withoutEmptyEntries(source: Source, zeros: readonly Setting[]): Source {
  return [...new Set(zeros.map(({ keys }) => Number(keys[1])))].reduce((earlier: Source, side): Source => {
    const path = ['sides', side, 'fighters'];
    const entries = valueAt(earlier.data, path);
    if (!Array.isArray(entries)) return earlier;
    const ofSide = zeros.filter(({ keys }) => Number(keys[1]) === side);
    const isNobody = (index: number): boolean =>
      valueAt(entries, [index, 'count']) === '0' && ofSide.some(({ keys }) => Number(keys[3]) === index);
    const kept = [...entries.keys()].filter((index) => !isNobody(index));
    const { label } = ofSide[0];
    if (kept.length === 0)
      throw new EmptySideError([
        { path, where: label, message: 'A count of 0 leaves this side with nobody.' },
      ]);
    const isMoved = (at: Path): boolean =>
      at.length > 3 && path.every((key, depth) => `${key}` === `${at[depth]}`);
    return {
      data: withValue(
        earlier.data,
        path.map(String),
        kept.map((index) => entries[index]),
        label,
      ),
      file: earlier.file,
      where: (at: Path) => earlier.where(isMoved(at) ? at.with(3, kept[Number(at[3])]) : at),
    };
  }, source);
}

function keyIn(mapping: object, key: string | number): string | undefined {
  return Object.keys(mapping).find((own) => bareKey(own) === bareKey(String(key)));
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((node: unknown, step) => {
    const key = typeof node === 'object' && node !== null ? keyIn(node, step) : undefined;
    return key === undefined ? undefined : Reflect.get(node as object, key);
  }, data);
}

/** Copies along the path, so that nothing is written through a YAML alias. */
export function withValue(
  node: unknown,
  [step, ...rest]: readonly string[],
  value: unknown,
  label: string,
): unknown {
  if (step === undefined) return value;
  if (Array.isArray(node)) {
    if (!/^\d+$/.test(step) || Number(step) >= node.length) {
      throw new TiltyardError(
        'bad-input',
        `${label}: that list runs from 0 to ${node.length - 1}, and has no ${quoted(step)}.`,
      );
    }
    return node.with(Number(step), withValue(node[Number(step)], rest, value, label));
  }
  const mapping = isMapping(node) ? node : {};
  const key = keyIn(mapping, step) ?? step;
  if (rest.length === 0 && value === undefined)
    return Object.fromEntries(Object.entries(mapping).filter(([own]) => own !== key));
  const old = Object.hasOwn(mapping, key) ? mapping[key] : undefined;
  const opened = bareKey(step) === 'rules' && typeof old === 'string' ? { extends: old } : old;
  return { ...mapping, [key]: withValue(opened, rest, value, label) };
}

import { type Path, TiltyardError } from '../core/errors.js';
import { bareKey, quoted } from '../input/names.js';
import { isMapping, type Source } from '../input/source.js';
import { yamlSource } from './yaml.js';

const LONGEST_PATH = 8;

/** Applies each PATH=VALUE in turn. A fault at or under such a path is then laid at its door. */
export function withSettings(source: Source, settings: readonly string[]): Source {
  return settings.reduce((earlier: Source, setting): Source => {
    const label = `--set ${quoted(setting).slice(1, -1)}`;
    const [, target, text] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    const keys = target?.split('.').map((key) => key.trim());
    if (!keys || keys.includes('') || keys.length > LONGEST_PATH) {
      throw new TiltyardError('bad-input', `${label}: write it as PATH=VALUE, such as sides.0.stat=14.`);
    }
    // Only a list, a mapping, a quotation or a null needs YAML. Anything else is text, colons and all.
    const value = /^\s*(?:[[{"']|(?:null|~)\s*$)/.test(text) ? yamlSource(text, label).data : text.trim();
    const onItsPath = (path: Path): boolean =>
      path.slice(0, keys.length).every((key, index) => bareKey(String(key)) === bareKey(keys[index]));
    const made = (path: Path): boolean =>
      path.length >= keys.length || valueAt(earlier.data, path) === undefined;
    return {
      data: withValue(earlier.data, keys, value, label),
      file: earlier.file,
      where: (path: Path) => (onItsPath(path) && made(path) ? label : earlier.where(path)),
    };
  }, source);
}

function keyIn(mapping: object, key: string | number): string | undefined {
  return Object.keys(mapping).find((own) => bareKey(own) === bareKey(String(key)));
}

function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((node: unknown, step) => {
    const key = typeof node === 'object' && node !== null ? keyIn(node, step) : undefined;
    return key === undefined ? undefined : Reflect.get(node as object, key);
  }, data);
}

/** Copies along the path, so that nothing is written through a YAML alias. */
function withValue(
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
  const old = Object.hasOwn(mapping, key) ? mapping[key] : undefined;
  const opened = bareKey(step) === 'rules' && typeof old === 'string' ? { extends: old } : old;
  return { ...mapping, [key]: withValue(opened, rest, value, label) };
}

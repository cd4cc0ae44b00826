import { parse, stringify } from 'yaml';
import { same } from '../parsing/source.js';

// A spreadsheet's cell that holds more than a name or a number is written as one line of YAML.

const LONGEST_CELL = 20_000;

export const FLOW_FAULT =
  'This can’t be read. Write it as in a scenario, such as: {name: cure, uses: 2}, bless';

/** Whether a cell has brackets as YAML would, and not as prose does. */
export function isFlow(cell: string): boolean {
  return /^\[|\{\s*["\w]/.test(cell);
}

/** A list or a mapping, whose outer brackets may be left out. Undefined if it is not valid YAML. */
export function readFlow(cell: string, [open, close]: '[]' | '{}'): unknown {
  if (cell.length > LONGEST_CELL) return undefined;
  try {
    return parse(cell.startsWith(open) ? cell : open + cell + close, { logLevel: 'error' });
  } catch {
    return undefined;
  }
}

export function flowCell(value: unknown): string {
  const style = { flowCollectionPadding: false, lineWidth: 0, aliasDuplicateObjects: false };
  return stringify(value, { collectionStyle: 'flow', ...style }).trim();
}

/** Abilities or statuses. Only the catalogue's names go without brackets, since others could be taken for prose. */
export function listCell(items: readonly (string | { readonly name: string })[], catalogue: object): string {
  const short = items.map((item) =>
    typeof item !== 'string' && same(item, { name: item.name }) ? item.name : item,
  );
  const isPlain = short.every((item) => typeof item === 'string' && Object.hasOwn(catalogue, item));
  return isPlain ? short.join(', ') : flowCell(short);
}

/** The parts of a cell that has no brackets. */
export function namesIn(cell: string): string[] {
  return cell
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

import { type ErrorCode, type Path, TiltyardError } from '../core/errors.js';

/** Data to resolve, and how to tell its author where something in it lies. */
export interface Source {
  readonly data: unknown;
  readonly file: string;
  /** Such as "duel.yaml:4"; empty if there is nothing to point at but the path. */
  where(path: Path): string;
}

export interface Fault {
  readonly path: Path;
  readonly message: string;
  readonly code?: ErrorCode;
  /** The key of the option that forbids it, for someone who is writing a file. */
  readonly option?: string;
}

/** Every fault that was found at once, so that a form can show each beside its field. */
export class InputError extends TiltyardError {
  /** Each with its whole path, and its file and line if it has them. */
  readonly faults: readonly (Fault & { readonly where: string })[];

  constructor(faults: InputError['faults']) {
    super(faults[0].code ?? 'bad-input', report(faults), faults[0].path);
    this.faults = faults;
  }
}

export const MOST_REPORTED = 5;

export function plainSource(data: unknown): Source {
  return { data, file: '', where: () => '' };
}

/** The part of a source under this key, with paths that start there. */
export interface Place {
  readonly source: Source;
  readonly path: Path;
}

export function inside({ source, path }: Place, ...keys: Path): Place {
  return { source, path: [...path, ...keys] };
}

function report(faults: InputError['faults']): string {
  const lines = faults.slice(0, MOST_REPORTED).map(({ where, path, message, option }) => {
    const trail = path
      .map((key) =>
        String(key)
          .replace(/\p{Cc}/gu, ' ')
          .slice(0, 40),
      )
      .join('.');
    return [where, trail, option ? `${message} See the option ${option}.` : message]
      .filter(Boolean)
      .join(': ');
  });
  if (faults.length > MOST_REPORTED) lines.push(`… and ${faults.length - MOST_REPORTED} more.`);
  return lines.join('\n');
}

export function refuseAll({ source, path: base }: Place, faults: readonly Fault[]): never {
  throw new InputError(
    faults.map((fault, index) => {
      const path = [...base, ...fault.path];
      // Finding a line takes a search, and a large file may have thousands of faults.
      return { ...fault, path, where: index < MOST_REPORTED ? source.where(path) : '' };
    }),
  );
}

/** The faults that `reading` throws, if any. */
export function faultsOf(reading: () => unknown): InputError['faults'] {
  try {
    reading();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.faults;
    throw error;
  }
}

export function refuse(place: Place, message: string, code?: ErrorCode): never {
  refuseAll(place, [{ path: [], message, code }]);
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equal as data, whatever the order of their keys. */
export function same(one: unknown, another: unknown): boolean {
  const sorted = (_: string, value: unknown): unknown =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return one === another || JSON.stringify(one, sorted) === JSON.stringify(another, sorted);
}

/** The fields of `value` that `base` lacks, or has otherwise. */
export function differences(value: object, base: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(value).filter(([key, field]) => !same(field, Reflect.get(base, key))),
  );
}

/** What turns `base` into `value` when merged field by field. Null removes a field. */
export function changesTo(base: object, value: object): Record<string, unknown> {
  const lost = Object.keys(base).filter((key) => !Object.hasOwn(value, key));
  return { ...differences(value, base), ...Object.fromEntries(lost.map((key) => [key, null])) };
}

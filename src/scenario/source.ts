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
}

const MOST_REPORTED = 5;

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

export function refuseAll({ source, path: base }: Place, faults: readonly Fault[]): never {
  const lines = faults.slice(0, MOST_REPORTED).map(({ path, message }) => {
    const whole = [...base, ...path];
    const trail = whole
      .map((key) =>
        String(key)
          .replace(/\p{Cc}/gu, ' ')
          .slice(0, 40),
      )
      .join('.');
    return [source.where(whole), trail, message].filter(Boolean).join(': ');
  });
  if (faults.length > MOST_REPORTED) lines.push(`… and ${faults.length - MOST_REPORTED} more.`);
  throw new TiltyardError(faults[0].code ?? 'bad-input', lines.join('\n'), [...base, ...faults[0].path]);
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
  return JSON.stringify(one, sorted) === JSON.stringify(another, sorted);
}

import { TiltyardError } from '../core/errors.js';

export type Value = string | number;

/** A path of a scenario, and the values to give it. */
export interface Axis {
  readonly path: string;
  readonly values: readonly Value[];
}

/** One scenario of a sweep: its value for each path, and the same as PATH=VALUE settings. */
export interface Point {
  readonly values: Readonly<Record<string, Value>>;
  readonly set: readonly string[];
}

const MOST_AXES = 4;
const MOST_POINTS = 10_000;

function pastLimit(): never {
  throw new TiltyardError(
    'over-limit',
    `A sweep holds at most ${MOST_POINTS.toLocaleString('en')} scenarios.`,
  );
}

/** Reads PATH=VALUES, where VALUES is a list such as `a,b,c`, a range such as `1..12`, or both. */
export function parseAxis(text: string): Axis {
  const [, path, list] = /^\s*([^=]*[^=\s])\s*=(.+)$/s.exec(text) ?? [];
  const refuse = (fault: string): never => {
    throw new TiltyardError('bad-input', `Can't vary "${text.slice(0, 80)}": ${fault}.`);
  };
  if (!path) refuse('write it as PATH=VALUES, such as sides.0.stat=8..16 or rules.insight=off,shared');
  // A comma inside brackets belongs to one value.
  const items = list.replaceAll('−', '-').split(/,(?![^[{]*[\]}])/);
  const values = items.flatMap((typed): Value[] => {
    const item = typed.trim();
    const range = /^([+-]?\d+)\s*(?:\.{2,3}|…)\s*([+-]?\d+)$/.exec(item);
    if (item === '') refuse('one of its values is empty');
    if (/^\d+\s*[-–]\s*\d+$/.test(item)) refuse('write a range with two dots, as in 1..12');
    if (!range) return [/^[+-]?(?:0|[1-9]\d*)$/.test(item) ? Number(item) : item];
    const [from, to] = [Number(range[1]), Number(range[2])];
    if (Math.abs(to - from) >= MOST_POINTS) pastLimit();
    return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + (to < from ? -step : step));
  });
  return { path, values: [...new Set(values)] };
}

/** Every combination of one to four axes' values, with the last axis changing fastest. */
export function pointsOf(axes: readonly Axis[]): Point[] {
  if (axes.length < 1 || axes.length > MOST_AXES)
    throw new TiltyardError('bad-input', `A sweep varies one to four paths, not ${axes.length}.`);
  const twice = axes.find(({ path }, index) => axes.findIndex((axis) => axis.path === path) < index);
  if (twice) throw new TiltyardError('bad-input', `${twice.path} is varied twice.`);
  if (axes.reduce((count, { values }) => count * values.length, 1) > MOST_POINTS) pastLimit();
  return axes.reduce<Point[]>(
    (points, { path, values }) =>
      points.flatMap((point) =>
        values.map((value) => ({
          values: { ...point.values, [path]: value },
          set: [...point.set, `${path}=${value}`],
        })),
      ),
    [{ values: {}, set: [] }],
  );
}

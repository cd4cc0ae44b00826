import { drawnWith, figureOf, labelOf, type Measure, measureLabel } from './measures.js';
import { type Attempt, type Axis, pointsOf, type Value } from './sweep.js';

// A sweep's figures, laid out for a chart.

/** The attempts along the first axis, for one combination of the other axes' values. */
export interface Run {
  readonly values: readonly Value[];
  readonly attempts: readonly Attempt[];
}

export function runsOf([first, ...others]: readonly Axis[], attempts: readonly Attempt[]): Run[] {
  const combinations = others.length > 0 ? pointsOf(others) : [{ values: {} as Record<string, Value> }];
  return combinations.map(({ values }, run) => ({
    values: others.map(({ path }) => values[path]),
    attempts: first.values.map((_, step) => attempts[step * combinations.length + run]),
  }));
}

/** Stands between the values, or the names, of several axes. */
export const AXIS_JOINER = ' · ';

export interface SweepLine {
  readonly name: string;
  readonly ys: readonly (number | null)[];
  readonly labels: readonly (string | undefined)[];
}

function lineOf(name: string, attempts: readonly Attempt[], measure: Measure, places: number = 1): SweepLine {
  return {
    name,
    ys: attempts.map((attempt) => figureOf(attempt, measure)),
    labels: attempts.map((attempt) => labelOf(attempt, measure, places)),
  };
}

/** A chart's key cuts a longer name short. */
const LONGEST_NAME = 32;

/** A line for each run. If `named` would make the key too long to read, each goes by its values alone. */
export function linesOf(
  runs: readonly Run[],
  measure: Measure,
  named: (value: Value, axis: number) => string,
): SweepLine[] {
  const names = runs.map(({ values }) => values.map(named).join(AXIS_JOINER));
  const fit = names.every((name) => name.length <= LONGEST_NAME);
  return runs.map(({ values, attempts }, run) =>
    lineOf(fit ? names[run] : values.join(AXIS_JOINER), attempts, measure),
  );
}

/** The lines of a sweep over one path: its measure, and then what the fight costs that side. */
export function linesWithLosses(
  label: string,
  attempts: readonly Attempt[],
  measure: Measure,
  names: readonly string[],
): { series: SweepLine[]; yLabel: string } {
  const losses = drawnWith(attempts, measure).map((loss) => {
    const name = measureLabel(loss, names);
    return lineOf(name.length <= LONGEST_NAME ? name : measureLabel(loss), attempts, loss);
  });
  const shared = measure === 'score' ? 'score, or chance' : 'chance';
  return {
    series: [lineOf(label, attempts, measure), ...losses],
    yLabel: losses.length > 0 ? shared : label,
  };
}

/** The rows of a heat map, one for each run. */
export function cellsOf(
  runs: readonly Run[],
  measure: Measure,
): { ys: string[]; cells: SweepLine['ys'][]; labels: SweepLine['labels'][] } {
  const rows = runs.map(({ values, attempts }) => lineOf(values.join(AXIS_JOINER), attempts, measure, 0));
  return {
    ys: rows.map(({ name }) => name),
    cells: rows.map(({ ys }) => ys),
    labels: rows.map(({ labels }) => labels),
  };
}

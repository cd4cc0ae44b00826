import { type Attempt, type Axis, parseAxis, pointsOf } from '../../analysis/sweep.js';
import { TiltyardError } from '../../core/errors.js';
import { winLabel } from '../../figures/wording.js';
import { placeIn } from '../../scenario/places.js';
import type { Scenario } from '../../scenario/scenario.js';
import { titleOf } from '../../scenario/title.js';
import { readArgument } from '../files.js';
import { columns, paragraphs } from '../layout.js';
import { type ScenarioFlags, scenarioFrom } from '../load.js';
import { progressLine } from '../output.js';
import { deliver, type FormatFlags } from './formats.js';
import { oddsOfAll, type PoolFlags } from './pool.js';
import {
  attemptsAsCsv,
  attemptsAsTable,
  cellOf,
  checkAttempts,
  figureOf,
  labelOf,
  MEASURES,
  type Measure,
  methodOf,
  methodsOf,
} from './rows.js';

interface SweepFlags extends ScenarioFlags, FormatFlags, PoolFlags {
  readonly vary: readonly string[];
  readonly show: Measure;
  readonly chart?: 'line' | 'heat';
}

export async function sweepCommand(file: string, flags: SweepFlags): Promise<void> {
  const send = deliver(flags, [file]);
  const axes = flags.vary.map(parseAxis);
  const points = pointsOf(axes);
  if (flags.chart === 'heat' && axes.length < 2)
    throw new TiltyardError('bad-input', 'A heat map needs two paths to vary.');
  const source = await readArgument(file);
  const onProgress = progressLine();
  const scenarios = points.map(({ set }, done) => {
    onProgress({ stage: 'Reading', done, total: points.length });
    try {
      return scenarioFrom(source, [...(flags.set ?? []), ...set]);
    } catch (error) {
      // A varied value is applied as a setting, but was typed after --vary.
      if (error instanceof TiltyardError)
        for (const { path } of axes)
          error.message = error.message.replaceAll(`--set ${path}=`, () => `--vary ${path}=`);
      throw error;
    }
  });
  const attempts = await oddsOfAll(scenarios, flags);
  checkAttempts(attempts);

  const keys = points.map(({ values }) => values);
  await send({
    json: () => ({ rows: keys.map((values, index) => ({ values, ...attempts[index] })) }),
    csv: () => attemptsAsCsv(attempts, keys),
    table: () =>
      paragraphs(
        [titleOf(scenarios[0]), `The first side is ${scenarios[0].sides[0].name}.`],
        axes.length === 1
          ? [attemptsAsTable(attempts, axes[0].path, axes[0].values.map(String), 'r')]
          : gridOf(axes, attempts, flags.show),
      ),
    svg: () => chartOf(scenarios[0], axes, attempts, flags),
  });
}

/** By the first axis's value, then the second's. */
function rowsOf([first, second]: readonly Axis[], attempts: readonly Attempt[]): Attempt[][] {
  const width = second?.values.length ?? 1;
  return first.values.map((_, row) => attempts.slice(row * width, (row + 1) * width));
}

function gridOf(axes: readonly Axis[], attempts: readonly Attempt[], show: Measure): string[] {
  const [down, across] = axes;
  const isPlain = (attempt: Attempt): boolean => ['exact', 'solved'].includes(methodOf(attempt));
  const marked = !attempts.every(isPlain);
  const mark = (attempt?: Attempt): string => (!marked ? '' : attempt && !isPlain(attempt) ? '*' : ' ');
  const rows = rowsOf(axes, attempts).map((row, index) => [
    String(down.values[index]),
    ...row.map((attempt) => cellOf(attempt, show) + mark(attempt)),
  ]);
  return [
    `Shown: ${MEASURES[show].label}, with ${down.path} down and ${across.path} across.`,
    ...columns([['', ...across.values.map((value) => `${value}${mark()}`)], ...rows], 'r'),
    `${methodsOf(attempts)}${marked ? ' A * marks those that are neither exact nor closely solved.' : ''}`,
  ];
}

async function chartOf(
  scenario: Scenario,
  axes: readonly Axis[],
  attempts: readonly Attempt[],
  { show, chart }: SweepFlags,
): Promise<string> {
  const { heatMap, lineChart } = await import('../../charts/index.js');
  const [first, second] = axes;
  const { scale } = MEASURES[show];
  const side = scenario.sides[show === 'second' ? 1 : 0].name;
  const label =
    show === 'first' || show === 'second'
      ? winLabel(side)
      : show === 'score'
        ? `${side}, score`
        : MEASURES[show].label;
  const nameOf = ({ path }: Axis): string =>
    placeIn(
      scenario,
      path.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key)),
    );
  const rows = rowsOf(axes, attempts);
  const grid = (second?.values ?? [label]).map((_, column) => rows.map((row) => row[column]));
  const along = grid.map((row) => row.map((attempt) => figureOf(attempt, show)));
  const labelsTo = (places: number): (string | undefined)[][] =>
    grid.map((row) => row.map((attempt) => labelOf(attempt, show, places)));
  const frame = {
    title: titleOf(scenario),
    caption: methodsOf(attempts),
    xLabel: nameOf(first),
    xs: first.values,
    scale,
  };
  if (second && chart !== 'line')
    return heatMap({
      ...frame,
      yLabel: nameOf(second),
      ys: second.values,
      cells: along,
      labels: labelsTo(0),
      legend: label,
    });
  const labels = labelsTo(1);
  const series = along.map((ys, column) => ({
    name: second ? `${second.path.split('.').at(-1)}: ${second.values[column]}` : label,
    ys,
    labels: labels[column],
  }));
  return lineChart({ ...frame, yLabel: label, series });
}

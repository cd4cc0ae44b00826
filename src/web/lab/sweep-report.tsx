import Papa from 'papaparse';
import type { VNode } from 'preact';
import { type Attempt, pointsOf } from '../../analysis/sweep.js';
import { heatMap } from '../../charts/heat.js';
import { type LineChart, lineChart, MOST_LINES } from '../../charts/line.js';
import { counted, listed } from '../../core/words.js';
import { type Odds, TIGHT } from '../../figures/report.js';
import { chanceIn, describeParties, meanRounds, scoreIn, winLabel } from '../../figures/wording.js';
import { describeTactics, titleOf } from '../../scenario/title.js';
import { fileStem } from '../ui/files.js';
import { variablesOf } from './axes.js';
import type { Answer } from './computed.js';
import { amountTint, type HeatCell, HeatTable, Lines, leadTint, SaveAs } from './figures.js';
import type { SweepOrder } from './jobs.js';
import { useShown } from './question.js';

const MOST_REASONS = 3;
const SCALES = { first: 'chance', score: 'score', rounds: 'linear' } as const;

/** A mark on each figure that is less than exact or tightly solved, and what it means. */
const CAVEATS: readonly [string, string, (odds: Odds) => boolean][] = [
  ['*', 'simulated', ({ method }) => method === 'simulated'],
  ['†', 'holds only for a working cap that has not settled', ({ capSettled }) => capSettled === false],
  [
    '‡',
    'solved within wider bounds, which the CSV gives',
    ({ method, bounds }) => method === 'solved' && !!bounds && bounds[1] - bounds[0] > TIGHT,
  ],
];

export function SweepReport({ input: { scenario, axes }, output: attempts }: Answer<'sweep'>): VNode {
  const titles = { first: winLabel(scenario.sides[0].name), score: 'Score', rounds: 'Mean rounds' };
  const [measure, picker] = useShown(titles);
  const variables = variablesOf(scenario);
  const [xLabel, yLabel] = axes.map(
    ({ path }) => variables.find((variable) => variable.path === path)?.label ?? path,
  );
  const xs = axes[0].values;
  const ys = axes.at(1)?.values ?? [titles[measure]];
  const grid = ys.map((_, y) => xs.map((_, x) => attempts[x * ys.length + y]));
  const figures = grid.map((row) => row.map((attempt) => (attempt.method ? attempt[measure] : null)));
  const computed = attempts.filter((attempt) => attempt.method !== null);
  const reasons = [...new Set(attempts.flatMap((attempt) => (attempt.method ? [] : [attempt.refused])))];
  const caveats = CAVEATS.filter(([, , applies]) => computed.some(applies));
  const methods = ['exact', 'solved', 'simulated'].flatMap((method) => {
    const count = computed.filter((odds) => odds.method === method).length;
    return count > 0 ? [`${count} ${method}`] : [];
  });
  const unsettled = computed.some(({ capSettled }) => capSettled === false)
    ? ' Some working caps have not settled.'
    : '';
  const caption =
    `${counted(attempts.length, 'scenario')}: ${listed(methods) || 'none computed'}.${unsettled} ${describeParties(attempts)}`.trim();
  const longest = computed.reduce((most, { rounds }) => Math.max(most, rounds ?? 0), 1);

  /** `places` are those of a percentage, and a score has two more. */
  const worded = (odds: Odds, places: number): string =>
    measure === 'first' ? chanceIn(odds, odds.first, places) : scoreIn(odds, places + 2);
  const labelsOf = (row: readonly Attempt[], places: number): (string | undefined)[] =>
    row.map((attempt) =>
      attempt.method === 'simulated' && measure !== 'rounds' ? worded(attempt, places) : undefined,
    );

  function cellOf(attempt: Attempt): HeatCell {
    if (!attempt.method) return { text: '–' };
    const marks = caveats.flatMap(([mark, , applies]) => (applies(attempt) ? [mark] : [])).join('');
    const { score, rounds } = attempt;
    if (measure !== 'rounds') return { text: worded(attempt, 1) + marks, tint: leadTint(score) };
    return rounds === null
      ? { text: `∞${marks}` }
      : { text: meanRounds(rounds) + marks, tint: amountTint(rounds / longest) };
  }
  const frame = { title: titleOf(scenario), caption, xLabel, scale: SCALES[measure] };
  const chart: LineChart | null =
    ys.length <= MOST_LINES
      ? {
          ...frame,
          yLabel: titles[measure],
          xs,
          series: ys.map((name, y) => ({
            name: [yLabel?.split(', ').at(-1), name].join(' ').trim(),
            ys: figures[y],
            labels: labelsOf(grid[y], 1),
          })),
        }
      : null;
  const stem = `${fileStem(titleOf(scenario))}-sweep`;

  return (
    <>
      {picker}
      {chart && computed.length > 0 && <Lines chart={chart} />}
      <HeatTable
        label="The sweep’s figures"
        down={yLabel ?? 'Figure'}
        across={xLabel}
        columns={xs.map(String)}
        rows={ys.map((name, y) => ({ name: `${name}`, cells: grid[y].map(cellOf) }))}
      />
      {reasons.slice(0, MOST_REASONS).map((reason) => (
        <p key={reason} class="notice wraps">
          No figure. {reason}
        </p>
      ))}
      <p class="method">
        {caption} {caveats.map(([mark, meaning]) => `${mark} ${meaning}. `)}
        {!axes.some(({ path }) => path.endsWith('tactics')) && describeTactics(scenario)}
      </p>
      <div class="row">
        <SaveAs
          name={`${stem}.svg`}
          make={() =>
            chart
              ? lineChart(chart)
              : heatMap({
                  ...frame,
                  yLabel,
                  legend: titles[measure],
                  xs,
                  ys,
                  cells: figures,
                  labels: grid.map((row) => labelsOf(row, 0)),
                })
          }
        />
        <SaveAs name={`${stem}.csv`} make={() => csvOf(axes, attempts)} />
      </div>
    </>
  );
}

function csvOf(axes: SweepOrder['axes'], attempts: readonly Attempt[]): string {
  const figures = [
    'method',
    'score',
    'first',
    'second',
    'draw',
    'stalemate',
    'rounds',
    'low',
    'high',
    'workingCap',
    'capSettled',
    'refused',
    ...(describeParties(attempts) ? ['assumes'] : []),
  ];
  const data = pointsOf(axes).map(({ values }, index) => {
    const attempt = attempts[index];
    const [low, high] = (attempt.method && attempt.bounds) || [];
    return [
      ...axes.map(({ path }) => values[path]),
      ...figures.map((key) =>
        Reflect.get({ ...attempt, low, high, assumes: describeParties([attempt]) }, key),
      ),
    ];
  });
  // Excel reads a file as UTF-8 only if it starts with the mark.
  return (
    Papa.BYTE_ORDER_MARK +
    Papa.unparse({ fields: [...axes.map(({ path }) => path), ...figures], data }, { escapeFormulae: true })
  );
}

import { scaleLinear, scaleLog } from 'd3-scale';
import { schemeTableau10 } from 'd3-scale-chromatic';
import {
  type Box,
  CENTRED,
  ENDING,
  element,
  type Frame,
  footLabels,
  picture,
  shortened,
  text,
  tooltip,
  widthOf,
} from './svg.js';

export interface LineChart extends Frame {
  /** Numbers are placed to scale, and words evenly. */
  readonly xs: readonly (string | number)[];
  /** A null leaves a gap. */
  readonly series: readonly { readonly name: string; readonly ys: readonly (number | null)[] }[];
  /** `chance` runs from 0 to 1, and is shown as a percentage. */
  readonly scale: 'chance' | 'score' | 'linear' | 'log';
}

const DASHES = [undefined, '7 4', '2 4'];

export function lineChart(chart: LineChart): string {
  const { xs, series, scale } = chart;
  const names = series.length > 1 ? series.map(({ name }) => shortened(name, 32)) : [];
  const box: Box = { left: 78, right: 640, top: 60, bottom: Math.max(360, 60 + 20 * names.length) };
  const ys = series.flatMap((line) => line.ys.filter((value) => value !== null));
  const y =
    scale === 'log'
      ? scaleLog([Math.min(1, ...ys), Math.max(10, ...ys)], [box.bottom, box.top])
      : scaleLinear([0, scale === 'linear' ? Math.max(1, ...ys) : 1], [box.bottom, box.top]).nice();
  const format = y.tickFormat(6, scale === 'chance' ? '.0%' : ',~g');
  const numeric = xs.length > 1 && xs.every((value) => typeof value === 'number');
  const places = numeric ? (xs as readonly number[]) : xs.map((_, index) => index);
  const inset = numeric ? 12 : (box.right - box.left) / xs.length / 2;
  const x = scaleLinear([Math.min(...places), Math.max(...places)], [box.left + inset, box.right - inset]);
  const order = places.map((_, index) => index).sort((one, another) => places[one] - places[another]);

  const grid = y
    .ticks(6)
    .filter((tick) => format(tick) !== '')
    .flatMap((tick) => [
      element('line', {
        x1: box.left,
        x2: box.right,
        y1: y(tick),
        y2: y(tick),
        stroke: 'currentColor',
        opacity: 0.15,
      }),
      text(format(tick), box.left - 8, y(tick) + 4, ENDING),
    ]);
  const foot = numeric
    ? x
        .ticks(Math.min(12, xs.length))
        .filter(Number.isInteger)
        .map((tick) => text(x.tickFormat(12, 'd')(tick), x(tick), box.bottom + 18, CENTRED))
    : footLabels(xs.map(String), x, box);
  const lines = series.flatMap(({ name, ys: values }, number) => {
    const colour = schemeTableau10[number % schemeTableau10.length];
    const stroke = {
      stroke: colour,
      'stroke-width': 2,
      'stroke-dasharray': DASHES[number % DASHES.length],
      fill: 'none',
    };
    const path = order.map((index, step) => {
      const value = values[index];
      return value === null
        ? ''
        : `${step === 0 || values[order[step - 1]] === null ? 'M' : 'L'}${x(places[index]).toFixed(1)} ${y(value).toFixed(1)}`;
    });
    const dots = values.flatMap((value, index) => {
      if (value === null) return [];
      const words = `${name}, ${xs[index]}: ${scale === 'chance' ? `${(100 * value).toFixed(1)}%` : Number(value.toPrecision(4))}`;
      return [
        element(
          'circle',
          { cx: x(places[index]), cy: y(value), r: xs.length > 60 ? 1 : 3, fill: colour },
          tooltip(words),
        ),
      ];
    });
    const row = box.top + 8 + 20 * number;
    const key =
      names.length === 0
        ? []
        : [
            element('path', { d: `M${box.right + 16} ${row}h26`, ...stroke }),
            text(names[number], box.right + 48, row + 4),
          ];
    return [element('path', { d: path.join(''), ...stroke }), ...dots, ...key];
  });
  return picture(chart, box, box.right + (names.length > 0 ? 60 + widthOf(names) : 24), [
    ...grid,
    ...foot,
    ...lines,
  ]);
}

import { scaleLinear, scaleLog } from 'd3-scale';
import {
  type Attributes,
  type Box,
  COLOURS,
  element,
  type Frame,
  gridLine,
  LINE_HEIGHT,
  percentage,
  RIGHT_ALIGNED,
  shortened,
  svgDocument,
  text,
  tooltip,
  topOf,
  widthOf,
  type XLabels,
  xLabelsOf,
} from './svg.js';

interface Series {
  readonly name: string;
  /** A null leaves a gap. */
  readonly ys: readonly (number | null)[];
  /** Any words to print in place of a figure. */
  readonly labels?: readonly (string | undefined)[];
}

export interface LineChart extends Frame {
  /** Numbers are placed to scale, and words evenly. */
  readonly xs: readonly (string | number)[];
  readonly series: readonly Series[];
  /** `chance` runs from 0 to 1, and is shown as a percentage. */
  readonly scale: 'chance' | 'score' | 'linear' | 'log';
  readonly width?: number;
}

/** More lines than this can't be told apart in one plot. */
export const MOST_LINES = COLOURS.length;

const DASHES = [undefined, '7 4', '2 4'];
const BASELINE: Attributes = { stroke: 'currentColor', 'stroke-dasharray': '4 3', opacity: 0.55 };
const LEGEND_ROW = 20;
const PANEL = { least: 150, height: 120, above: 26, below: 26, gap: 18 };

/** A few lines share one plot. Of many, the first is the baseline, and each other has a small plot beside it. */
export function lineChart(chart: LineChart): string {
  const { series, bare, width = 800 } = chart;
  const [left, right] = bare ? [58, width - 2] : [72, width - 20];
  const apart = series.length > MOST_LINES;
  const strokes = series.map(
    (_, number): Attributes =>
      apart
        ? number === 0
          ? BASELINE
          : { stroke: COLOURS[0], 'stroke-width': 2 }
        : { stroke: COLOURS[number], 'stroke-width': 2, 'stroke-dasharray': DASHES[number % DASHES.length] },
  );
  const named = series.slice(0, apart ? 1 : series.length > 1 ? series.length : 0);
  const key = legendOf(named, strokes, { left, right, top: topOf(chart) });
  const top = key.bottom;

  if (!apart) {
    const labelDepth = placesOf(chart, right - left).xLabels.depth;
    const box = { left, right, top, bottom: top + Math.min(300, 0.65 * width), labelDepth };
    const { axes, line } = plotIn(chart, box, true);
    const lines = series.flatMap((each, number) => line(each, strokes[number]));
    return svgDocument(chart, box, width, [...key.marks, ...axes, ...lines]);
  }

  const [baseline, ...others] = series;
  const columns = Math.max(right - left < 240 ? 1 : 2, Math.min(4, Math.floor((right - left) / PANEL.least)));
  const across = (right - left + PANEL.gap) / columns;
  const labelDepth = placesOf(chart, across - PANEL.gap).xLabels.depth;
  const down = PANEL.above + PANEL.height + PANEL.below + labelDepth;
  const panels = others.flatMap((each, index) => {
    const x = left + across * (index % columns);
    const y = top + down * Math.floor(index / columns) + PANEL.above;
    const box = { left: x, right: x + across - PANEL.gap, top: y, bottom: y + PANEL.height };
    const { axes, line } = plotIn(chart, box, index % columns === 0);
    const name = shortened(each.name, (across - 8) / (bare ? 5.8 : 6.4));
    return [
      text(name, x, y - 10, { 'font-size': bare ? 12.5 : 11, 'font-weight': bare ? 'bold' : undefined }),
      ...axes,
      ...line(baseline, BASELINE),
      ...line(each, strokes[index + 1]),
    ];
  });
  const bottom = top + down * Math.ceil(others.length / columns) - PANEL.below - labelDepth;
  return svgDocument(chart, { left, right, top, bottom, labelDepth }, width, [...key.marks, ...panels]);
}

/** The lines' names, in as many rows as they need. */
function legendOf(
  series: readonly Series[],
  strokes: readonly Attributes[],
  { left, right, top }: Omit<Box, 'bottom'>,
): { marks: string[]; bottom: number } {
  let [x, y] = [left, top + 2];
  const marks = series.flatMap((each, number) => {
    const name = shortened(each.name, 32);
    const room = 46 + widthOf([name]);
    if (x > left && x + room > right) [x, y] = [left, y + LEGEND_ROW];
    x += room;
    return [
      element('path', { d: `M${x - room} ${y}h26`, ...strokes[number] }),
      text(name, x - room + 32, y + 4),
    ];
  });
  return { marks, bottom: series.length > 0 ? y + LEGEND_ROW : top };
}

interface Plot {
  readonly axes: readonly string[];
  line(series: Series, stroke: Attributes): string[];
}

/** Where each x lies in a plot of this width, and the labels below. Numbers too close to label get round ones instead. */
function placesOf({ xs }: LineChart, width: number): { places: number[]; xLabels: XLabels; ticks: number[] } {
  const numeric = xs.length > 1 && xs.every((value) => typeof value === 'number');
  const values = numeric ? (xs as readonly number[]) : xs.map((_, index) => index);
  const inset = numeric ? 8 : width / xs.length / 2;
  const x = scaleLinear([Math.min(...values), Math.max(...values)], [inset, width - inset]);
  const places = values.map(x);
  const sorted = places.toSorted((one, another) => one - another);
  const spacing = Math.min(width, ...sorted.slice(1).map((place, index) => place - sorted[index]));
  const labels = numeric ? values.map((value) => `${value}`.replace('-', '−')) : xs.map(String);
  if (!numeric || spacing >= LINE_HEIGHT)
    return { places, xLabels: xLabelsOf(labels, spacing), ticks: places };
  const ticks = x.ticks(Math.min(12, width / (widthOf(xs.map(String)) + 12))).filter(Number.isInteger);
  return { places, xLabels: xLabelsOf(ticks.map(x.tickFormat(12, 'd')), width), ticks: ticks.map(x) };
}

/** Every plot of a chart has the same scales. */
function plotIn(chart: LineChart, box: Box, labelled: boolean): Plot {
  const { xs, series, scale } = chart;
  const ys = series.flatMap((line) => line.ys.filter((value) => value !== null));
  const y =
    scale === 'log'
      ? scaleLog([Math.min(1, ...ys), Math.max(10, ...ys)], [box.bottom, box.top])
      : scaleLinear([0, scale === 'linear' ? Math.max(1, ...ys) : 1], [box.bottom, box.top]).nice();
  const tickCount = Math.round((box.bottom - box.top) / 50);
  const format = y.tickFormat(tickCount, scale === 'chance' ? '.0%' : ',~f');
  const { places, xLabels, ticks } = placesOf(chart, box.right - box.left);
  const order = places.map((_, index) => index).sort((one, another) => places[one] - places[another]);

  const grid = y
    .ticks(scale === 'log' ? 10 : tickCount)
    .filter((tick) => format(tick) !== '')
    .flatMap((tick) => [
      gridLine(box.left, y(tick), box.right, y(tick)),
      ...(labelled ? [text(format(tick), box.left - 6, y(tick) + 4, RIGHT_ALIGNED)] : []),
    ]);

  function line({ name, ys: values, labels }: Series, stroke: Attributes): string[] {
    const path = order.map((index, step) => {
      const value = values[index];
      return value === null
        ? ''
        : `${step === 0 || values[order[step - 1]] === null ? 'M' : 'L'}${(box.left + places[index]).toFixed(1)} ${y(value).toFixed(1)}`;
    });
    const dots = values.flatMap((value, index) => {
      if (value === null) return [];
      const figure = scale === 'chance' ? percentage(value, 1) : Number(value.toPrecision(4));
      const words = `${name}, ${xs[index]}: ${labels?.[index] ?? figure}`;
      const r = stroke === BASELINE || xs.length > 60 ? 1.5 : 3;
      const dot = {
        cx: box.left + places[index],
        cy: y(value),
        r,
        fill: stroke.stroke,
        opacity: stroke.opacity,
      };
      return [element('circle', dot, tooltip(words))];
    });
    return [element('path', { d: path.join(''), fill: 'none', ...stroke }), ...dots];
  }
  return { axes: [...grid, ...xLabels.draw((index) => box.left + ticks[index], box.bottom)], line };
}

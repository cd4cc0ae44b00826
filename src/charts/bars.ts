import { scaleLinear } from 'd3-scale';
import {
  type Box,
  CENTRED,
  COLOURS,
  element,
  type Frame,
  gridLine,
  percentage,
  RIGHT_ALIGNED,
  shortened,
  svgDocument,
  text,
  topOf,
  widthOf,
} from './svg.js';

export interface BarChart extends Frame {
  /** A null has no figure. A `label` is printed in place of the value. A `minor` bar adds to the one above it. */
  readonly bars: readonly {
    readonly name: string;
    readonly value: number | null;
    readonly label?: string;
    readonly minor?: boolean;
  }[];
  readonly scale: 'chance' | 'score' | 'linear';
}

const ROW = 28;
/** Keeps a grid line from running through a figure. */
const HALO = { stroke: '#fff', 'stroke-width': 4, 'paint-order': 'stroke' };

export function barChart(chart: BarChart): string {
  const { bars, scale } = chart;
  const names = bars.map(({ name }) => shortened(name, 40));
  const left = 40 + widthOf(names);
  const top = topOf(chart);
  const box: Box = { left, right: left + 480, top, bottom: top + ROW * bars.length };
  const most = scale === 'linear' ? Math.max(...bars.map(({ value }) => value ?? 0)) || 1 : 1;
  const x = scaleLinear([0, most], [box.left, box.right]).nice();
  const format = x.tickFormat(5, scale === 'chance' ? '.0%' : ',~f');
  const grid = x
    .ticks(5)
    .flatMap((tick) => [
      gridLine(x(tick), box.top, x(tick), box.bottom),
      text(format(tick), x(tick), box.bottom + 18, CENTRED),
    ]);
  const rows = bars.flatMap(({ value, label, minor }, index) => {
    const y = box.top + ROW * index;
    const words =
      value === null ? '–' : scale === 'chance' ? percentage(value, 1) : `${Number(value.toPrecision(3))}`;
    return [
      text(
        names[index],
        box.left - 8,
        y + 18,
        minor ? { ...RIGHT_ALIGNED, 'font-style': 'italic', opacity: 0.75 } : RIGHT_ALIGNED,
      ),
      element('rect', {
        x: box.left,
        y: y + 4,
        width: x(value ?? 0) - box.left,
        height: ROW - 8,
        fill: COLOURS[minor ? 1 : 0],
      }),
      text(label ?? words, x(value ?? 0) + 6, y + 18, HALO),
    ];
  });
  return svgDocument(chart, box, box.right + 64, [...grid, ...rows]);
}

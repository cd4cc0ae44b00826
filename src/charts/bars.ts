import { scaleLinear } from 'd3-scale';
import { schemeTableau10 } from 'd3-scale-chromatic';
import { type Box, CENTRED, ENDING, element, type Frame, picture, shortened, text, widthOf } from './svg.js';

export interface BarChart extends Frame {
  /** A null has no figure. */
  readonly bars: readonly { readonly name: string; readonly value: number | null }[];
  readonly scale: 'chance' | 'score' | 'linear';
}

const ROW = 28;

export function barChart(chart: BarChart): string {
  const { bars, scale } = chart;
  const names = bars.map(({ name }) => shortened(name, 40));
  const left = 40 + widthOf(names);
  const box: Box = { left, right: left + 480, top: 60, bottom: 60 + ROW * bars.length };
  const most = scale === 'linear' ? Math.max(...bars.map(({ value }) => value ?? 0)) || 1 : 1;
  const x = scaleLinear([0, most], [box.left, box.right]).nice();
  const format = x.tickFormat(5, scale === 'chance' ? '.0%' : ',~g');
  const grid = x.ticks(5).flatMap((tick) => [
    element('line', {
      x1: x(tick),
      x2: x(tick),
      y1: box.top,
      y2: box.bottom,
      stroke: 'currentColor',
      opacity: 0.15,
    }),
    text(format(tick), x(tick), box.bottom + 18, CENTRED),
  ]);
  const rows = bars.flatMap(({ value }, index) => {
    const y = box.top + ROW * index;
    const words =
      value === null
        ? '–'
        : scale === 'chance'
          ? `${(100 * value).toFixed(1)}%`
          : `${Number(value.toPrecision(3))}`;
    return [
      text(names[index], box.left - 8, y + 18, ENDING),
      element('rect', {
        x: box.left,
        y: y + 4,
        width: x(value ?? 0) - box.left,
        height: ROW - 8,
        fill: schemeTableau10[0],
      }),
      text(words, x(value ?? 0) + 6, y + 18),
    ];
  });
  return picture(chart, box, box.right + 64, [...grid, ...rows]);
}

import { scaleLinear } from 'd3-scale';
import { interpolateBlues, interpolateRdBu } from 'd3-scale-chromatic';
import {
  type Box,
  CENTRED,
  element,
  type Frame,
  LINE_HEIGHT,
  percentage,
  RIGHT_ALIGNED,
  shortened,
  svgDocument,
  text,
  tooltip,
  topOf,
  widthOf,
  xLabelsOf,
} from './svg.js';

export interface HeatMap extends Frame {
  readonly xs: readonly (string | number)[];
  readonly ys: readonly (string | number)[];
  /** By y, then by x. A null has no figure. */
  readonly cells: readonly (readonly (number | null)[])[];
  /** Likewise, any words to print in place of a figure. */
  readonly labels?: readonly (readonly (string | undefined)[])[];
  /** A `score` is red where the first side leads and blue where the second does, as at the table. */
  readonly scale: 'chance' | 'score' | 'linear';
  /** What the colours measure. */
  readonly legend: string;
}

const SWATCHES = 10;
/** The picture grows to label every row and column, up to this. */
const LONGEST_SIDE = 1_600;

export function heatMap(chart: HeatMap): string {
  const { xs, ys, cells, scale, legend } = chart;
  const rowLabels = ys.map((value) => shortened(String(value), 48));
  const left = 48 + widthOf(rowLabels);
  const across = Math.max(540, Math.min(LONGEST_SIDE, 36 * xs.length));
  const down = Math.max(240, Math.min(480, 36 * ys.length), Math.min(LONGEST_SIDE, 16 * ys.length));
  const xLabels = xLabelsOf(xs.map(String), across / xs.length);
  const box: Box = {
    left,
    right: left + across,
    top: topOf(chart),
    bottom: topOf(chart) + down,
    labelDepth: xLabels.depth,
  };
  const [width, height] = [(box.right - box.left) / xs.length, (box.bottom - box.top) / ys.length];
  const most =
    scale === 'linear' ? cells.flat().reduce((top: number, value) => Math.max(top, value ?? 0), 1) : 1;
  const share = scaleLinear([0, most], [0, 1]).nice();
  const colourOf = (part: number): string =>
    scale === 'score' ? interpolateRdBu(1 - part) : interpolateBlues(part);
  const isDark = (value: number): boolean =>
    scale === 'score' ? Math.abs(value - 0.5) > 0.32 : share(value) > 0.62;
  const worded = (value: number): string =>
    scale === 'chance'
      ? percentage(value, 0)
      : scale === 'score'
        ? value.toFixed(2)
        : `${Number(value.toPrecision(3))}`;

  const squares = cells.flatMap((values, row) =>
    values.flatMap((value, column) => {
      const [x, y] = [box.left + column * width, box.bottom - (row + 1) * height];
      const fill = value === null ? 'none' : colourOf(share(value));
      const words = chart.labels?.[row][column] ?? (value === null ? '–' : worded(value));
      const square = element(
        'rect',
        { x, y, width, height, fill },
        tooltip(`${xs[column]}, ${ys[row]}: ${words}`),
      );
      if (width < 6.5 * words.length + 2 || height < 15) return [square];
      const ink = value === null ? undefined : isDark(value) ? '#fff' : '#111';
      return [
        square,
        text(words, x + width / 2, y + height / 2 + 4, { ...CENTRED, fill: ink, 'font-size': 11 }),
      ];
    }),
  );
  const every = Math.ceil(LINE_HEIGHT / height);
  const side = rowLabels.flatMap((label, row) =>
    row % every === 0
      ? [text(label, box.left - 8, box.bottom - (row + 0.5) * height + 4, RIGHT_ALIGNED)]
      : [],
  );
  const key = Array.from({ length: SWATCHES + 1 }, (_, step) => {
    const y = box.top + 20 + 18 * (SWATCHES - step);
    const swatch = element('rect', {
      x: box.right + 20,
      y,
      width: 18,
      height: 18,
      fill: colourOf(step / SWATCHES),
    });
    return step % 5 === 0
      ? swatch + text(worded(share.invert(step / SWATCHES)), box.right + 44, y + 13)
      : swatch;
  });
  const name = shortened(legend, 24);
  return svgDocument(chart, box, box.right + 34 + Math.max(70, widthOf([name])), [
    ...squares,
    ...side,
    ...xLabels.draw((column) => box.left + (column + 0.5) * width, box.bottom),
    text(name, box.right + 20, box.top + 10),
    ...key,
  ]);
}

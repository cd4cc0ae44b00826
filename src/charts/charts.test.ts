import { expect, test } from 'vitest';
import { barChart, heatMap, lineChart } from './index.js';

const frame = { title: 'Tea & <b>cake</b>', xLabel: 'across', yLabel: 'up', scale: 'chance' } as const;
const lines = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ name: `line ${index}`, ys: [0.25, null, 0.999999] }));

test('a few lines share a plot, and each of many is drawn beside the first', () => {
  const drawn = (count: number, name: string) =>
    lineChart({ ...frame, xs: [1, 2, 3], series: lines(count) }).split(`<title>${name}, 1: 25.0%`).length - 1;
  expect([drawn(6, 'line 0'), drawn(6, 'line 5')]).toEqual([1, 1]);
  expect([drawn(9, 'line 0'), drawn(9, 'line 8')]).toEqual([8, 1]);
});

test('every chart keeps words as text, its caption whole, and a near certainty short of 100%', () => {
  const caption = `${'Solved within bounds. '.repeat(10)}The cap has not settled.`;
  for (const svg of [
    lineChart({ ...frame, caption, xs: ['a', 'b', 'c'], series: lines(1) }),
    barChart({
      ...frame,
      caption,
      bars: [
        { name: 'a', value: 0.999999 },
        { name: 'b', value: null },
      ],
    }),
    heatMap({ ...frame, caption, xs: [1, 2], ys: [1], cells: [[0.999999, null]], legend: 'wins' }),
  ]) {
    expect(svg).toContain('Tea &#38; &#60;b&#62;cake');
    expect(svg).toContain(caption);
    expect(svg).toMatch(/&#62;99(\.9)?%/);
    expect(svg).not.toMatch(/NaN|undefined/);
  }
});

test.each(['linear', 'log'])('a %s axis is labelled in plain numbers', (scale) => {
  const series = [{ name: 'rounds', ys: [3, 100] }];
  const svg = lineChart({ title: '', caption: '', xLabel: '', yLabel: '', xs: [1, 2], scale, series });
  expect(svg).toContain('>100<');
  expect(svg).not.toMatch(/\de\+\d/);
});

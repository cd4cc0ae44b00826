export interface Frame {
  readonly title: string;
  /** How the figures were got. */
  readonly caption?: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** For a page that gives the title and caption itself: no background, and the page's own text colour. */
  readonly bare?: boolean;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Escapes text for XML, with a space for each character that XML can't hold. */
function escaped(words: string): string {
  return words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `markup` goes in as it is. */
export function element(name: string, attributes: Attributes, markup: string = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) =>
        ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value ?? '')}"`,
    )
    .join('');
  return markup ? `<${name}${written}>${markup}</${name}>` : `<${name}${written}/>`;
}

export function text(words: string, x: number, y: number, attributes: Attributes = {}): string {
  return element('text', { x, y, ...attributes }, escaped(words) || ' ');
}

export function tooltip(words: string): string {
  return element('title', {}, escaped(words));
}

export function shortened(words: string, most: number): string {
  const characters = [...words];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : words;
}

/** A chance that is possible is never rounded to 0% or 100%. */
export function percentage(chance: number, places: number): string {
  const least = 10 ** -places;
  if (chance > 0 && 100 * chance < least / 2) return `<${least}%`;
  if (chance < 1 - 1e-12 && 100 * chance >= 100 - least / 2) return `>${100 - least}%`;
  return `${(100 * chance).toFixed(places)}%`;
}

/** Roughly how many pixels wide the longest of these is. */
export function widthOf(labels: readonly string[]): number {
  return 7 * labels.reduce((most, label) => Math.max(most, label.length), 0);
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** Extra room below, for labels that are turned upright. */
  readonly labelDepth?: number;
}

/** They stand out from a light background and a dark one alike. */
export const COLOURS = ['#3b7fc4', '#d9632b', '#1b9a74', '#b565b0', '#a8860b', '#7d8590'];

export const CENTRED: Attributes = { 'text-anchor': 'middle' };
export const RIGHT_ALIGNED: Attributes = { 'text-anchor': 'end' };

/** The top of the plot, below the title and caption if it has them. */
export function topOf({ bare }: Frame): number {
  return bare ? 12 : 62;
}

/**
 * The whole SVG: a title, a caption and axis labels round `marks`, which fill `box`. It has no styles or scripts, so it
 * passes a strict content security policy. Unless it is `bare`, it has a white background, to be legible on a dark page.
 */
export function svgDocument(
  { title, caption = '', xLabel, yLabel, bare }: Frame,
  box: Box,
  plotWidth: number,
  marks: readonly string[],
): string {
  // The caption says how far the figures can be trusted, so the picture widens rather than cut it.
  const width = bare ? plotWidth : Math.max(plotWidth, Math.ceil(28 + 6.4 * caption.length));
  const labelsEnd = box.bottom + (box.labelDepth ?? 0);
  const height = labelsEnd + 52;
  const middle = (box.top + box.bottom) / 2;
  const heading = [
    element('rect', { width, height, rx: 6, fill: '#fff' }),
    text(shortened(title, width / 10), 14, 26, { 'font-size': 16, 'font-weight': 'bold' }),
    text(caption, 14, 44, { opacity: 0.8 }),
  ];
  const parts = [
    tooltip(title),
    ...(bare ? [] : heading),
    text(shortened(xLabel, (box.right - box.left) / 6), (box.left + box.right) / 2, labelsEnd + 40, CENTRED),
    text(shortened(yLabel, (box.bottom - box.top) / 6), 0, 0, {
      ...CENTRED,
      transform: `translate(${bare ? 11 : 20} ${middle}) rotate(-90)`,
    }),
    ...marks,
  ];
  const attributes: Attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    ...(bare ? {} : { width, height, color: '#222' }),
    role: 'img',
    fill: 'currentColor',
    'font-family': 'system-ui, sans-serif',
    'font-size': bare ? 14 : 12,
  };
  return `${element('svg', attributes, `\n${parts.join('\n')}\n`)}\n`;
}

export function gridLine(x1: number, y1: number, x2: number, y2: number): string {
  return element('line', { x1, y1, x2, y2, stroke: 'currentColor', opacity: 0.15 });
}

/** The least room between lines of text. */
export const LINE_HEIGHT = 13;

export interface XLabels {
  /** How much more room it needs than one line. */
  readonly depth: number;
  draw(xOf: (index: number) => number, top: number): string[];
}

/**
 * Labels along the x axis, `spacing` apart. Those that won't fit side by side are turned upright.
 * Only when even those would touch are some left out.
 */
export function xLabelsOf(labels: readonly string[], spacing: number): XLabels {
  const short = labels.map((label) => shortened(label, 22));
  const turned = labels.length > 1 && widthOf(short) + 6 > spacing;
  const every = turned ? Math.ceil(LINE_HEIGHT / spacing) : 1;
  const one = (label: string, x: number, top: number): string =>
    turned
      ? text(label, 0, 0, {
          ...RIGHT_ALIGNED,
          'font-size': 12,
          transform: `translate(${(x + 4).toFixed(1)} ${top + 7}) rotate(-90)`,
        })
      : text(label, x, top + 18, CENTRED);
  return {
    depth: turned ? Math.max(0, widthOf(short) - 12) : 0,
    draw: (xOf, top) =>
      short.flatMap((label, index) => (index % every === 0 ? [one(label, xOf(index), top)] : [])),
  };
}

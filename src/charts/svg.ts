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

/** People's words stay words, and what XML can't hold is dropped. */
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

/** About the room that the longest of these takes. */
export function widthOf(labels: readonly string[]): number {
  return 7 * labels.reduce((most, label) => Math.max(most, label.length), 0);
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  /** More room below, for labels that are turned. */
  readonly foot?: number;
}

/** They stand out from a light ground and a dark one alike. */
export const COLOURS = ['#3b7fc4', '#d9632b', '#1b9a74', '#b565b0', '#a8860b', '#7d8590'];

export const CENTRED: Attributes = { 'text-anchor': 'middle' };
export const ENDING: Attributes = { 'text-anchor': 'end' };

/** Where the marks may begin. */
export function topOf({ bare }: Frame): number {
  return bare ? 12 : 62;
}

/**
 * The whole picture, round a plot that fills `box`. It has no styles or scripts, so it suits a strict page.
 * It brings its own white ground, so it reads the same on a dark one.
 */
export function picture(
  { title, caption = '', xLabel, yLabel, bare }: Frame,
  box: Box,
  plotWidth: number,
  marks: readonly string[],
): string {
  // The caption says how far the figures can be trusted, so the picture widens rather than cut it.
  const width = bare ? plotWidth : Math.max(plotWidth, Math.ceil(28 + 6.4 * caption.length));
  const floor = box.bottom + (box.foot ?? 0);
  const height = floor + 52;
  const middle = (box.top + box.bottom) / 2;
  const heading = [
    element('rect', { width, height, rx: 6, fill: '#fff' }),
    text(shortened(title, width / 10), 14, 26, { 'font-size': 16, 'font-weight': 'bold' }),
    text(caption, 14, 44, { opacity: 0.8 }),
  ];
  const parts = [
    tooltip(title),
    ...(bare ? [] : heading),
    text(shortened(xLabel, (box.right - box.left) / 6), (box.left + box.right) / 2, floor + 40, CENTRED),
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
export const LINE = 13;

export interface Foot {
  /** How much more room it needs than one line. */
  readonly depth: number;
  draw(xOf: (index: number) => number, top: number): string[];
}

/**
 * Labels along the foot of a plot, `spacing` apart. Those that won't fit side by side are turned upright.
 * Only when even those would touch are some left out.
 */
export function footOf(labels: readonly string[], spacing: number): Foot {
  const short = labels.map((label) => shortened(label, 22));
  const turned = labels.length > 1 && widthOf(short) + 6 > spacing;
  const every = turned ? Math.ceil(LINE / spacing) : 1;
  const one = (label: string, x: number, top: number): string =>
    turned
      ? text(label, 0, 0, {
          ...ENDING,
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

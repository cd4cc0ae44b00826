export interface Frame {
  readonly title: string;
  /** How the figures were got. */
  readonly caption?: string;
  readonly xLabel: string;
  readonly yLabel: string;
  /** For a page: no background, and the page's own text colour. */
  readonly bare?: boolean;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** People's words stay words, and what XML can't hold is dropped. */
export function escaped(words: string): string {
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

/** About the room that the longest of these takes. */
export function widthOf(labels: readonly string[]): number {
  return 7 * labels.reduce((most, label) => Math.max(most, label.length), 0);
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export const CENTRED: Attributes = { 'text-anchor': 'middle' };
export const ENDING: Attributes = { 'text-anchor': 'end' };

/** The whole picture, round a plot that fills `box`. It has no styles or scripts, so it suits a strict page. */
export function picture(
  { title, caption, xLabel, yLabel, bare }: Frame,
  box: Box,
  width: number,
  marks: readonly string[],
): string {
  const height = box.bottom + 52;
  const middle = (box.top + box.bottom) / 2;
  const parts = [
    tooltip(title),
    bare ? '' : element('rect', { width, height, fill: '#fff' }),
    text(shortened(title, width / 9), 14, 24, { 'font-size': 16, 'font-weight': 'bold' }),
    caption ? text(shortened(caption, width / 6.2), 14, 42, { opacity: 0.8 }) : '',
    text(shortened(xLabel, 70), (box.left + box.right) / 2, box.bottom + 40, CENTRED),
    text(shortened(yLabel, 50), 0, 0, { ...CENTRED, transform: `translate(20 ${middle}) rotate(-90)` }),
    ...marks,
  ];
  const attributes: Attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    ...(bare ? {} : { width, height, color: '#222' }),
    role: 'img',
    fill: 'currentColor',
    'font-family': 'system-ui, sans-serif',
    'font-size': 12,
  };
  return `${element('svg', attributes, `\n${parts.filter(Boolean).join('\n')}\n`)}\n`;
}

/** Labels along the foot of a plot: as many as there is room for. */
export function footLabels(labels: readonly string[], xOf: (index: number) => number, box: Box): string[] {
  const short = labels.map((label) => shortened(label, 22));
  const every = Math.ceil((labels.length * (widthOf(short) + 8)) / (box.right - box.left));
  return short.flatMap((label, index) =>
    index % every === 0 ? [text(label, xOf(index), box.bottom + 18, CENTRED)] : [],
  );
}

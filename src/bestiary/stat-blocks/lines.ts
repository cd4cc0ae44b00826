import { fieldNamed } from './labels.js';

/** One line without its markup. A tab or two spaces part the cells of a table. */
export interface Line {
  readonly text: string;
  /** Where it starts in `Page.text`. */
  readonly start: number;
  /** The level of a Markdown heading, or 0. */
  readonly heading: number;
  /** An item of a list, or a line in italics: neither is likely to be a title. */
  readonly isAside: boolean;
  /** A row of dashes or other symbols, which parts entries. */
  readonly isRule: boolean;
}

/** Tidied text, with the same lines as it came with. */
export interface Page {
  readonly text: string;
  readonly lines: readonly Line[];
}

/** One spelling of what PDFs and word processors vary: ligatures, fractions, quotes, spaces and invisible marks. */
export function plainCharacters(text: string): string {
  return text
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n')
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .replace(/[¹²³⁰-⁹]+(?![⁄/])/g, (footnote) => `†${footnote}`)
    .normalize('NFKC')
    .replace(/[⁄∕]/g, '/')
    .replace(/[‘’′]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑‒−]|(?<=\S)–|–(?=\d)/g, '-')
    .replace(/\u00ad(?=\n)/g, '-')
    .replace(/(?!\u200d)\p{Cf}|[^\P{Cc}\n\t]/gu, '');
}

const EMPHASIS = /(?<![\p{L}\d*\\])(\*{1,3}|_{1,3})(?=[^\s*_,;)])((?:\\\*|[^*_]){1,300}?\*?)\1(?!\*)/gu;
const BULLET = /^(?:[-*+] |[•▶►▪●◦‣·] ?)\s*/;

function withoutMarkup(line: string): string {
  if (!/[*_`<[\\&]/.test(line)) return line;
  return line
    .replace(/<\/?(?:b|i|em|strong|br|p|span|div|u)\b[^<>]{0,200}>|`/gi, '')
    .replaceAll('&nbsp;', ' ')
    .replace(/\[([^[\]]{1,200})\]\((?=[^()\s]{0,300}[#:.])[^()\s]{1,300}\)/g, '$1')
    .replace(EMPHASIS, '$2')
    .replace(/\\(?=[^\p{L}\d]|$)/gu, '');
}

/** Some books put the number first along a line of figures: "Armor 15, 5 Hit Dice, Morale 9". */
function labelFirst(line: string): string {
  if (!/(?:^|[:(] ?)(?:Armou?r|AC) \d/.test(line) || /\b(?:HD|Hit Di(?:ce|e)):? \d/.test(line)) return line;
  return line.replace(/(?<=[,;] )(\d{1,2}(?:[+-]\d)?) ?(HD|Hit Di(?:ce|e))(?=[,;.)]| \(|$)/, '$2 $1');
}

export function cellsOf(text: string): string[] {
  return text.split(text.includes('\t') ? '\t' : '  ').map((cell) => cell.trim());
}

type Draft = { -readonly [Key in keyof Line]: Line[Key] };

function lineOf(typed: string): Draft {
  const spaced = typed.replace(/ {3,}/g, '  ').trim();
  const unquoted = spaced.replace(/^[> ]+/, '');
  const heading = /^#{1,6}(?= (?!of |at))|^#{2,6}/i.exec(unquoted)?.[0].length ?? 0;
  const marked = heading ? unquoted.slice(heading).replace(/ #{1,6}$/, '') : unquoted.replace(BULLET, '');
  const text = labelFirst(withoutMarkup(marked.trim()))
    .replace(/^\||\|$/g, '')
    .replace(/ {0,2}\| {0,2}|(?<=[\p{L}:]) ?(?:\. ?){4,}(?=[-\d\p{L}])/gu, '\t')
    .trim();
  const isBare = !/[\p{L}\d?]/u.test(text);
  return {
    text: isBare && text.length > 1 ? '' : text,
    start: 0,
    heading,
    isAside: BULLET.test(unquoted) || /^[*_][^*_]+[*_]$/.test(unquoted),
    isRule: isBare && text.length > 1 && !typed.includes('|'),
  };
}

/** A table with a creature in each row is spelt out, so that its rows read like any other stat block. */
function spellOutTables(lines: readonly Draft[]): void {
  let headings: string[] = [];
  let rows = 0;
  for (const line of lines) {
    const cells = cellsOf(line.text);
    const keys = cells.length > 2 ? cells.map(fieldNamed) : [];
    if (keys.includes('armour') && keys.includes('hitDice') && !cells.some((cell) => /^-?\d/.test(cell))) {
      [headings, rows, line.text] = [cells, 0, ''];
      if (keys[0] === undefined) headings[0] = 'Name';
    } else if (headings.length > 0 && cells.length > 2) {
      // The corner above the names may be empty.
      const labels =
        cells.length === headings.length + 1 && headings[0] !== 'Name' ? ['Name', ...headings] : headings;
      line.text = cells
        .flatMap((cell, index) => {
          const label = labels[index] ?? '';
          return cell ? [fieldNamed(label) ? `${label}: ${cell}` : `Special: ${label} ${cell}`] : [];
        })
        .join('; ');
      rows++;
    } else if (line.text || rows > 0) headings = [];
  }
}

export function pageOf(typed: string): Page {
  const lines = plainCharacters(typed).split('\n').map(lineOf);
  spellOutTables(lines);
  let start = 0;
  for (const line of lines) {
    line.start = start;
    start += line.text.length + 1;
  }
  return { text: lines.map(({ text }) => text).join('\n'), lines };
}

/** The index of the line that holds an offset. */
export function lineAt({ lines }: Page, offset: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (lines[middle].start <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function isPageNumber(text: string): boolean {
  return /^(?:page |- ?)?\d{1,3}(?: ?-| of \d+)?$/i.test(text);
}

/** Lines that were wrapped, as one. */
export function unwrapped(text: string): string {
  return text
    .replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, '')
    .replace(/(?<=[-/])\n/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

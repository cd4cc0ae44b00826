import { capitalised } from '../../core/words.js';
import type { Block } from './blocks.js';
import { cellsOf, isPageNumber, type Line, lineAt, type Page, unwrapped } from './lines.js';

// Finds what a stat block is called, in the text before it.

export interface Heading {
  /** Empty if nothing names it. */
  readonly name: string;
  /** The names over its columns, if it has several and they can be told apart. */
  readonly variants: readonly string[];
  /** Where its entry starts. */
  readonly start: number;
  /** The offsets of any prose between its name and its figures. */
  readonly prose: readonly [number, number];
  /** The level of its Markdown heading, or 0. */
  readonly level: number;
}

const LONGEST_TITLE = 80;
const COUNT = '\\d+(?:[d-]\\d+)?|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|some|several';
const SMALL_WORD = new RegExp(
  `^(?:${COUNT}|the|is|are|by|and|or|of|with|to|in|on|at|as|his|her|its|their|these|this|that|has|have)$`,
  'i',
);
const LEADING_COUNT = /^(?:\d+[.)] |\d+(?:[d-]\d+)? (?:[x×] )?(?!HD|head))/i;
const SUBHEADING =
  /^(?:stats|statistics|stat block|(?:game|combat) stat\w+|combat|description|stat\tvalue)$/i;

function isTitle({ lines }: Page, index: number, isNext: boolean): boolean {
  const { text, heading, isAside } = lines[index];
  if (!/\p{L}/u.test(text) || isPageNumber(text) || SUBHEADING.test(text)) return false;
  if (heading) return true;
  const words = text
    .replace(/\(.*\)/, '')
    .trim()
    .split(/\s+/);
  if (text.length > LONGEST_TITLE || words.length > 7 || /[.,;!?]["')]?$|: ./.test(text)) return false;
  const above = lines[index - 1];
  if (isAside && (!isNext || above?.heading || (above?.text === '' && lines[index - 2]?.heading)))
    return false;
  if (isNext) return !/^\p{Ll}/u.test(text) || !above?.text || /[.\d]$/.test(above.text);
  const isWrapped = /^\p{Ll}/u.test(text) || /^\p{Ll}/u.test(lines[index + 1].text);
  return !isWrapped && !SMALL_WORD.test(words[words.length - 1]) && words.length < 6;
}

/** The nearest title above a line, looking no higher than `top`. */
function titleAbove(page: Page, below: number, top: number): number {
  let isNext = true;
  for (let index = below - 1; index >= top; index--) {
    if (page.lines[index].text === '') continue;
    if (isTitle(page, index, isNext)) return index;
    isNext = false;
  }
  return -1;
}

/** The name at the end of some running text: "Toll Guards" from "The bridge is held by two Toll Guards". */
function nameEnding(lead: string): { name: string; isWhole: boolean } {
  const sentence = lead.split(/(?<!\b(?:St|Mr|Dr|Lt|Sgt|Capt))[.!?] |[;:] /).at(-1) ?? '';
  const words = sentence.replace(LEADING_COUNT, '').split(' ');
  const small = words.filter(
    (word) => SMALL_WORD.test(word) && !/^(?:of|the|The|at|in|on|and|\d+)$/.test(word),
  );
  const isProse =
    words.length > 7 ||
    small.length > 0 ||
    /(?:^| )\p{Ll}+(?<!\b(?:of|in|on|at)) (?:the|\d+) /u.test(sentence);
  if (!isProse) return { name: words.join(' '), isWhole: sentence === lead };
  const isCapital = /^\p{Lu}/u.test(words[words.length - 1]);
  const stop = words.findLastIndex(
    (word) => SMALL_WORD.test(word) || word.endsWith(',') || (isCapital && !/^\p{Lu}/u.test(word)),
  );
  const kept = words.slice(stop + 1);
  return { name: kept.length > 4 ? '' : capitalised(kept.join(' ')), isWhole: false };
}

/** The name that stands before a block on its own line, or on the line that was wrapped just before it. */
function leadingName(page: Page, { start }: Block, from: number): Heading | null {
  const index = lineAt(page, start);
  const [line, above] = [page.lines[index], page.lines[index - 1]];
  const ownLine = page.text.slice(Math.max(line.start, from, start - 300), start);
  const isUnderProse =
    above?.text.length > 40 && / \p{Ll}+(?: [\p{L}\d]+){0,3} ?[,:(]?$/u.test(above.text.slice(-60));
  const isWrapped = isUnderProse && !above.heading && /^$|^\p{Ll}|\($/u.test(ownLine);
  if (ownLine === '' && !(isWrapped && /[:(]$/.test(above.text))) return null;
  const leadStart = Math.max(from, start - 300, isWrapped ? above.start : line.start);
  const lead = unwrapped(page.text.slice(leadStart, start))
    .replace(/^[\s.,;)\]]+|[\s:([,.–—-]+$/g, '')
    .replace(/ \((?:[x×] ?)?\d+(?:[d-]\d+)?\)$/, '');
  if (!/\p{L}/u.test(lead)) return null;
  const { name, isWhole } = nameEnding(lead);
  const entry = isWhole ? leadStart : Math.max(from, line.start);
  return { name, variants: [], start: entry, prose: [entry, isWhole ? entry : start], level: line.heading };
}

/** The names over the columns, which may have the creature's own name in the corner. */
function columnHeads(line: Line, count: number, hasTitle: boolean): string[] | null {
  const cells = cellsOf(line.text).filter(Boolean);
  if (cells.length === count || cells.length === count + 1) return cells;
  const words = line.text.split(' ');
  return hasTitle && words.length === count ? words : null;
}

function nearestText({ lines }: Page, below: number, top: number): number {
  let index = below - 1;
  while (index >= top && lines[index].text === '') index--;
  return index >= top ? index : -1;
}

function titled(page: Page, title: number, end: number): Heading {
  if (title < 0) return { name: '', variants: [], start: end, prose: [end, end], level: 0 };
  const { text, start, heading } = page.lines[title];
  const name = text.replace(/:$/, '').replace(/^\d+[.)] /, '');
  return { name, variants: [], start, prose: [start + text.length, end], level: heading };
}

/** `from` is where the block before it ends, and `count` is the number of its columns. */
export function headingOf(page: Page, block: Block, from: number, count: number): Heading {
  const index = lineAt(page, block.start);
  const top = from === 0 ? 0 : lineAt(page, from) + 1;
  const field = block.fields.find(({ key }) => key === 'name');
  if (field) {
    const names = cellsOf(field.value.trim());
    const heading = titled(page, -1, block.start);
    return count > 1 && names.length === count
      ? { ...heading, variants: names }
      : { ...heading, name: unwrapped(field.value).replace(/[;,]$/, '') };
  }

  const leading = leadingName(page, block, from);
  if (leading) {
    // Some books give the name twice: as a title over the prose, and again before the figures.
    const title = titled(page, titleAbove(page, index, top), leading.start);
    return title.name && title.name.toLowerCase() === leading.name.toLowerCase()
      ? { ...title, name: leading.name }
      : leading;
  }

  const over = count > 1 ? nearestText(page, index, top) : -1;
  const title = over < 0 ? -1 : titleAbove(page, over, top);
  const isUnderTitle = title >= 0 && title === nearestText(page, over, top);
  const heads =
    over < 0 || page.lines[over].heading ? null : columnHeads(page.lines[over], count, isUnderTitle);
  if (heads) {
    const heading = titled(page, title, page.lines[over].start);
    return {
      ...heading,
      name: heading.name || (heads.length > count ? heads[0] : ''),
      variants: heads.slice(-count),
    };
  }
  const nearest = isUnderTitle && !page.lines[over].heading ? title : titleAbove(page, index, top);
  return titled(page, nearest, page.lines[index].start);
}

import { agreeing, type Line } from '../core/words.js';
import { type Titled, titleOf } from '../scenario/title.js';
import type { LogEntry } from './log.js';

/** Keeps people's words from being read as Markdown, HTML, links or mentions. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/[\\`*_{}[\]()<>#|~!&@$]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/^[ \t]+/gm, '')
    .replace(/^(\d*)([-.+=])/gm, '$1\\$2');
}

/** One entry as plain lines. A line break in a narration is indented, so that it can't pass for the rules' own words. */
export function entryAsText({ event, lines, undone }: LogEntry): string[] {
  const mark = undone ? '[undone] ' : '';
  if (event.type === 'round')
    return lines.flatMap(({ text, detail }) => ['', mark + [text, ...detail].join(': ')]);
  return lines.flatMap(({ text, detail }) => [
    `  ${mark}${text.replaceAll('\n', '\n    | ')}`,
    ...detail.map((working) => `      ${working.replaceAll('\n', '\n      | ')}`),
  ]);
}

export function storyAsText(conflict: Titled, log: readonly LogEntry[]): string {
  const stakes = conflict.sides.flatMap(({ name, stakes }) =>
    stakes ? [`If ${agreeing(name, 'win')}: ${stakes.replaceAll('\n', '\n  | ')}`] : [],
  );
  return `${[titleOf(conflict), ...stakes, ...log.flatMap(entryAsText)].join('\n')}\n`;
}

function inOneItem(text: string): string {
  return escapeMarkdown(text).replace(/\n+/g, '  \n  ');
}

function lineAsMarkdown({ text, detail }: Line, { event, undone }: LogEntry): string {
  const working = detail.map(inOneItem).join(' ');
  const struck = (words: string): string => (undone ? `~~${words}~~` : words);
  if (event.type === 'round') return `\n## ${struck(text)}\n${working && `\n${struck(working)}\n`}`;
  const said = event.type === 'end' ? `**${inOneItem(text)}**` : inOneItem(text);
  return `- ${struck(working ? `${said} *${working}*` : said)}`;
}

export function entryAsMarkdown(entry: LogEntry): string {
  return entry.lines.map((each) => `${lineAsMarkdown(each, entry)}\n`).join('');
}

export function storyAsMarkdown(conflict: Titled, log: readonly LogEntry[]): string {
  const stakes = conflict.sides.flatMap(({ name, stakes }) =>
    stakes ? [`- If ${inOneItem(agreeing(name, 'win'))}: ${inOneItem(stakes)}`] : [],
  );
  const opening = [`# ${inOneItem(titleOf(conflict))}`, ...(stakes.length > 0 ? ['', ...stakes] : [])];
  return `${opening.join('\n')}\n${log.map(entryAsMarkdown).join('')}`;
}

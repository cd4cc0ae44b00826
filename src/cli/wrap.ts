import stringWidth from 'fast-string-width';
import { columns } from './layout.js';

/** Breaks a line between words to fit the terminal, and indents what runs over. A pipe gets it whole. */
export function wrapped(line: string, indent: number = line.search(/\S|$/) + 2): string {
  const width = process.stdout.columns;
  if (!width || indent > width / 2 || stringWidth(line) <= width) return line;
  const lines = [''];
  for (const word of line.split(/(?<=\S)(?= )/)) {
    const last = lines.length - 1;
    if (lines[last] === '' || stringWidth(lines[last] + word) <= width) lines[last] += word;
    else lines.push(' '.repeat(indent) + word.trimStart());
  }
  return lines.join('\n');
}

/** Rows in columns, the last of which is prose that wraps under itself. */
export function withProse(rows: readonly (readonly string[])[], align: string): string[] {
  const heads = columns(
    rows.map((row) => [...row.slice(0, -1), '|']),
    `${align}l`,
  ).map((head) => head.slice(0, -1));
  return rows.map((row, index) => wrapped((heads[index] + row.at(-1)).trimEnd(), stringWidth(heads[index])));
}

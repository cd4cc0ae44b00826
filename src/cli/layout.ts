import stringWidth from 'fast-string-width';

/** Most text is ASCII and bars, and the general measure takes long to warm up. */
function widthOf(text: string): number {
  return /^[ -~’–−█-▏]*$/.test(text) ? text.length : stringWidth(text);
}

/** Rows in columns, indented. `align` has an `l` or an `r` for each column, and its last letter serves for the rest. */
export function columns(rows: readonly (readonly string[])[], align: string): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    });
  }
  const padded = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - widthOf(cell));
    return (align[column] ?? align.at(-1)) === 'r' ? gap + cell : cell + gap;
  };
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

/** A bar for a share from 0 to 1, drawn in eighths of a character. */
export function bar(share: number, width: number = 24): string {
  const eighths = Math.round(share * width * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'][eighths % 8];
}

/** Blocks of lines, with a blank line between those that have any. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string {
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

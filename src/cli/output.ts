import type { Odds, OnProgress } from '../shared-analysis/report.js';

/** Text with nothing in it that a terminal would obey. */
export function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

let progressShown = false;

export function clearProgress(): void {
  if (progressShown) process.stderr.write('\r\x1b[K');
  progressShown = false;
}

export function print(text: string): void {
  clearProgress();
  process.stdout.write(plain(text.endsWith('\n') ? text : `${text}\n`));
}

export function printJson(document: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

/** For what isn't the result: warnings, and where a file went. */
export function printAside(text: string): void {
  clearProgress();
  process.stderr.write(`${plain(text)}\n`);
}

const noted = new Set<string>();

/** For a note that a sweep would otherwise repeat in every row. */
export function noteOnce(text: string): void {
  if (!noted.has(text)) printAside(`note: ${text}`);
  noted.add(text);
}

export function warnIfUnsettled({ notes }: Pick<Odds, 'notes'>): void {
  for (const { code, text } of notes) if (code === 'cap-unsettled') printAside(`warning: ${text}`);
}

export function printError(message: string): void {
  printAside(`error: ${message}`);
}

/** One line on standard error, redrawn in place. Quick work, and a pipe, see none. */
export function progressLine(): OnProgress {
  let due = Date.now() + 400;
  return ({ stage, done, total }): void => {
    if (!process.stderr.isTTY || Date.now() < due) return;
    due = Date.now() + 100;
    const count = total ? `${Math.floor((100 * done) / total)}%` : done.toLocaleString('en');
    process.stderr.write(`\r\x1b[K${`${plain(stage)}… ${count}`.slice(0, process.stderr.columns - 1)}`);
    progressShown = true;
  };
}

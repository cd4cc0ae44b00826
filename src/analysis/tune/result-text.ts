import { counted, grouped, listed } from '../../core/words.js';
import type { Answer } from './answer.js';
import type { TuneResult } from './tune.js';

function holdsAlready({ answers }: TuneResult): boolean {
  return answers[0]?.changes.length === 0;
}

export function describeFound(result: TuneResult): string {
  const { answers, complete } = result;
  if (holdsAlready(result)) return 'The goals hold already.';
  if (answers.length === 1) return 'One answer.';
  if (answers.length > 1) return `${answers.length} answers, the simplest first.`;
  return complete ? 'No candidate meets every goal.' : 'No answer was found.';
}

/** Whether the search was complete, and if not, why. */
export function describeExtent(result: TuneResult): string {
  const { size, tried, complete, notes } = result;
  if (holdsAlready(result)) return '';
  if (!complete) return ['The search is not complete.', ...notes.map(({ text }) => text)].join(' ');
  const rest = tried < size ? ' The rest could only add to these answers, or rank below them.' : '';
  return `The search is complete: it tried ${grouped(tried)} of ${grouped(size)} candidates.${rest}`;
}

/** The heading above the nearest candidate, which names the goals that it misses. */
export function describeMisses({ misses }: Answer): string {
  const missed =
    misses.length > 3 ? counted(misses.length, 'goal') : listed(misses.map((goal) => `“${goal}”`));
  return `The nearest, which misses ${missed}:`;
}

import type { Attempt } from '../../analysis/sweep.js';
import { TiltyardError } from '../../core/errors.js';
import { counted, listed } from '../../core/words.js';
import { TIGHT } from '../../figures/report.js';
import { chanceIn, describeParties, meanRounds, scoreIn } from '../../figures/wording.js';
import { printAside } from '../output.js';

// What `sweep` and `compare` say of each of their scenarios.

export type Measure = 'score' | 'first' | 'second' | 'draw' | 'stalemate' | 'rounds';

export const MEASURES: Readonly<Record<Measure, { label: string; scale: 'score' | 'chance' | 'linear' }>> = {
  score: { label: 'score', scale: 'score' },
  first: { label: 'first side wins', scale: 'chance' },
  second: { label: 'second side wins', scale: 'chance' },
  draw: { label: 'draw', scale: 'chance' },
  stalemate: { label: 'stalemate', scale: 'chance' },
  rounds: { label: 'mean rounds', scale: 'linear' },
};

export const HEADINGS: readonly string[] = [...Object.keys(MEASURES), 'method'];

export function figureOf(attempt: Attempt, measure: Measure): number | null {
  return attempt.method === null ? null : attempt[measure];
}

/** `places` are those of a percentage, and a score has two more. */
export function cellOf(attempt: Attempt, measure: Measure, places?: number): string {
  const figure = figureOf(attempt, measure);
  if (attempt.method === null || figure === null) return '–';
  if (measure === 'rounds') return meanRounds(figure);
  return measure === 'score' ? scoreIn(attempt, 2 + (places ?? 2)) : chanceIn(attempt, figure, places ?? 1);
}

/** The words for a figure in a chart, if they are not just its number's. */
export function labelOf(attempt: Attempt, measure: Measure, places: number): string | undefined {
  return attempt.method === 'simulated' ? cellOf(attempt, measure, places) : undefined;
}

/** A line under a table, if its figures assume anything of a party. */
export function partyLines(attempts: readonly Attempt[]): string[] {
  return [describeParties(attempts)].filter(Boolean);
}

export function methodOf(attempt: Attempt): string {
  if (attempt.method === null) return 'too large';
  const { method, bounds, capSettled, workingCap } = attempt;
  const width = bounds ? bounds[1] - bounds[0] : 0;
  return `${method}${width > TIGHT ? `, width ${width.toPrecision(2)}` : ''}${capSettled === false ? `, unsettled at cap ${workingCap}` : ''}`;
}

export function cellsOf(attempt: Attempt): string[] {
  return [
    ...(Object.keys(MEASURES) as Measure[]).map((measure) => cellOf(attempt, measure)),
    methodOf(attempt),
  ];
}

/** A row for each. There is a column of what they assume only if one has a party. */
export function csvFieldsOf(attempts: readonly Attempt[]): object[] {
  const parties = describeParties(attempts) !== '';
  return attempts.map((attempt) => ({
    ...fieldsOf(attempt),
    ...(parties && { assumes: describeParties([attempt]) }),
  }));
}

function fieldsOf(attempt: Attempt): object {
  const odds = attempt.method === null ? null : attempt;
  return {
    method: attempt.method ?? 'refused',
    ...Object.fromEntries(
      (Object.keys(MEASURES) as Measure[]).map((measure) => [measure, figureOf(attempt, measure)]),
    ),
    low: odds?.bounds?.[0],
    high: odds?.bounds?.[1],
    workingCap: odds?.workingCap,
    capSettled: odds?.capSettled,
  };
}

/** "12 exact, and 3 simulated", for a chart that can't mark each point. */
export function methodsOf(attempts: readonly Attempt[]): string {
  const words = attempts.map((attempt) => {
    if (attempt.method === null) return 'too large to solve';
    const wide = attempt.method === 'solved' && methodOf(attempt).includes('width');
    const method =
      attempt.method === 'solved' ? (wide ? 'solved within wide bounds' : 'solved to 1e-6') : attempt.method;
    return attempt.capSettled === false ? `${method} at an unsettled cap` : method;
  });
  const kinds = [...new Set(words)];
  const counts = kinds.map((kind) => `${words.filter((word) => word === kind).length} ${kind}`);
  const methods = kinds.length === 1 ? `Every figure is ${kinds[0]}.` : `Figures: ${listed(counts)}.`;
  return [methods, ...partyLines(attempts)].join(' ');
}

/** Fails if there are no figures at all, and otherwise warns of those that are missing or unsettled. */
export function checkAttempts(attempts: readonly Attempt[]): void {
  const refusals = attempts.flatMap((attempt) => (attempt.method === null ? [attempt.refused] : []));
  if (refusals.length === attempts.length) throw new TiltyardError('too-large', refusals[0]);
  if (refusals.length > 0)
    printAside(`warning: no figures for ${counted(refusals.length, 'scenario')}. ${refusals[0]}`);
  const unsettled = attempts.filter(
    (attempt) => attempt.method !== null && attempt.capSettled === false,
  ).length;
  if (unsettled > 0)
    printAside(`warning: the working cap has not settled for ${counted(unsettled, 'scenario')}.`);
}

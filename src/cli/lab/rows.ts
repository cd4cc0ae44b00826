import type { Attempt } from '../../analysis/sweep.js';
import { TiltyardError } from '../../core/errors.js';
import { counted, listed } from '../../core/words.js';
import { TIGHT } from '../../figures/report.js';
import { chanceIn, describeParties, meanRounds, scoreIn } from '../../figures/wording.js';
import { columns, paragraphs } from '../layout.js';
import { printAside } from '../output.js';
import { asCsv } from './formats.js';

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

const ALL_MEASURES = Object.keys(MEASURES) as Measure[];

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
function partyLines(attempts: readonly Attempt[]): string[] {
  return [describeParties(attempts)].filter(Boolean);
}

export function methodOf(attempt: Attempt): string {
  if (attempt.method === null) return 'too large';
  const { method, bounds, capSettled, workingCap } = attempt;
  const width = bounds ? bounds[1] - bounds[0] : 0;
  return `${method}${width > TIGHT ? `, width ${width.toPrecision(2)}` : ''}${capSettled === false ? `, unsettled at cap ${workingCap}` : ''}`;
}

/** A row for each, under a first column of `names`, which are aligned to the left or the right. */
export function attemptsAsTable(
  attempts: readonly Attempt[],
  heading: string,
  names: readonly string[],
  align: 'l' | 'r',
): string {
  const rows = attempts.map((attempt, index) => [
    names[index],
    ...ALL_MEASURES.map((measure) => cellOf(attempt, measure)),
    methodOf(attempt),
  ]);
  return paragraphs(
    columns([[heading, ...ALL_MEASURES, 'method'], ...rows], `${align}rrrrrrl`),
    partyLines(attempts),
  );
}

/** A row for each, which starts with its `keys`. There is a column of what they assume only if one has a party. */
export function attemptsAsCsv(attempts: readonly Attempt[], keys: readonly object[]): string {
  const parties = describeParties(attempts) !== '';
  const rows = attempts.map((attempt, index) => {
    const odds = attempt.method === null ? null : attempt;
    return {
      ...keys[index],
      method: attempt.method ?? 'refused',
      ...Object.fromEntries(ALL_MEASURES.map((measure) => [measure, figureOf(attempt, measure)])),
      low: odds?.bounds?.[0],
      high: odds?.bounds?.[1],
      workingCap: odds?.workingCap,
      capSettled: odds?.capSettled,
      ...(parties && { assumes: describeParties([attempt]) }),
    };
  });
  return asCsv(rows);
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

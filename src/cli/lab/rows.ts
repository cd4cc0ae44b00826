import {
  cellOf,
  figureOf,
  HEADLINES,
  hasLosses,
  lossColumns,
  lossesShown,
  type Measure,
  measureLabel,
} from '../../analysis/measures.js';
import type { Attempt } from '../../analysis/sweep.js';
import { TiltyardError } from '../../core/errors.js';
import { SIDES } from '../../core/step.js';
import { counted, listed } from '../../core/words.js';
import { TIGHT } from '../../shared-analysis/report.js';
import { ABOUT_LOSSES, describeParties } from '../../shared-analysis/wording.js';
import { columns, paragraphs } from '../layout.js';
import { printAside } from '../output.js';
import { asCsv } from './formats.js';

// What `sweep` and `compare` say of each of their scenarios.

/** A line under a table, if its figures assume anything of a party. */
function partyLines(attempts: readonly Attempt[]): string[] {
  return [describeParties(attempts)].filter(Boolean);
}

export function methodOf(attempt: Attempt): string {
  if (attempt.method === null) return attempt.empty ? 'no fight' : 'too large';
  const { method, bounds, capSettled, workingCap } = attempt;
  const width = bounds ? bounds[1] - bounds[0] : 0;
  return `${method}${width > TIGHT ? `, width ${width.toPrecision(2)}` : ''}${capSettled === false ? `, unsettled at cap ${workingCap}` : ''}`;
}

/** Two rows over columns of losses: whose they are, and what. */
export function lossHeadings(
  corner: string,
  measures: readonly Measure[],
  sideNames?: readonly string[],
): string[][] {
  const labels = measures.map((measure) => measureLabel(measure, sideNames).split(/: (?=[^:]*$)/));
  return [
    ['', ...labels.map(([side]) => side)],
    [corner, ...labels.map(([, what]) => what)],
  ];
}

/** Refuses to show losses where there are none. */
export function checkMeasure(attempts: readonly Attempt[], measure: Measure): void {
  if (measure.startsWith('sides.') && !hasLosses(attempts))
    throw new TiltyardError(
      'bad-input',
      `--show ${measure} is a figure of a skirmish, and there is none here.`,
    );
}

/** A row for each, under a first column of `names`, which are aligned to the left or the right. */
export function attemptsAsTable(
  attempts: readonly Attempt[],
  heading: string,
  names: readonly string[],
  align: 'l' | 'r',
  sideNames?: readonly string[],
): string {
  const losses = SIDES.flatMap((side) => lossesShown(attempts, side));
  const costs = attempts.map((attempt, index) => [
    names[index],
    ...losses.map((measure) => cellOf(attempt, measure)),
  ]);
  const rows = attempts.map((attempt, index) => [
    names[index],
    ...HEADLINES.map((measure) => cellOf(attempt, measure)),
    methodOf(attempt),
  ]);
  return paragraphs(
    columns([[heading, ...HEADLINES, 'method'], ...rows], `${align}rrrrrrl`),
    losses.length > 0
      ? [
          `What it costs. ${ABOUT_LOSSES}`,
          ...columns([...lossHeadings(heading, losses, sideNames), ...costs], `${align}r`),
        ]
      : [],
    partyLines(attempts),
  );
}

/** A row for each, which starts with its `keys`. There is a column of what they assume only if one has a party. */
export function attemptsAsCsv(attempts: readonly Attempt[], keys: readonly object[]): string {
  const losses = hasLosses(attempts);
  const parties = describeParties(attempts) !== '';
  const rows = attempts.map((attempt, index) => {
    const odds = attempt.method === null ? null : attempt;
    return {
      ...keys[index],
      method: attempt.method ?? 'refused',
      ...Object.fromEntries(HEADLINES.map((measure) => [measure, figureOf(attempt, measure)])),
      low: odds?.bounds?.[0],
      high: odds?.bounds?.[1],
      workingCap: odds?.workingCap,
      capSettled: odds?.capSettled,
      ...(parties && { assumes: describeParties([attempt]) }),
      ...(losses && lossColumns(attempt)),
    };
  });
  return asCsv(rows);
}

/** "12 exact, and 3 simulated", for a chart that can't mark each point. */
export function methodsOf(attempts: readonly Attempt[]): string {
  const words = attempts.map((attempt) => {
    if (attempt.method === null) return attempt.empty ? 'with nobody on a side' : 'too large to solve';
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

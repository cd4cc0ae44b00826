import { SIDES, type Side } from '../core/step.js';
import type { Losses, Odds } from '../shared-analysis/report.js';
import { chanceIn, LOSS_LABELS, lossIn, meanRounds, scoreIn } from '../shared-analysis/wording.js';

// The figures that a table or a chart of many odds can show. Each is named by its path in the odds.

export const HEADLINES = ['score', 'first', 'second', 'draw', 'stalemate', 'rounds'] as const;
type Headline = (typeof HEADLINES)[number];
export type LossMeasure = `sides.${Side}.${keyof Losses}`;
export type Measure = Headline | LossMeasure;

const LOSS_KEYS = Object.keys(LOSS_LABELS) as (keyof Losses)[];
export const LOSS_MEASURES: readonly LossMeasure[] = SIDES.flatMap((side) =>
  LOSS_KEYS.map((key) => `sides.${side}.${key}` as const),
);

const HEADLINE_LABELS: Readonly<Record<Headline, string>> = {
  score: 'score',
  first: 'first side wins',
  second: 'second side wins',
  draw: 'draw',
  stalemate: 'stalemate',
  rounds: 'mean rounds',
};

/** Odds, or the lack of them. */
type Figures = Odds | { readonly method: null };

function isHeadline(measure: Measure): measure is Headline {
  return Object.hasOwn(HEADLINE_LABELS, measure);
}

function partsOf(measure: LossMeasure): [Side, keyof Losses] {
  const [, side, key] = measure.split('.');
  return [Number(side) as Side, key as keyof Losses];
}

/** "mean rounds", or "The mob: someone dies". */
export function measureLabel(
  measure: Measure,
  names: readonly string[] = ['first side', 'second side'],
): string {
  if (isHeadline(measure)) return HEADLINE_LABELS[measure];
  const [side, key] = partsOf(measure);
  return `${names[side]}: ${LOSS_LABELS[key].toLowerCase()}`;
}

export function scaleOf(measure: Measure): 'score' | 'chance' | 'linear' {
  return measure === 'score' ? 'score' : /rounds|meanOut/.test(measure) ? 'linear' : 'chance';
}

export function figureOf(figures: Figures, measure: Measure): number | null {
  if (figures.method === null) return null;
  if (isHeadline(measure)) return figures[measure];
  const [side, key] = partsOf(measure);
  return figures.sides?.[side][key] ?? null;
}

/** `places` are those of a percentage, and a score has two more. */
export function cellOf(figures: Figures, measure: Measure, places?: number): string {
  const figure = figureOf(figures, measure);
  if (figures.method === null || figure === null) return '–';
  if (measure === 'rounds') return meanRounds(figure);
  if (measure === 'score') return scoreIn(figures, 2 + (places ?? 2));
  if (isHeadline(measure) || !figures.sides) return chanceIn(figures, figure, places ?? 1);
  const [side, key] = partsOf(measure);
  return lossIn(figures, figures.sides[side], key, places ?? 1);
}

/** The words for a figure in a chart, if they are not just its number's. */
export function labelOf(figures: Figures, measure: Measure, places: number): string | undefined {
  return figures.method === 'simulated' ? cellOf(figures, measure, places) : undefined;
}

export function hasLosses(all: readonly Figures[]): boolean {
  return all.some((figures) => figures.method !== null && figures.sides);
}

/** What is shown beside victory for a side: falling, dying and, if it ever does, fleeing. */
export function lossesShown(all: readonly Figures[], side: Side): LossMeasure[] {
  if (!hasLosses(all)) return [];
  const flees = all.some((figures) => figureOf(figures, `sides.${side}.fled`));
  return [`sides.${side}.anyOut`, `sides.${side}.anyDead`, ...(flees ? [`sides.${side}.fled` as const] : [])];
}

/** What a chart draws along with a measure of victory: the losses of the side that it is about. */
export function drawnWith(all: readonly Figures[], measure: Measure): LossMeasure[] {
  return ['score', 'first', 'second'].includes(measure) ? lossesShown(all, measure === 'second' ? 1 : 0) : [];
}

/** The columns that a skirmish adds to a CSV. */
export function lossColumns(figures: Figures): Record<string, number | null> {
  return Object.fromEntries(LOSS_MEASURES.map((measure) => [measure, figureOf(figures, measure)]));
}

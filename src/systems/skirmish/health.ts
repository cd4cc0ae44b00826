import type { SkirmishRules } from './options.js';
import type { Sheet } from './setup.js';

type Track = Pick<SkirmishRules, 'health'>;

/** The injuries that put a fighter out. One more is death. */
export function enduranceOf({ health }: Track, sheet: Pick<Sheet, 'endurance'> = {}): number {
  return sheet.endurance ?? health.length - 1;
}

/** The place on the track, from 0. Only a fighter who is out is on the last step, and the dead are one past it. */
export function healthStep({ health }: Track, endurance: number, injuries: number): number {
  const last = health.length - 1;
  if (injuries >= endurance) return injuries > endurance ? last + 1 : last;
  return Math.min(last - 1, Math.ceil((injuries * last) / endurance));
}

export function stepName({ health }: Track, step: number): string {
  return health[step] ?? 'dead';
}

/** The word for so many injuries on a fighter with this sheet. */
export function healthName(rules: Track, sheet: Pick<Sheet, 'endurance'>, injuries: number): string {
  return stepName(rules, healthStep(rules, enduranceOf(rules, sheet), injuries));
}

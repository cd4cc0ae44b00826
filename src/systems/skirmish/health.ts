import { spaced } from '../../core/words.js';
import type { SkirmishRules } from './options.js';
import type { Sheet, Troop } from './setup.js';

type Track = Pick<SkirmishRules, 'health'>;

/** The injuries that put a fighter out. One more is death. */
export function enduranceOf({ health }: Track, sheet: Partial<Pick<Sheet, 'endurance'>> = {}): number {
  return sheet.endurance ?? health.length - 1;
}

/** A fighter's injuries once its endurance has changed. Nobody who is out gets up by that, or dies of it. */
export function injuriesKept(injuries: number, was: number, now: number): number {
  return injuries >= was ? now + injuries - was : Math.min(injuries, now + 1);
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

/** "bruised", or "bruised (2 of 9 injuries)" for a fighter whose steps are not one an injury. */
export function describeHealth(rules: Track, sheet: Pick<Sheet, 'endurance'>, injuries: number): string {
  const endurance = enduranceOf(rules, sheet);
  const isCounted = endurance !== enduranceOf(rules) && injuries > 0 && injuries < endurance;
  return healthName(rules, sheet, injuries) + (isCounted ? ` (${injuries} of ${endurance} injuries)` : '');
}

/** The word for so many injuries on a fighter with this sheet. */
export function healthName(rules: Track, sheet: Pick<Sheet, 'endurance'>, injuries: number): string {
  return stepName(rules, healthStep(rules, enduranceOf(rules, sheet), injuries));
}

interface Condition {
  readonly status: string;
  readonly outBy?: readonly string[];
  /** Null for a fighter who is hidden from the reader. */
  readonly numbers: { readonly sheet: Pick<Sheet, 'endurance'>; readonly injuries: number } | null;
}

/** How a fighter in a view is doing: "bruised", "battered (3 of 9 injuries)", "broken, out", "asleep, out", "fled". */
export function describeCondition(rules: Track, { status, outBy = [], numbers }: Condition): string {
  if (outBy.length > 0) return [...outBy.map(spaced), status].join(', ');
  if (!numbers || (status !== 'standing' && status !== 'out')) return status;
  return describeHealth(rules, numbers.sheet, numbers.injuries) + (status === 'out' ? ', out' : '');
}

export function startsStanding(rules: SkirmishRules, troop: Troop): boolean {
  const states = troop.statuses.map((name) => rules.statuses[name].state);
  return troop.injuries < enduranceOf(rules, troop) && !states.includes('out') && !states.includes('dead');
}

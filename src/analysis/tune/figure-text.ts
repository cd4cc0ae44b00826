import { grouped } from '../../core/words.js';
import type { Range } from '../../scenario/goals/goals.js';
import { isFraction } from '../../scenario/goals/measures.js';
import { writtenRange } from '../../scenario/goals/range.js';
import { percent } from '../../shared-analysis/wording.js';
import type { GoalReport, WantReport } from './check.js';

/** Scores and worths are spoken of as decimals. */
export function isPercentage(measure: string): boolean {
  return isFraction(measure) && !/^(?:score$|bounds\.|worth\.)/.test(measure);
}

/** "40% to 60%", or "at most 10". */
export function describeRange(measure: string, range: Range): string {
  const [low, high] = writtenRange(range, isPercentage(measure)).split('..');
  if (low === high) return low;
  return low && high ? `${low} to ${high}` : low ? `at least ${low}` : `at most ${high}`;
}

/** A figure, with its interval if it is uncertain. */
export function describeFigure({ measure, value, interval }: WantReport): string {
  if (value === null) return 'none';
  const shown = (figure: number): string =>
    isPercentage(measure) ? percent(figure, 1) : figure.toFixed(isFraction(measure) ? 4 : 2);
  if (!interval || interval.every((end) => shown(end) === shown(value))) return shown(value);
  return `${shown(value)} (${interval.every(Number.isFinite) ? interval.map(shown).join(' to ') : 'no interval'})`;
}

function methodOf({ method, games, seed, workingCap, capSettled }: GoalReport): string {
  if (method === null) return 'too large to solve';
  const played = games === undefined ? '' : `, ${grouped(games)} games, seed ${seed}`;
  const cap =
    workingCap === undefined ? '' : `, ${capSettled ? 'working' : 'unsettled at'} cap ${workingCap}`;
  return method + played + cap;
}

/** How a goal's figures were got, and those `before` a change if that differs. */
export function describeHow(report: GoalReport, before: GoalReport = report): string {
  const [was, is] = [methodOf(before), methodOf(report)];
  return was === is ? is : `${was}; then ${is}`;
}

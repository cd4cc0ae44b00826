import type { TuningChange } from '../../parsing/tuning.js';
import type { Goal } from '../../scenario/goals/goals.js';
import { isFraction } from '../../scenario/goals/measures.js';
import { tuningOf } from '../../scenario/goals/systems.js';
import { beyond, type CheckOptions, checkGoal, type GoalReport, type WantReport } from './check.js';
import { memo } from './memo.js';
import { changedScenario } from './space.js';

/** One goal, to be checked under each of some candidates. It is plain data, and needs nothing of an earlier job. */
export interface TuneJob {
  readonly goal: Goal;
  readonly candidates: readonly (readonly TuningChange[])[];
  readonly varied: boolean;
  /** With `detail`, every verdict has its report. Without it, only a verdict that meets the goal may have one. */
  readonly options: Omit<CheckOptions, 'onProgress' | 'memo'>;
}

/** How one goal fares under one candidate. The numbers are whole, so that their sums don't depend on the order. */
export interface Verdict {
  /** 0 if it is met, and otherwise more the further off it is. Infinite if the rules don't allow the candidate. */
  readonly miss: number;
  /** How far the figures are from the middles of their ranges. */
  readonly offCentre: number;
  readonly doubt?: 'interval' | 'unsettled' | 'refused';
  readonly report?: GoalReport;
}

/** Runs a job somewhere: on a thread, in a Web Worker, or at once. */
export type TuneWorker = (job: TuneJob) => Promise<readonly Verdict[]> | readonly Verdict[];

const UNITS = 1e8;
/** Any candidate that misses fewer goals is nearer than one that misses more. */
const MISSED_GOAL = 1_000;

/** How far a figure is outside its range, scaled to lie from 0 to 1. */
function distanceOf(want: WantReport): number {
  const { value, measure, low, high } = want;
  if (value === null) return 1;
  const distance = beyond(want, value);
  return isFraction(measure) ? Math.min(1, distance) : distance / (distance + Math.max(1, high ?? low ?? 1));
}

/** How far a figure is from the middle of its range, in widths of the range. An end that is left out is 0 or, for a chance, 1. */
function offCentreOf({ measure, value, low, high }: WantReport): number {
  const [from, to] = [low ?? 0, high ?? (isFraction(measure) ? 1 : null)];
  return value === null || to === null || to <= from ? 0 : Math.abs(value - (from + to) / 2) / (to - from);
}

function verdictOn({ met, unsure, method, capSettled, want }: GoalReport): Verdict {
  const mean = (of: (each: WantReport) => number): number =>
    want.reduce((sum, each) => sum + of(each), 0) / want.length;
  return {
    miss: met ? 0 : Math.round(UNITS * (MISSED_GOAL + mean(distanceOf))),
    offCentre: met ? Math.round(UNITS * want.length * mean(offCentreOf)) : 0,
    ...(unsure && { doubt: !method ? 'refused' : capSettled === false ? 'unsettled' : 'interval' }),
  };
}

/** What a worker does with a job. */
export function runTuneJob({ goal, candidates, varied, options }: TuneJob): Verdict[] {
  return candidates.map((changes) => {
    const scenario = changedScenario(goal, changes, varied);
    if (!scenario) return { miss: Number.POSITIVE_INFINITY, offCentre: 0 };
    const report = checkGoal({ ...goal, scenario }, { ...options, memo });
    const final = options.detail || (report.met && tuningOf(scenario).sameInBrief);
    return final ? { ...verdictOn(report), report } : verdictOn(report);
  });
}

export type { PlayerOptions } from '../shared-analysis/playout.js';
export { seededRandom } from '../shared-analysis/random.js';
export type {
  AdviseOptions,
  Fate,
  Finding,
  Lengths,
  Losses,
  Odds,
  OddsOptions,
  OnProgress,
} from '../shared-analysis/report.js';
export { type ArmourRow, armourNotes, compareArmour } from '../systems/skirmish/analysis/armour.js';
export { type MapCell, type StrategyMap, strategyMap } from '../systems/wager/analysis/map.js';
export { type Advice, advise } from './advise.js';
export { adviceAtTable, oddsAtTable } from './at-table.js';
export { type Audit, type AuditedChoice, type AuditOptions, audit } from './audit/audit.js';
export type { AuditedModifier } from './audit/modifiers.js';
export { computerPlayer, type Turn } from './computer.js';
export { odds, oddsAt } from './odds.js';
export { type Series, type SeriesOptions, type SeriesRow, series } from './series.js';
export { type SimulateOptions, simulate } from './simulate.js';
export {
  type Attempt,
  type Axis,
  attemptOdds,
  type Point,
  parseAxis,
  pointsOf,
  type SweepRow,
  sweep,
} from './sweep.js';
export type { Choice, State } from './systems.js';
export type { Seating } from './table-tactics.js';
export type { Answer } from './tune/answer.js';
export { type CheckOptions, checkGoal, type GoalReport, type WantReport } from './tune/check.js';
export { describeFigure, describeRange } from './tune/figure-text.js';
export { runTuneJob, type TuneJob, type TuneWorker, type Verdict } from './tune/job.js';
export { searchSize } from './tune/size.js';
export { type TuneOptions, type TuneResult, tune } from './tune/tune.js';

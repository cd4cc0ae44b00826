import type { Side } from '../../core/step.js';
import type { AuditedChoice, SimulatedChoices } from '../../shared-analysis/audit-subject.js';
import type { Finding, Odds } from '../../shared-analysis/report.js';
import type { AuditedModifier, Play } from './modifiers.js';

/** Choices that are each worth nothing only because the others remain. */
export interface StandIns {
  readonly side: Side;
  readonly names: readonly string[];
  /** Of all of them together. */
  readonly worth: number;
}

/** The odds with both sides optimal, and what their choices and the house rules are worth. */
export interface Audit extends Odds {
  /** `habits` if optimal play is too large to solve, and then the choices are weighed in `trials`. Missing means `optimal`. */
  readonly play?: Play;
  readonly trials?: SimulatedChoices['trials'];
  /** The modifiers, riders and starting statuses, if there are any. */
  readonly modifiers?: readonly AuditedModifier[];
  readonly choices: readonly AuditedChoice[];
  readonly standIns: readonly StandIns[];
  /** No worth is out by more than this: proved if solved, and at 95% if simulated. */
  readonly worthError: number;
  /** The score that a side gains by being listed first and not second. */
  readonly firstEdge: number;
  /** In a skirmish, the score that the first side gains by always striking first and not last. */
  readonly strikingEdge?: number;
  readonly findings: readonly Finding[];
}

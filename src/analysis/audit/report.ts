import type { Side } from '../../core/step.js';
import type { Finding, Odds } from '../../shared-analysis/report.js';
import type { AuditedModifier, Play } from './modifiers.js';

export interface AuditedChoice {
  readonly side: Side;
  /** An action, `all-in` or `raises`; in a skirmish, `insight` or `wait`. */
  readonly name: string;
  readonly title: string;
  /** Its expected uses, over the side's expected decisions. */
  readonly share: number;
  /** The score that the side loses when it alone is denied this. Null if that could leave it no choice. */
  readonly worth: number | null;
}

/** Choices that are each worth nothing only because the others remain. */
export interface StandIns {
  readonly side: Side;
  readonly names: readonly string[];
  /** Of all of them together. */
  readonly worth: number;
}

/** The odds with both sides optimal, and what their choices and the house rules are worth. */
export interface Audit extends Odds {
  /** `habits` if optimal play is too large to solve, and then no choice is weighed. Missing means `optimal`. */
  readonly play?: Play;
  /** If the rules have any. */
  readonly modifiers?: readonly AuditedModifier[];
  readonly choices: readonly AuditedChoice[];
  readonly standIns: readonly StandIns[];
  /** No worth is out by more than this. */
  readonly worthError: number;
  /** The score that a side gains by being listed first and not second. */
  readonly firstEdge: number;
  /** In a skirmish, the score that the first side gains by always striking first and not last. */
  readonly strikingEdge?: number;
  readonly findings: readonly Finding[];
}

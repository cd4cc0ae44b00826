import type { Axis } from '../axes.js';
import type { Scenario } from '../scenario.js';

/** A range of values, including its ends. A null end is left out. */
export interface Range {
  readonly low: number | null;
  readonly high: number | null;
}

export interface Want extends Range {
  readonly measure: string;
}

/** A goal's scenario as it was written, and the files that it names, so that a path means what it does to `--set`. */
export interface WrittenScenario {
  readonly file: string;
  readonly data: unknown;
  readonly set: readonly string[];
  readonly files: Readonly<Record<string, { readonly file: string; readonly text: string }>>;
}

export interface Goal {
  readonly title: string;
  readonly scenario: Scenario;
  readonly want: readonly Want[];
  readonly written: WrittenScenario;
}

/** Plain data, which can be sent to a worker. */
export interface Goals {
  readonly title: string | null;
  /** All of one system. A goal with `each` has become several. */
  readonly goals: readonly Goal[];
  /** Null for the system's default space. */
  readonly vary: readonly Axis[] | null;
}

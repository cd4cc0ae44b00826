import { label, mapping, read } from '../parsing/shapes.js';
import { plainSource } from '../parsing/source.js';
import { resolveRules } from '../scenario/rules.js';
import type { Rules } from '../scenario/scenario.js';

/** The rules are kept whole, so that a later change to a preset leaves them as they were. */
export interface RuleSet {
  readonly name: string;
  readonly rules: Rules;
  /** The file that it was imported from, less its ending, if that is not its name. */
  readonly file?: string;
}

const named = mapping({ name: label, file: label.optional() });

export function readSavedRules({ name, file, rules }: Record<string, unknown>): RuleSet {
  return {
    ...read(named, { name, file }, { source: plainSource(name), path: [] }),
    rules: resolveRules(rules),
  };
}

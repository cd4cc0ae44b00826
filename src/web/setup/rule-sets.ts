import type { Rules } from '../../scenario/scenario.js';
import { label, mapping, read } from '../../scenario/shapes.js';
import { plainSource } from '../../scenario/source.js';
import { Shelf } from '../roster/shelf.js';
import { resolveRules } from './written.js';

/** The rules are kept whole, so that a later change to a preset leaves them as they were. */
export interface RuleSet {
  readonly name: string;
  readonly rules: Rules;
}

const named = mapping({ name: label });

export const RULE_SETS = new Shelf<RuleSet>('rule-set', 1, ({ name, rules }) => ({
  ...read(named, { name }, { source: plainSource(name), path: [] }),
  rules: resolveRules(rules),
}));

import { fieldsOf, type Keyed } from '../../core/options.js';
import { number } from '../../core/words.js';
import type { Rules } from '../../scenario/scenario.js';
import { inputOf } from '../../scenario/systems.js';

export type RuleOption = Keyed & { readonly value: string | number | boolean | null };

/** Every option that is a single value, with its value in these rules. */
export function optionsOf(rules: Rules): RuleOption[] {
  return fieldsOf(inputOf(rules).options).map((row) => ({ ...row, value: Reflect.get(rules, row.key) }));
}

export function describeValue(option: RuleOption): string {
  const { value } = option;
  if (option.kind === 'flag') return value ? 'On' : 'Off';
  if (option.kind === 'choice') return option.values[`${value}`];
  if (Number.isNaN(value)) return 'Empty';
  return typeof value === 'number' ? number(value) : (value ?? 'None').toString();
}

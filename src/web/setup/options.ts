import { LIMITS } from '../../core/limits.js';
import { number } from '../../core/words.js';
import { type Gloss, SKIRMISH_GLOSSARY, WAGER_GLOSSARY } from '../../scenario/glossary.js';
import type { Rules } from '../../scenario/scenario.js';
import type { SkirmishRules } from '../../systems/skirmish/options.js';
import type { WagerRules } from '../../systems/wager/options.js';

/** How a form shows an option. With neither `values` nor `min`, it is a switch. */
interface Control {
  readonly label: string;
  /** Each value, and what to call it. */
  readonly values?: Readonly<Record<string, string>>;
  readonly min?: number;
  /** It may be left empty, for none. */
  readonly optional?: boolean;
}

export interface RuleOption extends Control, Gloss {
  readonly key: string;
  readonly value: string | number | boolean | null;
}

const WAGER: Record<Exclude<keyof WagerRules, 'system' | 'actions'>, Control> = {
  tokenDivisor: { label: 'Token divisor', min: 1 },
  rounding: { label: 'Rounding', values: { down: 'Down', up: 'Up' } },
  minBet: { label: 'Least bet', min: 1 },
  cap: { label: 'Cap on a pile', min: 1, optional: true },
  maxRounds: { label: 'Last round', min: 1, optional: true },
  maxRoleplay: { label: 'Role-play bonus', min: 0 },
  order: { label: 'Order', values: { 'declare-first': 'Choose first', 'roll-first': 'Roll first' } },
  success: { label: 'Success', values: { below: 'Below', 'at-or-below': 'At or below' } },
  twentyFails: { label: 'A 20 fails' },
  critBelow: { label: 'Crit below', min: -LIMITS.number },
  critOn: { label: 'Crit on', values: { natural: 'The die', modified: 'The total' } },
  extraFrom: { label: 'Extras come from', values: { bank: 'The bank', opponent: 'The opponent' } },
  allIn: { label: 'All In', values: { anyone: 'Anyone', trailing: 'If behind', nobody: 'Nobody' } },
  allInRoll: { label: 'All In roll', min: -LIMITS.number },
  allInStake: { label: 'All In stake', values: { matched: 'Smaller pile', everything: 'Whole pile' } },
  allInTie: { label: 'All In tie', values: { reroll: 'Roll again', lose: 'Both lose', push: 'Push' } },
};

const SKIRMISH: Record<Exclude<keyof SkirmishRules, 'system' | 'health' | 'weapons' | 'armour'>, Control> = {
  insight: { label: 'Insight', values: { off: 'Off', personal: 'Personal', shared: 'Shared' } },
  extraSixes: { label: 'Extra sixes' },
  heft: { label: 'Heft' },
  wait: { label: 'Waiting' },
  waitCost: { label: 'Cost of waiting', min: 1 },
  ties: { label: 'Ties', values: { simultaneous: 'Together', listed: 'As listed' } },
};

/** Every option that is a single value, with its glossary line. */
export function optionsOf(rules: Rules): RuleOption[] {
  const [controls, glossary] =
    rules.system === 'wager' ? [WAGER, WAGER_GLOSSARY] : [SKIRMISH, SKIRMISH_GLOSSARY];
  return Object.entries<Control>(controls).map(([key, control]) => ({
    key,
    ...control,
    ...(Reflect.get(glossary, key) as Gloss),
    value: Reflect.get(rules, key),
  }));
}

export function describeValue({ value, values }: Pick<RuleOption, 'value' | 'values'>): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  if (Number.isNaN(value)) return 'Empty';
  return value === null ? 'None' : typeof value === 'number' ? number(value) : (values?.[value] ?? value);
}

import { label, mapping, read } from '../../input/shapes.js';
import { plainSource, same } from '../../input/source.js';
import { resolveRules } from '../../scenario/rules.js';
import type { Rules } from '../../scenario/scenario.js';
import { Collection } from '../roster/collection.js';
import { download, fileStem } from '../ui/files.js';
import { asYaml, writtenRules } from './written.js';

/** The rules are kept whole, so that a later change to a preset leaves them as they were. */
export interface RuleSet {
  readonly name: string;
  readonly rules: Rules;
  /** The file that it was imported from, less its ending, if that is not its name. */
  readonly file?: string;
}

const named = mapping({ name: label, file: label.optional() });

export const RULE_SETS = new Collection<RuleSet>('rule-set', 1, ({ name, file, rules }) => ({
  ...read(named, { name, file }, { source: plainSource(name), path: [] }),
  rules: resolveRules(rules),
}));

type SetFor<Name> = RuleSet & { readonly rules: { readonly system: Name } };

export function setsFor<Name extends Rules['system']>(name: Name, sets: readonly RuleSet[]): SetFor<Name>[] {
  return sets.filter((set): set is SetFor<Name> => set.rules.system === name);
}

/** What the group calls exactly these rules, if it has saved them. */
export function savedName(rules: Rules): string | undefined {
  return RULE_SETS.read().items.find((set) => same(set.rules, rules))?.name;
}

/** `title` names the file, for rules that have no name of their own. */
export function exportRules(rules: Rules, name: string | undefined, title: string = 'rules'): void {
  download(`${fileStem(name ?? title)}.yaml`, asYaml(writtenRules(rules, name)), 'application/yaml');
}

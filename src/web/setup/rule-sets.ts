import { type RuleSet, readSavedRules } from '../../campaign/rule-set.js';
import { same } from '../../input/source.js';
import type { Rules } from '../../scenario/scenario.js';
import { Collection } from '../roster/collection.js';
import { download, fileStem } from '../ui/files.js';
import { asYaml, writtenRules } from './written.js';

export const RULE_SETS = new Collection<RuleSet>('rule-set', 1, readSavedRules);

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

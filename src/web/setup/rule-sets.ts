import type { RuleSet } from '../../campaign/rule-set.js';
import { same } from '../../parsing/source.js';
import type { Rules } from '../../scenario/scenario.js';
import { currentCampaign } from '../campaign/current.js';
import { download, fileStem } from '../ui/files.js';
import { asYaml, writtenRules } from './written.js';

type SetFor<Name> = RuleSet & { readonly rules: { readonly system: Name } };

/** The open campaign's rule sets for one system. */
export function savedSets<Name extends Rules['system']>(system: Name): SetFor<Name>[] {
  const sets: readonly RuleSet[] = currentCampaign().lists['rule-set'];
  return sets.filter((set): set is SetFor<Name> => set.rules.system === system);
}

/** What the group calls exactly these rules, if it has saved them. */
export function savedName(rules: Rules): string | undefined {
  return savedSets(rules.system).find((set) => same(set.rules, rules))?.name;
}

/** `title` names the file, for rules that have no name of their own. */
export function exportRules(rules: Rules, name: string | undefined, title: string = 'rules'): void {
  download(`${fileStem(name ?? title)}.yaml`, asYaml(writtenRules(rules, name)), 'application/yaml');
}

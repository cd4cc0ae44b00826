import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { titleOf } from '../../scenario/billing.js';
import { quoted } from '../../scenario/names.js';
import { parseRules, parseScenario } from '../../scenario/resolve.js';
import { fieldOf } from '../../scenario/rules.js';
import type { Scenario } from '../../scenario/scenario.js';
import { yamlSource } from '../../scenario/yaml.js';
import { looksLikeRecord } from '../../table/format.js';
import { download, fileStem, readText } from '../ui/files.js';
import { RULE_SETS } from './rule-sets.js';
import { asYaml, writtenScenario } from './written.js';

export function exportScenario(scenario: Scenario): void {
  download(`${fileStem(titleOf(scenario))}.yaml`, asYaml(writtenScenario(scenario)), 'application/yaml');
}

/** A page can't follow a path, so a rules file that a scenario extends is the saved rule set of that name. */
function savedRules(path: string): { file: string; text: string } {
  const name = path.replace(/^.*[/\\]|\.\w+$/g, '');
  const saved = RULE_SETS.find(name);
  if (saved) return { file: path, text: JSON.stringify(saved.rules) };
  throw new TiltyardError(
    'bad-input',
    `This needs the rules file ${quoted(path)}. Import that first, then this again.`,
  );
}

/** A scenario file's scenario. A rules file is saved as a rule set instead, and gives its name. */
export async function importFile(file: File): Promise<Scenario | string> {
  const text = await readText(file, LIMITS.fileBytes);
  if (looksLikeRecord(text))
    throw new TiltyardError('bad-input', `${file.name} is the record of a game. Open it from the Yard.`);
  const { data } = yamlSource(text, file.name);
  const options = { file: file.name, readRules: savedRules };
  if (fieldOf(data, 'sides') || !(fieldOf(data, 'extends') || fieldOf(data, 'system')))
    return parseScenario(text, options);
  const name = file.name.replace(/(?<=.)\.\w+$/, '').slice(0, LIMITS.name);
  return RULE_SETS.addAll([{ name, rules: parseRules(text, options) }])[0] ?? name;
}

import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { titleOf } from '../../scenario/billing.js';
import { quoted } from '../../scenario/names.js';
import { parseRules, parseScenario } from '../../scenario/resolve.js';
import { fieldOf } from '../../scenario/rules.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { isMapping, same } from '../../scenario/source.js';
import { yamlSource } from '../../scenario/yaml.js';
import { looksLikeRecord } from '../../table/format.js';
import { ROSTER_FORMAT } from '../roster/file.js';
import { download, fileStem, readText } from '../ui/files.js';
import { RULE_SETS } from './rule-sets.js';
import { asYaml, writtenScenario } from './written.js';

export function exportScenario(scenario: Scenario): void {
  download(`${fileStem(titleOf(scenario))}.yaml`, asYaml(writtenScenario(scenario)), 'application/yaml');
}

/** Notepad, and some phones, add `.txt` to a file's own ending. */
function ruleSetName(path: string): string {
  return path.replace(/^.*[/\\]|(?<=.)(\.(ya?ml|json|txt))+$/gi, '').slice(0, LIMITS.name);
}

/** The file takes the name, since scenarios extend it by that. What had the name is kept under another. */
function saveRules(name: string, rules: Rules): string {
  const earlier = RULE_SETS.find(name);
  const replaced = earlier && !same(earlier.rules, rules);
  const [kept] = replaced
    ? RULE_SETS.addAll([{ ...earlier, name: `${name.slice(0, LIMITS.name - 10)} (earlier)` }])
    : [];
  RULE_SETS.put({ name, rules }, earlier?.id);
  return `Saved the rule set “${name}”. It is now offered beside the presets.${kept ? ` The one before is kept as “${kept}”.` : ''}`;
}

/** A page can't follow a path, so a rules file that a scenario extends is the saved rule set of that name. */
function savedRules(path: string): { file: string; text: string } {
  const saved = RULE_SETS.find(ruleSetName(path));
  if (saved) return { file: path, text: JSON.stringify(saved.rules) };
  throw new TiltyardError(
    'bad-input',
    `This needs the rules file ${quoted(path)}. Import that first, then this again.`,
  );
}

/** A scenario file's scenario. A rules file is saved as a rule set instead, and gives a line that says so. */
export async function importFile(file: File): Promise<Scenario | string> {
  const text = await readText(file, LIMITS.fileBytes);
  if (looksLikeRecord(text))
    throw new TiltyardError('bad-input', `${file.name} is the record of a game. Open it from the Yard.`);
  const { data } = yamlSource(text, file.name);
  if (isMapping(data) && data.format === ROSTER_FORMAT)
    throw new TiltyardError('bad-input', `${file.name} is a roster. Import it on the Roster page.`);
  const options = { file: file.name, readRules: savedRules };
  if (fieldOf(data, 'sides') || !(fieldOf(data, 'extends') || fieldOf(data, 'system')))
    return parseScenario(text, options);
  return saveRules(ruleSetName(file.name), parseRules(text, options));
}

import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { quoted, sameName } from '../../input/names.js';
import { isMapping, same } from '../../input/source.js';
import { looksLikeRecord } from '../../match/format.js';
import { inWords } from '../../scenario/places.js';
import { parseRules, parseScenario } from '../../scenario/resolve.js';
import { fieldOf } from '../../scenario/rules.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { titleOf } from '../../scenario/title.js';
import { yamlSource } from '../../scenario/yaml.js';
import { ROSTER_FORMAT } from '../roster/file.js';
import { download, fileStem, readText } from '../ui/files.js';
import { asDraft, type Draft } from './draft.js';
import { RULE_SETS, savedName } from './rule-sets.js';
import { asYaml, nameIn, writtenScenario } from './written.js';

export function exportScenario(scenario: Scenario, draft: Draft): void {
  const written = writtenScenario(asDraft(scenario, draft), savedName(scenario.rules));
  download(`${fileStem(titleOf(scenario))}.yaml`, asYaml(written), 'application/yaml');
}

/** Notepad, and some phones, add `.txt` to a file's own ending. */
function ruleSetName(path: string): string {
  return path.replace(/^.*[/\\]|(?<=.)(\.(ya?ml|json|txt))+$/gi, '').slice(0, LIMITS.name);
}

/** The file takes the name, since scenarios extend it by that. What had the name is kept under another. */
async function saveRules(file: string, rules: Rules, name: string = file): Promise<string> {
  for (const set of RULE_SETS.read().items)
    if (sameName(set.file ?? '', file)) await RULE_SETS.put({ ...set, file: undefined }, set.id);
  const earlier = RULE_SETS.find(name);
  const replaced = earlier && !same(earlier.rules, rules);
  const [kept] = replaced
    ? await RULE_SETS.addAll([{ rules: earlier.rules, name: `${name.slice(0, LIMITS.name - 10)} (earlier)` }])
    : [];
  await RULE_SETS.put({ name, rules, file: sameName(name, file) ? undefined : file }, earlier?.id);
  return `Saved the rule set “${name}”. It is now offered beside the presets.${kept ? ` The one before is kept as “${kept}”.` : ''}`;
}

/** A page can't follow a path, so a rules file that a scenario extends is the saved rule set of that name. */
export function savedRules(
  path: string,
  _from: string,
  kind: string = 'rules',
): { file: string; text: string } {
  if (kind !== 'rules')
    throw new TiltyardError(
      'bad-input',
      `A page can't open the ${kind} file ${quoted(path)}. Write what it holds into the scenario.`,
    );
  const wanted = ruleSetName(path);
  const { items } = RULE_SETS.read();
  const saved =
    items.find(({ file }) => sameName(file ?? '', wanted)) ??
    RULE_SETS.find(wanted) ??
    items.find(({ name }) => fileStem(name) === wanted);
  if (saved) return { file: path, text: JSON.stringify(saved.rules) };
  throw new TiltyardError(
    'bad-input',
    `This needs the rules file ${quoted(path)}. Import that first, then this again.`,
  );
}

/** A scenario file's scenario. A rules file is saved as a rule set instead, and gives a line that says so. */
export async function importFile(file: File): Promise<Draft | string> {
  const text = await readText(file, LIMITS.fileBytes);
  if (looksLikeRecord(text))
    throw new TiltyardError('bad-input', `${file.name} is the record of a game. Open it from the Yard.`);
  const { data } = yamlSource(text, file.name);
  if (isMapping(data) && data.format === ROSTER_FORMAT)
    throw new TiltyardError('bad-input', `${file.name} is a roster. Import it on the Roster page.`);
  if (fieldOf(data, 'goals'))
    throw new TiltyardError('bad-input', `${file.name} is a goals file. Open it in the lab, under Goals.`);
  await RULE_SETS.refresh();
  const options = { file: file.name, readRules: savedRules };
  if (!fieldOf(data, 'sides') && (fieldOf(data, 'extends') || fieldOf(data, 'system')))
    return saveRules(
      ruleSetName(file.name),
      inWords(() => parseRules(text, options)),
      nameIn(data),
    );
  const scenario = inWords(() => parseScenario(text, options));
  const name = nameIn(fieldOf(data, 'rules'));
  if (name) await RULE_SETS.addAll([{ name, rules: scenario.rules }]);
  return asDraft(scenario, data);
}

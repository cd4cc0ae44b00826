import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { looksLikeRecord } from '../../match/format.js';
import { quoted, sameName } from '../../parsing/names.js';
import { isMapping, same } from '../../parsing/source.js';
import { inWords } from '../../scenario/places.js';
import { parseRules, parseScenario } from '../../scenario/resolve.js';
import { fieldOf } from '../../scenario/rules.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { titleOf } from '../../scenario/title.js';
import { yamlSource } from '../../scenario/yaml.js';
import { addMissing, namesakeOf } from '../campaign/adding.js';
import { currentCampaign } from '../campaign/current.js';
import { ROSTER_FORMAT } from '../roster/file.js';
import { download, fileStem, readText } from '../ui/files.js';
import { asDraft, type Draft } from './draft.js';
import { savedName } from './rule-sets.js';
import { asYaml, nameIn, writtenScenario } from './written.js';

export function exportScenario(scenario: Scenario, draft: Draft): void {
  const written = writtenScenario(asDraft(scenario, draft), savedName(scenario.rules));
  download(`${fileStem(titleOf(scenario))}.yaml`, asYaml(written), 'application/yaml');
}

/** Notepad, and some phones, add `.txt` to a file's own ending. */
function ruleSetName(path: string): string {
  return path.replace(/^.*[/\\]|(?<=.)(\.(ya?ml|json|txt))+$/gi, '').slice(0, LIMITS.name);
}

/** Saves a rules file as a rule set. A different set that had its name is kept, as "NAME (earlier)". */
async function saveRules(file: string, rules: Rules, name: string = file): Promise<string> {
  const campaign = currentCampaign();
  const earlier = namesakeOf({ name, rules }, campaign.lists['rule-set']);
  const copy =
    earlier && !same(earlier.rules, rules)
      ? [{ rules: earlier.rules, name: `${name.slice(0, LIMITS.name - 10)} (earlier)` }]
      : [];
  const [kept] = await addMissing(campaign, 'rule-set', copy);
  // Scenarios extend a rules file by its name, which from now on means this set alone.
  const others = campaign.lists['rule-set'].filter(
    (set) => set.id !== earlier?.id && sameName(set.file ?? '', file),
  );
  await campaign.saveAll([
    ...others.map((base) => ({ kind: 'rule-set' as const, base, data: { ...base, file: undefined } })),
    { kind: 'rule-set', base: earlier, data: { name, rules, file } },
  ]);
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
  const sets = currentCampaign().lists['rule-set'];
  const [saved, another] =
    [
      sets.filter(({ file }) => sameName(file ?? '', wanted)),
      sets.filter(({ name }) => sameName(name, wanted)),
      sets.filter(({ name }) => fileStem(name) === wanted),
    ].find((found) => found.length > 0) ?? [];
  if (saved && !another) return { file: path, text: JSON.stringify(saved.rules) };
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
  await currentCampaign().refresh();
  const options = { file: file.name, readRules: savedRules };
  if (!fieldOf(data, 'sides') && (fieldOf(data, 'extends') || fieldOf(data, 'system')))
    return saveRules(
      ruleSetName(file.name),
      inWords(() => parseRules(text, options)),
      nameIn(data),
    );
  const scenario = inWords(() => parseScenario(text, options));
  const name = nameIn(fieldOf(data, 'rules'));
  if (name) await addMissing(currentCampaign(), 'rule-set', [{ name, rules: scenario.rules }]);
  return asDraft(scenario, data);
}

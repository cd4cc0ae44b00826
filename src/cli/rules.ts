import { existsSync } from 'node:fs';
import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { scalarsOf } from '../core/options.js';
import { capitalised, listed, number, signed } from '../core/words.js';
import { looksLikeRecord } from '../match/format.js';
import { quoted, suggest } from '../parsing/names.js';
import { same } from '../parsing/source.js';
import { fieldOf, findPreset } from '../scenario/rules.js';
import type { Rules, Scenario } from '../scenario/scenario.js';
import { inputOf, PRESETS, type SystemName } from '../scenario/systems.js';
import { yamlSource } from '../scenario/yaml.js';
import type { NamedAbility } from '../systems/skirmish/abilities.js';
import { describeAbility, describeStatus } from '../systems/skirmish/ability-words.js';
import { explained } from '../systems/skirmish/explained.js';
import { abilitiesInPlay } from '../systems/skirmish/in-play.js';
import { describeModifier } from '../systems/skirmish/modifiers.js';
import { SKIRMISH_OPTIONS, type SkirmishRules } from '../systems/skirmish/options.js';
import type { SkirmishSide } from '../systems/skirmish/setup.js';
import { actionsInPlay } from '../systems/wager/choices.js';
import type { WagerRules } from '../systems/wager/options.js';
import { originOfAction } from '../systems/wager/presets.js';
import { actionEffects } from '../systems/wager/wording.js';
import { exampleNames, readArgument } from './files.js';
import { columns, paragraphs } from './layout.js';
import { recordFrom, rulesFrom, type ScenarioFlags, scenarioFrom } from './load.js';
import { print, printJson } from './output.js';
import { withProse } from './wrap.js';

const LEGEND = 'original: the designer’s own. ruling: fills a gap. house: an addition.';

interface Subject {
  readonly rules: Rules;
  readonly sides?: Scenario['sides'];
}

async function subjectOf(source: string, flags: ScenarioFlags): Promise<Subject> {
  const { set } = flags;
  if (findPreset(source))
    return { rules: rulesFrom({ file: source, text: JSON.stringify({ extends: source }) }, set) };
  const names = [...PRESETS.map(({ name }) => name), ...exampleNames()];
  if (!/[./\\]|^-$/.test(source) && !names.includes(source) && !existsSync(source)) {
    const missing = `There is no preset, example or file ${quoted(source)}.`;
    throw new TiltyardError('bad-input', `${missing} ${suggest(source, names)}`);
  }
  const found = await readArgument(source, LIMITS.recordBytes);
  if (looksLikeRecord(found.text)) return (await recordFrom(found, flags)).scenario;
  const isScenario = fieldOf(yamlSource(found.text, found.file).data, 'sides');
  return isScenario ? scenarioFrom(found, set) : { rules: rulesFrom(found, set) };
}

/** The rules of a preset, a rules file, a scenario or a record. */
export async function rulesOf(source: string, flags: ScenarioFlags): Promise<Rules> {
  return (await subjectOf(source, flags)).rules;
}

/** A value as a file would give it. */
function written(value: unknown): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? 'none');
}

function optionBlock(rules: Rules): string[] {
  const rows = scalarsOf(inputOf(rules).options).map(({ key, origin, help }) => [
    key,
    written(Reflect.get(rules, key)),
    origin,
    help,
  ]);
  return [`${capitalised(rules.system)} options`, ...withProse(rows, 'l')];
}

function wagerBlocks(rules: WagerRules): string[][] {
  const rows = actionsInPlay(rules).map((name) => [
    name,
    originOfAction(rules, name),
    actionEffects(rules, name).join('; '),
  ]);
  return [['Actions', ...withProse(rows, 'l')]];
}

function skirmishBlocks(rules: SkirmishRules, sides: readonly SkirmishSide[] = []): string[][] {
  const troops = sides.flatMap(({ fighters }) => fighters);
  const { abilities, statuses } = explained(rules, troops);
  // Where fighters have different forms of one ability, each form says whose it is.
  const whose = (ability: NamedAbility): string => {
    if (abilities.filter(({ name }) => name === ability.name).length === 1) return '';
    const owners = troops.filter((troop) =>
      abilitiesInPlay(rules, [troop]).some((own) => same(own, ability)),
    );
    return `For ${listed([...new Set(owners.map(({ name }) => name))])}: `;
  };
  const houseRules = (title: string, rows: string[][]): string[] =>
    rows.length > 0 ? [`${title}. All are house rules.`, ...withProse(rows, 'l')] : [];
  const weapons = Object.entries(rules.weapons).map(([name, { tier, speed, heft, tags = [] }]) => [
    name,
    `${tier}`,
    number(speed),
    signed(heft),
    tags.join(', '),
  ]);
  const tagged = weapons.some((row) => row.at(-1));
  const modifiers = Object.entries(rules.modifiers).map(([name, modifier]) => [
    name,
    describeModifier(modifier),
  ]);
  const armour = Object.entries(rules.armour).map(([name, tier]) => [name, `${tier}`]);
  return [
    [`Health. ${SKIRMISH_OPTIONS.health.help}`, `  ${rules.health.join(' → ')}`],
    [
      'Weapons. The standard tiers are original, and every speed and heft is a ruling.',
      ...columns([['', 'tier', 'speed', 'heft', tagged ? 'tags' : ''], ...weapons], 'lrrrl'),
    ],
    ['Armour', ...columns([['', 'tier'], ...armour], 'lr')],
    houseRules('Modifiers', modifiers),
    houseRules(
      'Abilities',
      abilities.map((ability) => [ability.name, whose(ability) + describeAbility(ability)]),
    ),
    houseRules(
      'Statuses',
      statuses.map((status) => [status.name, describeStatus(status)]),
    ),
  ];
}

/** What each system lists after its options: actions, or health, gear and house rules. */
const LISTS: Record<SystemName, { blocks(rules: Rules, sides?: readonly unknown[]): string[][] }> = {
  wager: { blocks: wagerBlocks },
  skirmish: { blocks: skirmishBlocks },
};

function listPresets({ json, set }: ScenarioFlags): void {
  if (set) throw new TiltyardError('bad-input', '--set needs a preset or a file to change.');
  const presets = PRESETS.map(({ name, summary, rules }) => ({ name, system: rules.system, summary }));
  const rows = presets.map(({ name, summary }) => [name, summary]);
  if (json) printJson({ presets });
  else
    print(paragraphs(['Presets', ...withProse(rows, 'l')], ['See one in full with "tiltyard rules NAME".']));
}

export async function rulesCommand(source: string | undefined, flags: ScenarioFlags): Promise<void> {
  if (source === undefined) return listPresets(flags);
  const { rules, sides } = await subjectOf(source, flags);
  if (flags.json) printJson(rules);
  else print(paragraphs(optionBlock(rules), ...LISTS[rules.system].blocks(rules, sides), [LEGEND]));
}

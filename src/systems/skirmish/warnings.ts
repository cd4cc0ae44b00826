import type { Path } from '../../core/errors.js';
import { SIDES } from '../../core/step.js';
import { counted, listed } from '../../core/words.js';
import { likelyMeant, quoted } from '../../input/names.js';
import { same } from '../../input/source.js';
import { CATALOGUE, CONDITIONS, type Conditions, labelList, labelsIn, type Modifier } from './modifiers.js';
import { type FullRules, fullRules, SKIRMISH_RULES, type SkirmishRules } from './options.js';
import { SKIRMISH_PRESETS } from './presets.js';
import { type Obstacle, obstacleTo, startersOf } from './reach.js';
import type { SkirmishScenario } from './setup.js';

/** Something that is allowed, but is usually a typing mistake. */
export interface HouseRuleWarning {
  readonly code: 'unread-tag' | 'idle-modifier' | 'unknown-label';
  readonly text: string;
  /** The `tags` of a fighter or a weapon, or a modifier. */
  readonly path: Path;
}

const anyOf = (names: readonly string[]): string => listed(names.slice(0, 4).map(quoted), 'or');
const didYouMean = (likely: readonly string[]): string =>
  likely.length > 0 ? ` Did you mean ${anyOf([...new Set(likely)])}?` : '';

/** Resolved rules don't name their preset, so it is known by their keeping most of what it adds. */
function presetBehind(rules: FullRules): FullRules {
  const added = ({ weapons, modifiers = {} }: SkirmishRules): string[] => [
    ...Object.keys(weapons).filter((name) => !Object.hasOwn(SKIRMISH_RULES.weapons, name)),
    ...Object.keys(modifiers),
  ];
  const own = added(rules);
  const found = SKIRMISH_PRESETS.find(
    (preset) =>
      2 * added(preset.rules).filter((name) => own.includes(name)).length > added(preset.rules).length,
  );
  return fullRules(found?.rules ?? SKIRMISH_RULES);
}

interface Tagged {
  readonly tag: string;
  readonly bearer: string;
  readonly path: Path;
}

/** With no modifier and no tag there is nothing to look into, and looking would add a tenth to a duel's odds. */
function isPlain({ modifiers, weapons }: FullRules, { sides }: SkirmishScenario): boolean {
  for (const _ in modifiers) return false;
  for (const name in weapons) if (weapons[name].tags) return false;
  return sides.every(({ fighters }) => fighters.every(({ tags }) => !tags?.length));
}

/** The tags that the designer typed. */
function typedTags({ rules, sides }: SkirmishScenario, preset: FullRules): Tagged[] {
  const ofFighters = SIDES.flatMap((side) =>
    sides[side].fighters.flatMap(({ name, tags = [] }, index) =>
      tags.map((tag) => ({ tag, bearer: name, path: ['sides', side, 'fighters', index, 'tags'] })),
    ),
  );
  const ofWeapons = Object.entries(rules.weapons).flatMap(([name, { tags = [] }]) =>
    tags
      .filter((tag) => !preset.weapons[name]?.tags?.includes(tag))
      .map((tag) => ({
        tag,
        bearer: `the weapon ${quoted(name)}`,
        path: ['rules', 'weapons', name, 'tags'],
      })),
  );
  return [...ofFighters, ...ofWeapons];
}

function unreadWarning(
  [{ tag, bearer, path }, ...others]: readonly Tagged[],
  read: readonly string[],
): HouseRuleWarning {
  const readers = Object.keys(CATALOGUE).filter((name) => labelsIn(CATALOGUE[name]).includes(tag));
  const hint =
    readers.length > 0 ? ` The catalogue’s ${anyOf(readers)} would.` : didYouMean(likelyMeant(tag, read));
  const bearers = others.length > 0 ? `${bearer} and ${counted(others.length, 'other')}` : bearer;
  return {
    code: 'unread-tag',
    text: `No house rule reads the tag ${quoted(tag)}, on ${bearers}.${hint}`,
    path,
  };
}

/** Why a modifier is never used. `absent` are the labels of the condition in the way that nobody has. */
function reasonFor(obstacle: Obstacle, when: Conditions, absent: readonly string[]): string {
  if (obstacle === 'unless') return 'its “unless” always holds';
  if (absent.length > 0) return `nobody has ${anyOf(absent)}`;
  const { phrase } = CONDITIONS[obstacle];
  const besides = Object.keys(when).length > 1 ? ', with its other conditions,' : '';
  const never = `it never happens${besides} that ${phrase(when[obstacle] as never)}`;
  return obstacle.endsWith('Injuries') ? `${never} and is still standing` : never;
}

/** Tags that no rule reads, and modifiers that can't apply to anyone in the fight. They tell of hidden fighters. */
export function houseRuleWarnings(scenario: SkirmishScenario): HouseRuleWarning[] {
  const rules = fullRules(scenario.rules);
  if (isPlain(rules, scenario)) return [];
  const preset = presetBehind(rules);
  const modifiers = Object.entries(rules.modifiers);
  const read = [...new Set(Object.values(rules.modifiers).flatMap(labelsIn))];
  const unread = new Map<string, Tagged[]>();
  for (const tagged of typedTags(scenario, preset))
    if (!read.includes(tagged.tag)) unread.set(tagged.tag, [...(unread.get(tagged.tag) ?? []), tagged]);
  const ofTags = [...unread.values()].map((bearers) => unreadWarning(bearers, read));
  if (modifiers.length === 0) return ofTags;

  const starters = startersOf(scenario);
  const present = [...new Set(starters.flat().flatMap(({ labels }) => labels))];
  const gear = Object.entries(rules.weapons).flatMap(([name, { tags = [] }]) => [name, ...tags]);
  const known = [...new Set([...present, ...gear, ...Object.keys(rules.armour)])];
  const meant = (labels: readonly string[], among: readonly string[]): string[] =>
    labels.flatMap((label) => (known.includes(label) ? [] : likelyMeant(label, among)));

  const ofModifier = ([name, modifier]: [string, Modifier]): HouseRuleWarning[] => {
    const path = ['rules', 'modifiers', name];
    const stock = same(modifier, CATALOGUE[name]);
    // The catalogue's spelling is right, so the doubt falls on a tag.
    const suspects = stock ? [...unread.keys()] : known;
    const obstacle = obstacleTo(modifier, starters);
    if (!obstacle) {
      return (stock ? [] : [...new Set(labelsIn(modifier))]).flatMap((label) => {
        const likely = meant([label], known);
        const text = `The house rule ${quoted(name)} names ${quoted(label)}, which nobody has.${didYouMean(likely)}`;
        return likely.length > 0 ? [{ code: 'unknown-label', text, path }] : [];
      });
    }
    const { when = {} } = modifier;
    const asked = obstacle === 'unless' ? undefined : when[obstacle];
    const wanted = typeof asked === 'number' ? [] : labelList(asked);
    const absent = wanted.some((label) => present.includes(label)) ? [] : wanted;
    const likely = meant(absent, suspects);
    if (likely.length === 0 && same(modifier, preset.modifiers[name])) return [];
    const hint = stock && likely.length > 0 ? ` Is the tag ${anyOf(likely)} misspelt?` : didYouMean(likely);
    const text = `The house rule ${quoted(name)} can’t apply in this fight: ${reasonFor(obstacle, when, absent)}.${hint}`;
    return [{ code: 'idle-modifier', text, path }];
  };
  return [...ofTags, ...modifiers.flatMap(ofModifier)];
}

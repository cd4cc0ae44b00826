import type { Path } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { SIDES } from '../../core/step.js';
import { counted, listed } from '../../core/words.js';
import { bareKey, likelyMeant, quoted } from '../../parsing/names.js';
import { same } from '../../parsing/source.js';
import { CATALOGUE, CONDITIONS, type Conditions, labelList, labelsIn, type Modifier } from './modifiers.js';
import { NATURAL, SKIRMISH_RULES, type SkirmishRules } from './options.js';
import { SKIRMISH_PRESETS } from './presets.js';
import { idleEffects, type NumericEffect, type Obstacle, obstacleTo, startersOf } from './reach.js';
import type { SkirmishScenario } from './setup.js';
import { FIGHTER_TRAITS } from './traits.js';

/** Something that is allowed, but is usually a typing mistake. */
export interface HouseRuleWarning {
  readonly code: 'unread-tag' | 'idle-modifier' | 'idle-effect' | 'idle-option' | 'unknown-label';
  readonly text: string;
  /** The `tags` of a fighter or a weapon, a modifier, or an option. */
  readonly path: Path;
}

const anyOf = (names: readonly string[]): string => listed(names.slice(0, 4).map(quoted), 'or');
const didYouMean = (likely: readonly string[]): string =>
  likely.length > 0 ? ` Did you mean ${anyOf([...new Set(likely)])}?` : '';

/** Resolved rules don't name their preset. This is the one most of whose own weapons and modifiers they still have. */
function presetBehind(rules: SkirmishRules): SkirmishRules {
  const added = ({ weapons, modifiers }: SkirmishRules): string[] => [
    ...Object.keys(weapons).filter((name) => !Object.hasOwn(SKIRMISH_RULES.weapons, name)),
    ...Object.keys(modifiers),
  ];
  const own = added(rules);
  const found = SKIRMISH_PRESETS.find(
    (preset) =>
      2 * added(preset.rules).filter((name) => own.includes(name)).length > added(preset.rules).length,
  );
  return found?.rules ?? SKIRMISH_RULES;
}

interface Tagged {
  readonly tag: string;
  readonly bearer: string;
  readonly path: Path;
}

/** With no modifier and no tag there is nothing to look into, and looking would add a tenth to a duel's odds. */
function isPlain({ modifiers, weapons }: SkirmishRules, { sides }: SkirmishScenario): boolean {
  for (const _ in modifiers) return false;
  for (const name in weapons) if (weapons[name].tags) return false;
  return sides.every(({ fighters }) => fighters.every(({ tags }) => tags.length === 0));
}

/** The tags that the designer typed. */
function typedTags({ rules, sides }: SkirmishScenario, preset: SkirmishRules): Tagged[] {
  const ofFighters = SIDES.flatMap((side) =>
    sides[side].fighters.flatMap(({ name, tags }, index) =>
      tags.map((tag) => ({ tag, bearer: name, path: ['sides', side, 'fighters', index, 'tags'] })),
    ),
  );
  const ofWeapons = Object.entries(rules.weapons).flatMap(([name, { tags = [] }]) =>
    tags
      .filter((tag) => tag !== NATURAL && !preset.weapons[name]?.tags?.includes(tag))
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

/** What a label that nobody has was mistaken for, if it is a trait or the name of someone in the fight. */
function mistakenFor(label: string, { sides }: SkirmishScenario): string | null {
  const isIt = (name: string): boolean => bareKey(name) === bareKey(label);
  const trait = Object.keys(FIGHTER_TRAITS).find(isIt);
  const name = sides.flatMap((side) => [side, ...side.fighters]).find((each) => isIt(each.name))?.name;
  const mistake = trait ? `${quoted(trait)} is a trait` : name && `${quoted(name)} is a name`;
  return mistake
    ? `${mistake}, and a condition reads only weapons, armour and tags. Give the fighter a tag as well.`
    : null;
}

function whyIdle(key: NumericEffect, modifier: Modifier): string {
  if (modifier.barred) return 'the rule also bars the attack';
  const isLess = (modifier[key] ?? 0) < 0;
  const injuriesStay = 'it changes the injuries of no hit';
  return {
    dice: isLess
      ? 'everyone that it applies to rolls one die, which is the fewest'
      : `everyone that it applies to rolls ${LIMITS.dice} dice, which is the most`,
    hitOn: 'the same faces hit with it as without it',
    benefitOn: 'the same faces give a benefit with it as without it',
    offence: injuriesStay,
    injuries: injuriesStay,
    least: 'no hit with a benefit deals fewer injuries than that',
    most: 'no hit deals more injuries than that',
  }[key];
}

/** Numbers that were changed while the option that reads them is off. */
function idleOptions({ wait, waitCost, heft, weapons }: SkirmishRules): HouseRuleWarning[] {
  const warnings: HouseRuleWarning[] = [];
  const warn = (what: string, option: string, ...path: string[]): void => {
    const text = `${what} does nothing while the option ${quoted(option)} is off.`;
    warnings.push({ code: 'idle-option', text, path: ['rules', ...path] });
  };
  if (!wait && waitCost !== SKIRMISH_RULES.waitCost) warn('The cost of waiting', 'wait', 'waitCost');
  if (heft) return warnings;
  for (const name in SKIRMISH_RULES.weapons) {
    const [own, standard] = [weapons[name], SKIRMISH_RULES.weapons[name]];
    // A standard name with other figures too is a group's own weapon, whose heft may just have been left at 0.
    if (own && own.heft !== standard.heft && own.tier === standard.tier && own.speed === standard.speed)
      warn(`The new heft of ${quoted(name)}`, 'heft', 'weapons', name, 'heft');
  }
  return warnings;
}

/** Tags, modifiers and options that can do nothing in this fight. Not for players: the warnings may name hidden fighters. */
export function houseRuleWarnings(scenario: SkirmishScenario): HouseRuleWarning[] {
  const { rules } = scenario;
  if (isPlain(rules, scenario)) return idleOptions(rules);
  const preset = presetBehind(rules);
  const modifiers = Object.entries(rules.modifiers);
  const read = [...new Set(Object.values(rules.modifiers).flatMap(labelsIn))];
  const unread = new Map<string, Tagged[]>();
  for (const tagged of typedTags(scenario, preset))
    if (!read.includes(tagged.tag)) unread.set(tagged.tag, [...(unread.get(tagged.tag) ?? []), tagged]);
  const ofTags = [...unread.values()].map((bearers) => unreadWarning(bearers, read));
  if (modifiers.length === 0) return [...ofTags, ...idleOptions(rules)];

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
    const isPresets = same(modifier, preset.modifiers[name]);
    const mistakeIn = (labels: readonly string[]): string | undefined =>
      labels.flatMap((label) =>
        stock || known.includes(label) ? [] : (mistakenFor(label, scenario) ?? []),
      )[0];
    if (!obstacle) {
      const ofLabels = (stock ? [] : [...new Set(labelsIn(modifier))]).flatMap(
        (label): HouseRuleWarning[] => {
          const hint = mistakeIn([label]) ?? didYouMean(meant([label], known)).trim();
          const text = `The house rule ${quoted(name)} names ${quoted(label)}, which nobody has. ${hint}`;
          return hint ? [{ code: 'unknown-label', text, path }] : [];
        },
      );
      const ofEffects = (isPresets ? [] : idleEffects(rules, name, starters)).map((key): HouseRuleWarning => {
        const text = `In the house rule ${quoted(name)}, “${key}: ${modifier[key]}” does nothing in this fight: ${whyIdle(key, modifier)}.`;
        return { code: 'idle-effect', text, path };
      });
      return [...ofLabels, ...ofEffects];
    }
    const { when = {} } = modifier;
    const asked = obstacle === 'unless' ? undefined : when[obstacle];
    const wanted = typeof asked === 'number' ? [] : labelList(asked);
    const absent = wanted.some((label) => present.includes(label)) ? [] : wanted;
    const likely = meant(absent, suspects);
    if (likely.length === 0 && isPresets) return [];
    const mistake = mistakeIn(absent);
    const guess = stock && likely.length > 0 ? ` Is the tag ${anyOf(likely)} misspelt?` : didYouMean(likely);
    const hint = mistake ? ` ${mistake}` : guess;
    const text = `The house rule ${quoted(name)} can’t apply in this fight: ${reasonFor(obstacle, when, absent)}.${hint}`;
    return [{ code: 'idle-modifier', text, path }];
  };
  return [...ofTags, ...modifiers.flatMap(ofModifier), ...idleOptions(rules)];
}

import type { Path } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { SIDES } from '../../core/step.js';
import { capitalised, counted, listed } from '../../core/words.js';
import { bareKey, likelyMeant, quoted } from '../../parsing/names.js';
import { differences, same } from '../../parsing/source.js';
import { ABILITY_CATALOGUE, abilitiesOf } from './abilities.js';
import {
  CATALOGUE,
  CONDITIONS,
  type Conditions,
  type LabelReader,
  labelList,
  labelsIn,
  type Modifier,
} from './modifiers.js';
import { NATURAL, SKIRMISH_RULES, type SkirmishRules } from './options.js';
import { SKIRMISH_PRESETS } from './presets.js';
import { idleEffects, type NumericEffect, type Obstacle, obstacleTo, startersOf } from './reach.js';
import type { SkirmishScenario } from './setup.js';
import { STATUS_CATALOGUE } from './statuses.js';
import { FIGHTER_TRAITS } from './traits.js';

/** Something that is allowed, but is usually a typing mistake. */
export interface HouseRuleWarning {
  readonly code: 'unread-tag' | 'idle-modifier' | 'idle-effect' | 'idle-option' | 'unknown-label';
  readonly text: string;
  /** The `tags` of a fighter, a weapon or an ability, a modifier, an ability, a status or an option. */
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

/** With no modifier, tag, ability or status there is nothing to look into, and looking would add a tenth to a duel's odds. */
function isPlain({ modifiers, weapons, abilities }: SkirmishRules, { sides }: SkirmishScenario): boolean {
  for (const _ in modifiers) return false;
  for (const name in weapons) if (weapons[name].tags) return false;
  return sides.every(({ fighters }) =>
    fighters.every(
      (troop) =>
        troop.tags.length + troop.statuses.length + abilitiesOf(abilities, troop.abilities).length === 0,
    ),
  );
}

/** An ability or a status, as the designer wrote it in the rules or on a sheet. */
interface Written extends LabelReader {
  readonly subject: string;
  readonly path: Path;
  readonly tags?: readonly string[] | null;
}

function writtenPowers({ rules, sides }: SkirmishScenario): Written[] {
  const inRules = (key: 'abilities' | 'statuses', noun: string, catalogue: object): Written[] =>
    Object.keys(differences(rules[key], catalogue)).map((name) => ({
      ...rules[key][name],
      subject: `the ${noun} ${quoted(name)}`,
      path: ['rules', key, name],
    }));
  const onSheets = SIDES.flatMap((side) =>
    sides[side].fighters.flatMap(({ abilities }, index) =>
      abilities.map((own, at) => ({
        ...own,
        subject: `the ability ${quoted(own.name)}`,
        path: ['sides', side, 'fighters', index, 'abilities', at],
      })),
    ),
  );
  return [
    ...inRules('abilities', 'ability', ABILITY_CATALOGUE),
    ...inRules('statuses', 'status', STATUS_CATALOGUE),
    ...onSheets,
  ];
}

/** The labels that the catalogues read or give, which are spelt right. */
const CATALOGUE_LABELS = [
  ...[...Object.values(ABILITY_CATALOGUE), ...Object.values(STATUS_CATALOGUE)].flatMap(labelsIn),
  ...Object.values(ABILITY_CATALOGUE).flatMap(({ tags = [] }) => tags),
];

/** A status's `unless` reads only its effects. */
function idleExceptions({ statuses }: SkirmishRules): HouseRuleWarning[] {
  return Object.entries(statuses).flatMap(([name, { unless, attacking, attacked }]) => {
    const text = `In the status ${quoted(name)}, “unless” does nothing: it concerns only “attacking” and “attacked”, and this has neither.`;
    return unless && !attacking && !attacked
      ? { code: 'idle-effect', text, path: ['rules', 'statuses', name] }
      : [];
  });
}

/** The tags that the designer typed. */
function typedTags(
  { rules, sides }: SkirmishScenario,
  preset: SkirmishRules,
  powers: readonly Written[],
): Tagged[] {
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
  const ofAbilities = powers.flatMap(({ tags, subject, path }) =>
    (tags ?? []).flatMap((tag) =>
      CATALOGUE_LABELS.includes(tag) ? [] : { tag, bearer: subject, path: [...path, 'tags'] },
    ),
  );
  return [...ofFighters, ...ofWeapons, ...ofAbilities];
}

function unreadWarning(
  [{ tag, bearer, path }, ...others]: readonly Tagged[],
  read: readonly string[],
  rules: SkirmishRules,
): HouseRuleWarning {
  const readers = Object.keys(CATALOGUE).filter((name) => labelsIn(CATALOGUE[name]).includes(tag));
  const list = (['statuses', 'abilities'] as const).find((key) => Object.hasOwn(rules[key], tag));
  const hint = list
    ? ` A tag is only a label: for the effects of that name, put it under a fighter’s ${list}.`
    : readers.length > 0
      ? ` The catalogue’s ${anyOf(readers)} would.`
      : didYouMean(likelyMeant(tag, read));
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
    ? `${mistake}, and a condition reads only weapons, armour, tags, statuses and abilities. Give the fighter a tag as well.`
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

/** A search asks this of the same abilities and statuses thousands of times. */
const LABELS_READ = new WeakMap<object, readonly string[]>();

function labelsReadBy(table: Readonly<Record<string, LabelReader>>): readonly string[] {
  const labels = LABELS_READ.get(table) ?? Object.values(table).flatMap(labelsIn);
  LABELS_READ.set(table, labels);
  return labels;
}

/** Tags, modifiers and options that can do nothing in this fight. Not for players: the warnings may name hidden fighters. */
export function houseRuleWarnings(scenario: SkirmishScenario): HouseRuleWarning[] {
  const { rules } = scenario;
  if (isPlain(rules, scenario)) return idleOptions(rules);
  const preset = presetBehind(rules);
  const modifiers = Object.entries(rules.modifiers);
  const powers = writtenPowers(scenario);
  const tables = [rules.modifiers, rules.abilities, rules.statuses];
  const read = [...new Set([...tables.flatMap(labelsReadBy), ...powers.flatMap(labelsIn)])];
  const unread = new Map<string, Tagged[]>();
  for (const tagged of typedTags(scenario, preset, powers))
    if (!read.includes(tagged.tag)) unread.set(tagged.tag, [...(unread.get(tagged.tag) ?? []), tagged]);
  const ofTags = [...unread.values()].map((bearers) => unreadWarning(bearers, read, rules));
  const idle = [...idleExceptions(rules), ...idleOptions(rules)];
  if (modifiers.length === 0 && powers.flatMap(labelsIn).length === 0) return [...ofTags, ...idle];

  const starters = startersOf(scenario);
  const present = [...new Set(starters.flat().flatMap(({ asAttacker }) => asAttacker))];
  const gear = Object.entries(rules.weapons).flatMap(([name, { tags = [] }]) => [name, ...tags]);
  const known = [
    ...new Set([
      ...present,
      ...gear,
      ...[rules.armour, rules.statuses, rules.abilities].flatMap(Object.keys),
      ...CATALOGUE_LABELS,
    ]),
  ];
  const meant = (labels: readonly string[], among: readonly string[]): string[] =>
    labels.flatMap((label) => (known.includes(label) ? [] : likelyMeant(label, among)));

  const ofPower = ({ subject, path, ...reader }: Written): HouseRuleWarning[] =>
    [...new Set(labelsIn(reader))].flatMap((label) => {
      const hint = known.includes(label)
        ? ''
        : (mistakenFor(label, scenario) ?? didYouMean(meant([label], known)).trim());
      const text = `${capitalised(subject)} names ${quoted(label)}, which nobody has. ${hint}`;
      return hint ? { code: 'unknown-label', text, path } : [];
    });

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
  return [...ofTags, ...modifiers.flatMap(ofModifier), ...powers.flatMap(ofPower), ...idle];
}

import { ABILITY_CATALOGUE, type Ability } from '../../../systems/skirmish/abilities.js';
import { labelsOf } from '../../../systems/skirmish/fighter.js';
import { abilitiesInPlay, statusesInPlay } from '../../../systems/skirmish/in-play.js';
import { CATALOGUE, labelsIn } from '../../../systems/skirmish/modifiers.js';
import { ENCHANTED_WEAPON, type SkirmishRules } from '../../../systems/skirmish/options.js';
import type { Sheet } from '../../../systems/skirmish/setup.js';

// The labels that a form offers.

const distinct = (labels: readonly string[]): string[] => [...new Set(labels)];
const gearIn = ({ weapons, armour }: SkirmishRules): string[] => [
  ...Object.keys(weapons),
  ...Object.keys(armour),
];

/** Of the tags that the catalogues read, these belong on a weapon, and `undead` on a fighter. */
const [RANGED, SILVER, MAGIC, UNDEAD] = ['ranged', 'silver', 'magic', 'undead'];
const CATALOGUE_TAGS = distinct([...Object.values(CATALOGUE).flatMap(labelsIn), UNDEAD]);

/** A fighter may carry `silver` itself, which saves giving a weapon a name of its own. */
export const USUAL_FIGHTER_TAGS: readonly string[] = [
  ...CATALOGUE_TAGS.filter((tag) => tag !== RANGED),
  SILVER,
];

export const USUAL_ABILITY_TAGS: readonly string[] = distinct(
  Object.values(ABILITY_CATALOGUE).flatMap(({ tags = [] }) => tags),
);

/** What the user of an ability has while using it. A rider adds nothing. */
function labelsOfAbility(name: string, { on, tags = [] }: Ability): string[] {
  return on ? [] : [name, ...tags];
}

/** The labels that a fighter has without any tag on its sheet or its weapon. */
function untaggedIn(rules: SkirmishRules): string[] {
  return [
    ...gearIn(rules),
    ENCHANTED_WEAPON,
    ...Object.keys(rules.statuses),
    ...Object.entries(rules.abilities).flatMap(([name, { on }]) => (on ? [] : name)),
  ];
}

function weaponTagsIn({ weapons }: SkirmishRules): string[] {
  return [RANGED, ...Object.values(weapons).flatMap(({ tags = [] }) => tags)];
}

function tagsReadBy(rules: SkirmishRules, ...lists: ('modifiers' | 'statuses' | 'abilities')[]): string[] {
  const untagged = untaggedIn(rules);
  const read = lists.flatMap((list) => Object.values(rules[list]).flatMap(labelsIn));
  return distinct(read).filter((tag) => !untagged.includes(tag));
}

const tagsRead = (rules: SkirmishRules): string[] => tagsReadBy(rules, 'modifiers', 'statuses', 'abilities');

/** The tags that these rules' modifiers read on a fighter. Those that come with a weapon are left to it. */
export function fighterTagsRead(rules: SkirmishRules): string[] {
  const ofWeapons = weaponTagsIn(rules);
  return tagsReadBy(rules, 'modifiers').filter((tag) => !ofWeapons.includes(tag));
}

/** The tags that anything in these rules reads on a fighter, and then the usual ones. */
export function fighterTagsOffered(rules: SkirmishRules): string[] {
  const others = [...weaponTagsIn(rules), MAGIC];
  const read = tagsRead(rules).filter((tag) => !others.includes(tag) && !USUAL_FIGHTER_TAGS.includes(tag));
  return distinct([...fighterTagsRead(rules), ...read, ...USUAL_FIGHTER_TAGS]);
}

export function weaponTagsOffered(rules: SkirmishRules): string[] {
  return distinct([
    ...weaponTagsIn(rules),
    ...tagsRead(rules).filter((tag) => !CATALOGUE_TAGS.includes(tag)),
  ]);
}

export interface LabelsOnOffer {
  /** What someone in the fight has or may be given, and what the catalogues read. */
  readonly offered: readonly string[];
  readonly known: readonly string[];
}

/** A creature's sheet has no gear. */
export function labelsOnOffer(
  rules: SkirmishRules,
  sheets: readonly (Sheet | Pick<Sheet, 'abilities' | 'statuses'>)[],
): LabelsOnOffer {
  const had = [
    ...sheets.flatMap((sheet) => ('weapon' in sheet ? labelsOf(rules, sheet) : [])),
    ...statusesInPlay(rules, sheets),
    ...abilitiesInPlay(rules, sheets).flatMap((ability) => labelsOfAbility(ability.name, ability)),
  ];
  return {
    offered: distinct([...had.sort(), UNDEAD, SILVER, MAGIC, ENCHANTED_WEAPON]),
    known: distinct([
      ...CATALOGUE_TAGS,
      ...tagsRead(rules),
      ...weaponTagsIn(rules),
      ...untaggedIn(rules),
      ...Object.values(rules.abilities).flatMap(({ tags = [] }) => tags),
    ]),
  };
}

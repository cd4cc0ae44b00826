import { labelsOf } from '../../../systems/skirmish/fighter.js';
import { CATALOGUE, labelsIn } from '../../../systems/skirmish/modifiers.js';
import type { SkirmishRules } from '../../../systems/skirmish/options.js';
import type { SkirmishScenario } from '../../../systems/skirmish/setup.js';

// The labels that a form offers.

const distinct = (labels: readonly string[]): string[] => [...new Set(labels)];
const gearIn = ({ weapons, armour }: SkirmishRules): string[] => [
  ...Object.keys(weapons),
  ...Object.keys(armour),
];

/** Of the tags that the catalogue reads, this one belongs on a weapon. */
const RANGED = 'ranged';
const CATALOGUE_TAGS = distinct(Object.values(CATALOGUE).flatMap(labelsIn));

function weaponTagsIn({ weapons }: SkirmishRules): string[] {
  return [RANGED, ...Object.values(weapons).flatMap(({ tags = [] }) => tags)];
}

function tagsRead(rules: SkirmishRules): string[] {
  const gear = gearIn(rules);
  return distinct(Object.values(rules.modifiers).flatMap(labelsIn)).filter((tag) => !gear.includes(tag));
}

/** The tags that these rules read on a fighter. Those that come with a weapon are left to it. */
export function fighterTagsRead(rules: SkirmishRules): string[] {
  const ofWeapons = weaponTagsIn(rules);
  return tagsRead(rules).filter((tag) => !ofWeapons.includes(tag));
}

export const USUAL_FIGHTER_TAGS: readonly string[] = CATALOGUE_TAGS.filter((tag) => tag !== RANGED);

export function weaponTagsOffered(rules: SkirmishRules): string[] {
  return distinct([
    ...weaponTagsIn(rules),
    ...tagsRead(rules).filter((tag) => !CATALOGUE_TAGS.includes(tag)),
  ]);
}

export interface LabelsOnOffer {
  /** What someone in the fight has. */
  readonly offered: readonly string[];
  readonly known: readonly string[];
}

export function labelsOnOffer({ rules, sides }: SkirmishScenario): LabelsOnOffer {
  const troops = sides.flatMap(({ fighters }) => fighters);
  return {
    offered: distinct(troops.flatMap((troop) => labelsOf(rules, troop))).sort(),
    known: distinct([...CATALOGUE_TAGS, ...tagsRead(rules), ...weaponTagsIn(rules), ...gearIn(rules)]),
  };
}

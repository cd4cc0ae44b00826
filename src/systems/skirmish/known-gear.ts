import { ABILITY_CATALOGUE } from './abilities.js';
import { labelsOf } from './fighter.js';
import { abilitiesInPlay } from './in-play.js';
import { CATALOGUE, labelsIn } from './modifiers.js';
import { SKIRMISH_RULES, type SkirmishRules } from './options.js';
import { SKIRMISH_PRESETS } from './presets.js';
import { PLAIN_SHEET, type Sheet, type SkirmishScenario } from './setup.js';
import { STATUS_CATALOGUE } from './statuses.js';

function only<T>(gear: Readonly<Record<string, T>>, names: readonly string[]): Record<string, T> {
  const kept = new Set(names);
  return Object.fromEntries(Object.entries(gear).filter(([name]) => kept.has(name)));
}

/** The entries of these names, and the catalogue's own in place of any other. */
function orStandard<T>(
  entries: Readonly<Record<string, T>>,
  names: readonly string[],
  catalogue: Readonly<Record<string, T>>,
): Record<string, T> {
  const kept = Object.entries(entries).filter(
    ([name]) => names.includes(name) || Object.hasOwn(catalogue, name),
  );
  return Object.fromEntries(
    kept.map(([name, entry]) => [name, names.includes(name) ? entry : catalogue[name]]),
  );
}

const PRESET_WEAPONS = SKIRMISH_PRESETS.flatMap(({ rules }) => Object.keys(rules.weapons));

/** What anyone who has read the manual could name. */
const STANDARD_LABELS = [
  ...PRESET_WEAPONS,
  ...Object.keys(SKIRMISH_RULES.armour),
  ...Object.values(CATALOGUE).flatMap(labelsIn),
];

/**
 * The rules with only the presets' gear and what these sheets carry. Gear that nobody carries goes too, or the gap in
 * the list would say what a hidden fighter has. So does a modifier that names any other label. The same goes for
 * abilities and statuses, and for changes to the catalogues'. `seen` are any other statuses that play has shown.
 */
export function withKnownGear(
  rules: SkirmishRules,
  sheets: readonly Sheet[],
  seen: readonly string[] = [],
): SkirmishRules {
  const known = [...new Set(sheets)];
  const abilities = abilitiesInPlay(rules, [...known, PLAIN_SHEET]);
  // A sheet may give or remove another status than the rules' entry does, and that entry is shown too.
  const forms = [
    ...abilities,
    ...Object.values(
      only(
        rules.abilities,
        abilities.map(({ name }) => name),
      ),
    ),
  ];
  const statuses = [
    ...seen,
    ...known.flatMap((sheet) => sheet.statuses),
    // To carry fire is not to know how fast a troll mends, so removing one of the catalogue's shows no change to it.
    ...forms.flatMap(({ gives, removes }) =>
      [gives ?? [], removes && !Object.hasOwn(STATUS_CATALOGUE, removes) ? removes : []].flat(),
    ),
  ];
  const labels = new Set([
    ...STANDARD_LABELS,
    ...known.flatMap((sheet) => labelsOf(rules, sheet)),
    ...abilities.flatMap(({ name, tags = [] }) => [name, ...tags]),
    ...statuses,
  ]);
  return {
    ...rules,
    modifiers: Object.fromEntries(
      Object.entries(rules.modifiers).filter(([, modifier]) =>
        labelsIn(modifier).every((label) => labels.has(label)),
      ),
    ),
    statuses: orStandard(rules.statuses, statuses, STATUS_CATALOGUE),
    abilities: orStandard(
      rules.abilities,
      abilities.map(({ name }) => name),
      ABILITY_CATALOGUE,
    ),
    weapons: only(rules.weapons, [...PRESET_WEAPONS, ...known.map(({ weapon }) => weapon)]),
    armour: only(rules.armour, [...Object.keys(SKIRMISH_RULES.armour), ...known.map(({ armour }) => armour)]),
  };
}

/** A scenario's rules, as its players may be shown them before it starts. */
export function publicRules({ rules, sides }: SkirmishScenario): SkirmishRules {
  const troops = sides.flatMap(({ fighters }) => fighters);
  const known = troops.filter(({ hidden }) => !hidden);
  return known.length === troops.length ? rules : withKnownGear(rules, known);
}

import { labelsOf } from './fighter.js';
import { CATALOGUE, labelsIn } from './modifiers.js';
import { SKIRMISH_RULES, type SkirmishRules } from './options.js';
import { SKIRMISH_PRESETS } from './presets.js';
import type { Sheet, SkirmishScenario } from './setup.js';

function only<T>(gear: Readonly<Record<string, T>>, names: readonly string[]): Record<string, T> {
  const kept = new Set(names);
  return Object.fromEntries(Object.entries(gear).filter(([name]) => kept.has(name)));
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
 * the list would say what a hidden fighter has. So does a modifier that names any other label.
 */
export function withKnownGear(rules: SkirmishRules, known: readonly Sheet[]): SkirmishRules {
  const labels = new Set([...STANDARD_LABELS, ...known.flatMap((sheet) => labelsOf(rules, sheet))]);
  return {
    ...rules,
    modifiers: Object.fromEntries(
      Object.entries(rules.modifiers).filter(([, modifier]) =>
        labelsIn(modifier).every((label) => labels.has(label)),
      ),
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

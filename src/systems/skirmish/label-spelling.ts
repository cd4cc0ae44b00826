import { bySide } from '../../core/step.js';
import { nameMeant } from './ability-input.js';
import { type Conditions, type LabelReader, labelList, labelsIn } from './modifiers.js';
import type { SkirmishScenario } from './setup.js';

function mapValues<T>(entries: Readonly<Record<string, T>>, each: (entry: T) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, each(entry)]));
}

/** A condition that reads `paralyzed` means the status `paralysed`, unless something here has just that label. */
export function withLabelsRespelt(scenario: SkirmishScenario): SkirmishScenario {
  const { rules, sides } = scenario;
  const troops = sides.flatMap(({ fighters }) => fighters);
  const abilities = [...Object.values(rules.abilities), ...troops.flatMap((troop) => troop.abilities)];
  const readers: LabelReader[] = [
    ...Object.values(rules.modifiers),
    ...Object.values(rules.statuses),
    ...abilities,
  ];
  if (!readers.flatMap(labelsIn).some((label) => label.includes('lyz'))) return scenario;

  const tags = [...troops, ...abilities, ...Object.values(rules.weapons)].flatMap((each) => each.tags ?? []);
  const names = [rules.weapons, rules.armour, rules.abilities, rules.statuses].flatMap(Object.keys);
  const meant = (label: string): string => nameMeant(label, [...tags, ...names]);
  const ofConditions = (conditions: Conditions): Conditions =>
    mapValues({ ...conditions }, (value) =>
      typeof value === 'number'
        ? value
        : typeof value === 'string'
          ? meant(value)
          : labelList(value).map(meant),
    );
  const respelt = <T extends LabelReader>(reader: T): T => ({
    ...reader,
    ...(reader.when && { when: ofConditions(reader.when) }),
    ...(reader.unless && { unless: ofConditions(reader.unless) }),
  });
  return {
    ...scenario,
    rules: {
      ...rules,
      modifiers: mapValues(rules.modifiers, respelt),
      statuses: mapValues(rules.statuses, respelt),
      abilities: mapValues(rules.abilities, respelt),
    },
    sides: bySide((side) => ({
      ...sides[side],
      fighters: sides[side].fighters.map((troop) => ({ ...troop, abilities: troop.abilities.map(respelt) })),
    })),
  };
}

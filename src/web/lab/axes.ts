import type { Path } from '../../core/errors.js';
import { fieldsOf, type OptionTable, type ScalarOption } from '../../core/options.js';
import { capitalised, spaced } from '../../core/words.js';
import { placeIn } from '../../scenario/places.js';
import type { Rules, Scenario } from '../../scenario/scenario.js';
import { ABILITY_FIELDS, type Field, STATUS_FIELDS } from '../../systems/skirmish/ability-fields.js';
import { enduranceOf } from '../../systems/skirmish/health.js';
import { abilitiesInPlay, statusesInPlay } from '../../systems/skirmish/in-play.js';
import {
  CATALOGUE,
  CONDITIONS,
  EFFECTS,
  isEffect,
  type Modifier,
  type ModifierPart,
} from '../../systems/skirmish/modifiers.js';
import { HABITS, type SkirmishScenario, type Troop } from '../../systems/skirmish/setup.js';
import { FIGHTER_TRAITS, SIDE_TRAITS } from '../../systems/skirmish/traits.js';
import type { WagerScenario } from '../../systems/wager/setup.js';
import { ACTION_TRAITS } from '../../systems/wager/traits.js';
import { optionsOf } from '../setup/options.js';

/** Something that a sweep can vary, and values worth trying. */
export interface Variable {
  readonly path: string;
  readonly label: string;
  readonly values: string;
}

function around(value: number, least: number, reach: number): string {
  return `${Math.max(least, value - reach)}..${value + reach}`;
}

function valuesToTry(row: ScalarOption, value: unknown): string | null {
  if (row.sweep !== undefined) return row.sweep;
  if (row.kind === 'flag') return 'no, yes';
  if (row.kind === 'choice') return Object.keys(row.values).join(', ');
  return typeof value === 'number' ? around(value, row.min, 2) : '12, 16, 20';
}

/** The values to try for each row of a table, by its key. */
function rowValues(table: OptionTable, owner: object): Record<string, string | null> {
  return Object.fromEntries(
    fieldsOf(table).map((row) => [row.key, valuesToTry(row, Reflect.get(owner, row.key))]),
  );
}

interface Suggestion {
  readonly path: Path;
  readonly values: string | null;
  readonly label?: string;
}

function under(at: Path, values: Readonly<Record<string, string | null>>): Suggestion[] {
  return Object.entries(values).map(([key, each]) => ({ path: [...at, key], values: each }));
}

function ofOptions(rules: Rules): Suggestion[] {
  return optionsOf(rules).map((option) => ({
    path: ['rules', option.key],
    values: valuesToTry(option, option.value),
    label: `Rules, ${option.label}`,
  }));
}

function ofWager(scenario: WagerScenario): Suggestion[] {
  const { rules } = scenario;
  const sides = scenario.sides.flatMap(({ stat, members }, side) => [
    ...members.flatMap(({ stats }, index) =>
      Object.entries(stats).map(([name, value]) => ({
        path: ['sides', side, 'members', index, 'stats', name],
        values: around(value, 1, 4),
      })),
    ),
    {
      path: ['sides', side, 'stat'],
      values: around(stat, 1, 4),
      label: placeIn(scenario, ['sides', side, 'stat']) + (members.length > 0 ? ' (for the pile alone)' : ''),
    },
    ...under(['sides', side], {
      tokens: '2..10',
      roleplay: `0..${rules.maxRoleplay}`,
      offence: '0..3',
      defence: '0..3',
    }),
  ]);
  const actions = Object.entries(rules.actions).flatMap(([name, action]) =>
    under(['rules', 'actions', name], rowValues(ACTION_TRAITS, action)),
  );
  return [...sides, ...ofOptions(rules), ...actions];
}

/** Each number of a modifier, an ability or a status, with those of its conditions and effects. */
function numbersOf(
  at: Path,
  title: string,
  rows: Readonly<Record<string, ModifierPart | Field>>,
  given: object,
): Suggestion[] {
  return Object.entries(given).flatMap(([key, value]): Suggestion[] => {
    const inner = { when: CONDITIONS, unless: CONDITIONS, attacking: EFFECTS, attacked: EFFECTS }[key];
    if (inner) return numbersOf([...at, key], `${title}, ${key}`, inner, value ?? {});
    const row = rows[key];
    if (row?.kind !== 'whole' || value === null) return [];
    // The switch already tries the rule with no effect.
    const near = [-2, -1, 0, 1, 2]
      .map((step) => value + step)
      .filter((each) => each >= row.min && each <= row.max && (rows !== EFFECTS || isEffect(key, each)));
    return [{ path: [...at, key], values: near.join(', '), label: `${title}, ${row.label.toLowerCase()}` }];
  });
}

/** What can be varied of a house rule: whether it is on, and then each of its numbers. */
function ofModifier(name: string, { when, unless, ...effects }: Modifier): Suggestion[] {
  const at = ['rules', 'modifiers', name];
  const title = `House rules, ${capitalised(spaced(name))}`;
  return [
    { path: at, values: 'no, yes', label: title },
    ...numbersOf(at, title, EFFECTS, { ...effects, when, unless }),
  ];
}

/** Whether a fighter has each of its abilities, and the numbers that its sheet gives them. */
function ofOwnAbilities(scenario: SkirmishScenario, troop: Troop, at: Path): Suggestion[] {
  return troop.abilities.flatMap((ability) => {
    const path = [...at, 'abilities', ability.name];
    const label = `${placeIn(scenario, at)}, ${spaced(ability.name)}`;
    const isOptional = !scenario.rules.abilities[ability.name]?.everyone;
    return [
      { path, values: isOptional ? 'no, yes' : null, label },
      ...numbersOf(path, label, ABILITY_FIELDS, ability),
    ];
  });
}

/** The rules' numbers for the abilities and statuses in play, less any that every sheet replaces. */
function ofPowers({ rules, sides }: SkirmishScenario): Suggestion[] {
  const troops = sides.flatMap(({ fighters }) => fighters);
  const owned = troops.flatMap(({ abilities }) => abilities);
  const abilities = [...new Set(abilitiesInPlay(rules, troops).map(({ name }) => name))].flatMap((name) => {
    const ability = rules.abilities[name] ?? {};
    const isRead = (key: string): boolean =>
      ability.everyone || owned.some((own) => own.name === name && !(key in own));
    const fields = Object.fromEntries(Object.entries(ability).filter(([key]) => isRead(key)));
    return numbersOf(
      ['rules', 'abilities', name],
      `Abilities, ${capitalised(spaced(name))}`,
      ABILITY_FIELDS,
      fields,
    );
  });
  const statuses = statusesInPlay(rules, troops).flatMap((name) =>
    numbersOf(
      ['rules', 'statuses', name],
      `Statuses, ${capitalised(spaced(name))}`,
      STATUS_FIELDS,
      rules.statuses[name],
    ),
  );
  return [...abilities, ...statuses];
}

function ofSkirmish(scenario: SkirmishScenario): Suggestion[] {
  const { rules, sides } = scenario;
  const ofTroop = (troop: Troop, alone: boolean): Record<string, string | null> => {
    const { dice, initiative, ...traits } = rowValues(FIGHTER_TRAITS, troop);
    const [weapon, armour] = [rules.weapons, rules.armour].map((gear) => Object.keys(gear).join(', '));
    return {
      count: alone ? '1..6' : '0..6',
      dice,
      weapon,
      armour,
      initiative,
      injuries: `0..${enduranceOf(rules, troop) - 1}`,
      ...traits,
    };
  };
  const ofSides = [1, 0].flatMap((side) => [
    ...sides[side].fighters.flatMap((troop, index) => [
      ...under(['sides', side, 'fighters', index], ofTroop(troop, sides[side].fighters.length === 1)),
      ...ofOwnAbilities(scenario, troop, ['sides', side, 'fighters', index]),
    ]),
    ...under(['sides', side], { tactics: HABITS.join(', '), ...rowValues(SIDE_TRAITS, sides[side]) }),
  ]);
  const { modifiers } = rules;
  const offered = Object.keys(CATALOGUE).filter((name) => !Object.hasOwn(modifiers, name));
  return [
    ...ofSides,
    ...ofPowers(scenario),
    ...ofOptions(rules),
    ...Object.entries(modifiers).flatMap(([name, modifier]) => ofModifier(name, modifier)),
    ...offered.flatMap((name) => ofModifier(name, {})),
  ];
}

const SYSTEMS: Record<Scenario['system'], { suggest(scenario: Scenario): Suggestion[] }> = {
  wager: { suggest: ofWager },
  skirmish: { suggest: ofSkirmish },
};

/** All that a sweep of this scenario offers to vary, the likeliest to be wanted first. */
export function variablesOf(scenario: Scenario): Variable[] {
  return SYSTEMS[scenario.system]
    .suggest(scenario)
    .flatMap(({ path, values, label = placeIn(scenario, path) }) =>
      // A sweep's path has no way to quote a name with a full stop or an equals sign.
      values === null || path.some((key) => /[.=]/.test(`${key}`))
        ? []
        : [{ path: path.join('.'), label, values }],
    );
}

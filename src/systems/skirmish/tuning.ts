import { TiltyardError } from '../../core/errors.js';
import { LIMITS } from '../../core/limits.js';
import { bySide, otherSide } from '../../core/step.js';
import { capitalised, number, spaced } from '../../core/words.js';
import { normalName } from '../../parsing/names.js';
import { same } from '../../parsing/source.js';
import {
  type Complexity,
  PLAIN_CHANGE,
  rowChanges,
  type Tuning,
  type TuningChange,
} from '../../parsing/tuning.js';
import { hasOptimalSide } from '../../shared-analysis/tactics.js';
import { abilityChoices } from './analysis/choices.js';
import { afterSheets } from './conditions.js';
import { fieldOf } from './field.js';
import { labelsOf } from './fighter.js';
import { enduranceOf } from './health.js';
import { abilitiesInPlay, statusesInPlay } from './in-play.js';
import { CATALOGUE, type Conditions, describeModifier, type Effects, type Modifier } from './modifiers.js';
import { SKIRMISH_OPTIONS } from './options.js';
import { fighterCount, type SkirmishScenario } from './setup.js';

const MODIFIERS = 'rules.modifiers.';

/** What an invented modifier may ask, besides a label, and what it may do. */
const THRESHOLDS: { readonly [Key in keyof Conditions]: readonly number[] } = {
  attackerInjuries: [1, 2, 3],
  targetInjuries: [1, 2, 3],
  outnumbering: [2, 3, 4],
  outclassed: [1, 2, 3],
  firstRounds: [1, 2],
};
const AMOUNTS: { readonly [Key in keyof Effects]: readonly number[] } = {
  offence: [1, -1, 2, -2],
  dice: [1, -1],
  hitOn: [1, -1],
  benefitOn: [1, -1],
  injuries: [1, -1],
  least: [1],
  most: [1, 2, 3],
};

/** The conditions that read only the two fighters' sheets. */
const FIXED: readonly string[] = ['attacker', 'target', 'outclassed'];

function eachOf(lists: Readonly<Record<string, readonly (string | number)[]>>): object[] {
  return Object.entries(lists).flatMap(([key, values]) => values.map((value) => ({ [key]: value })));
}

function conditionsIn({ when, unless }: Modifier): number {
  return Object.keys(when ?? {}).length + Object.keys(unless ?? {}).length;
}

/** Such as `attacker-club-offence-1`. It has no dot or equals sign, which would break its path. */
function newName({ when, ...effect }: Modifier, taken: Set<string>): string {
  const words = Object.entries({ ...when, ...effect }).map(
    ([key, value]) => `${key.replace(/[A-Z]/g, ' $&')} ${Number(value) < 0 ? `minus ${-value}` : value}`,
  );
  const stem = normalName(
    words.map((each) => [...each.replace(/[^\p{L}\p{N}]+/gu, ' ')].slice(0, 60).join('')).join(' '),
  );
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  taken.add(name);
  return name;
}

function changes(scenarios: readonly SkirmishScenario[]): TuningChange[] {
  const allRules = scenarios.map(({ rules }) => rules);
  const { die: _, ...options } = SKIRMISH_OPTIONS;
  const catalogued = Object.entries(CATALOGUE).flatMap(([name, modifier]) => {
    const values = new Set(allRules.map(({ modifiers }) => !modifiers?.[name]));
    return [...values].map((value) => ({
      path: MODIFIERS + name,
      value,
      invented: false,
      conditions: value ? conditionsIn(modifier) : 0,
    }));
  });
  const offered = catalogued.flatMap(({ path, value }) =>
    value ? [CATALOGUE[path.slice(MODIFIERS.length)]] : [],
  );

  const labels = scenarios.flatMap(({ rules, sides }) => {
    const troops = sides.flatMap(({ fighters }) => fighters);
    return [...troops.flatMap((troop) => labelsOf(rules, troop)), ...statusesInPlay(rules, troops)];
  });
  // Only the attacker has an ability's labels, and help is no attack.
  const inUse = scenarios.flatMap(({ rules, sides }) =>
    abilitiesInPlay(rules, [...sides[0].fighters, ...sides[1].fighters]).flatMap(
      ({ name, tags = [], on, aim = 'foes' }) => (on || aim !== 'foes' ? [] : [name, ...tags]),
    ),
  );
  // A comma would make a list of a label.
  const [attacker, target] = [[...labels, ...inUse], labels].map((all) =>
    [...new Set(all)].filter((label) => !label.includes(',')),
  );
  const taken = new Set(allRules.flatMap(({ modifiers }) => Object.keys(modifiers)));
  const invented = [null, ...eachOf({ attacker, target, ...THRESHOLDS })]
    .flatMap((when) => eachOf(AMOUNTS).map((effect): Modifier => ({ ...(when && { when }), ...effect })))
    .filter((modifier) => !offered.some((entry) => same(entry, modifier)))
    .map((value) => ({
      path: MODIFIERS + newName(value, taken),
      value,
      invented: true,
      conditions: conditionsIn(value),
    }));
  return [...rowChanges(options, 'rules', allRules), ...catalogued, ...invented];
}

function modifierOf({ path, value }: TuningChange): Modifier | false {
  return value === true ? CATALOGUE[path.slice(MODIFIERS.length)] : (value as Modifier | false);
}

function apply(scenario: SkirmishScenario, change: TuningChange): SkirmishScenario {
  const { path, value } = change;
  const { rules } = scenario;
  if (!path.startsWith(MODIFIERS))
    return {
      ...scenario,
      rules: { ...rules, [path.slice('rules.'.length)]: value === 'none' ? null : value },
    };
  const [name, modifier] = [path.slice(MODIFIERS.length), modifierOf(change)];
  const modifiers = { ...rules.modifiers };
  if (modifier) modifiers[name] ??= modifier;
  else delete modifiers[name];
  if (Object.keys(modifiers).length > LIMITS.modifiers)
    throw new TiltyardError('over-limit', `This is past the limit of ${LIMITS.modifiers} modifiers.`);
  return { ...scenario, rules: { ...rules, modifiers } };
}

/** No change of the default space alters a sheet, so a condition on sheets comes down to the attacks that it fits. */
function effectIn(scenario: SkirmishScenario, change: TuningChange): string | null {
  const { rules } = scenario;
  const modifier = change.path.startsWith(MODIFIERS) && modifierOf(change);
  if (!modifier || Object.hasOwn(rules.modifiers, change.path.slice(MODIFIERS.length)))
    return `${change.path}=${JSON.stringify(change.value)}`;

  const field = fieldOf({ ...scenario, rules: { ...rules, modifiers: { modifier } } });
  const { when = {}, unless, ...effect } = modifier;
  const largest = Math.max(...field.sides.map(({ length }) => length));
  // A status or an ability changes a fighter's labels as the fight goes on.
  if (field.powers.inUse) return JSON.stringify(modifier);
  if (field.inForce.modifiers.length === 0 || (when.outnumbering ?? 0) > largest) return null;
  if (unless || Object.keys(when).some((key) => !FIXED.includes(key))) return JSON.stringify(modifier);

  const [{ when: test }] = field.inForce.modifiers;
  const firsts = bySide((side) =>
    field.sides[side].filter(({ id, troop }) => field.fighters[id - 1]?.troop !== troop),
  );
  const attacks = firsts
    .flat()
    .flatMap((attacker) =>
      firsts[otherSide(attacker.side)].map((target) =>
        Number(afterSheets(test, attacker, attacker.labels, target) !== null),
      ),
    );
  return attacks.includes(1) ? attacks.join('') + JSON.stringify(effect) : null;
}

function changedModifier([list, name]: readonly string[], { rules }: SkirmishScenario): Modifier | undefined {
  const { modifiers } = rules;
  return list === 'modifiers' && Object.hasOwn(modifiers, name) ? modifiers[name] : undefined;
}

function complexity(keys: readonly string[], changed: SkirmishScenario): Complexity {
  const modifier = changedModifier(keys, changed);
  return modifier
    ? { invented: !same(modifier, CATALOGUE[keys[1]]), conditions: conditionsIn(modifier) }
    : PLAIN_CHANGE;
}

function describe(keys: readonly string[], changed: SkirmishScenario): string | null {
  const [list, name] = keys;
  if (list === 'armour' && Object.hasOwn(changed.rules.armour, name))
    return `Change the tier of ${spaced(name)} to ${number(changed.rules.armour[name])}.`;
  if (list !== 'modifiers' || !name) return null;
  const modifier = changedModifier(keys, changed);
  if (!modifier) return `Play without the house rule “${spaced(name)}”.`;
  const title = Object.hasOwn(CATALOGUE, name) ? `${capitalised(spaced(name))}: ` : '';
  return title + describeModifier(modifier);
}

/** Past the budget a fight is simulated, which takes about this long whatever its size. */
const MOST_EFFORT = 5_000;

function effort(scenario: SkirmishScenario): number {
  const { rules, sides } = scenario;
  const ways = sides.flatMap(({ fighters }, side) =>
    fighters.map((troop) => {
      const [levels, inOrder] = [enduranceOf(rules, troop), sides[1 - side].tactics === 'focus'];
      const wounds = inOrder ? Math.sqrt(levels) * troop.count : levels * troop.count ** 2;
      const uses = abilitiesInPlay(rules, [troop]).reduce(
        (product, each) => product * (1 + (each.uses ?? 0)),
        1,
      );
      return (
        wounds *
        uses *
        3 ** statusesInPlay(rules, [troop]).length *
        (rules.insight === 'personal' ? 2 ** (troop.count - 1) : 1)
      );
    }),
  );
  const states = ways.reduce((product, each) => product * each, fighterCount(scenario));
  return Math.min(MOST_EFFORT, 0.05 + states * (hasOptimalSide(scenario) ? 0.02 : 0.004));
}

function pastTheEnd(measure: string, scenario: SkirmishScenario): string | null {
  const [list, fighter, , step] = measure.split('.');
  if (list !== 'fighters') return null;
  const [lastFighter, dead] = [fighterCount(scenario) - 1, scenario.rules.health.length];
  if (Number(fighter) > lastFighter) return `Its fighters are numbered from 0 to ${lastFighter}.`;
  return Number(step) > dead ? `Its steps of health are numbered from 0 to ${dead}, which is dead.` : null;
}

export const SKIRMISH_TUNING: Tuning<SkirmishScenario> = {
  measures: [
    ...[0, 1].flatMap((side) =>
      ['anyOut', 'anyDead', 'meanOut', 'fled'].map((key) => `sides.${side}.${key}`),
    ),
    'fighters.N.health.N.chance',
  ],
  pastTheEnd,
  choices: (scenario) => ['insight', 'wait', ...abilityChoices(scenario, 0)],
  changes,
  apply,
  effectIn,
  complexity,
  describe,
  effort,
  // The detail takes more states, which may pass the budget.
  sameInBrief: false,
};

// Small resolved scenarios that range over every option. Both sides have habits.
import fc from 'fast-check';
import { mapRows } from '../../src/core/options.js';
import { ABILITY_CATALOGUE, abilitiesOf } from '../../src/systems/skirmish/abilities.js';
import { abilityFaults, sheetFaults, statusFaults } from '../../src/systems/skirmish/ability-faults.js';
import {
  ABILITY_FIELDS,
  SHEET_ABILITY_FIELDS,
  STATUS_FIELDS,
} from '../../src/systems/skirmish/ability-fields.js';
import { CATALOGUE, CONDITIONS, EFFECTS } from '../../src/systems/skirmish/modifiers.js';
import { SKIRMISH_OPTIONS, SKIRMISH_RULES } from '../../src/systems/skirmish/options.js';
import { HABITS } from '../../src/systems/skirmish/setup.js';
import { STATUS_CATALOGUE } from '../../src/systems/skirmish/statuses.js';
import { FIGHTER_TRAITS, SIDE_TRAITS } from '../../src/systems/skirmish/traits.js';
import { WAGER_OPTIONS, WAGER_RULES } from '../../src/systems/wager/options.js';
import { ACTION_TRAITS } from '../../src/systems/wager/traits.js';

const whole = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const sometimes = (value, usual) => fc.oneof({ arbitrary: fc.constant(usual), weight: 2 }, value);
const record = (model) => fc.record(model, { noNullPrototype: true });

/** Any value of a row. A number stays near its default, so that the games stay small. */
function anyValue(row) {
  if (row.kind === 'flag') return fc.boolean();
  if (row.kind === 'choice') return oneOf(...Object.keys(row.values));
  if (row.kind === 'compound') return fc.constant(row.default);
  const usual = typeof row.default === 'number' ? row.default : row.min;
  const near = whole(Math.max(row.min, usual - 2), Math.min(row.max, usual + 2));
  return row.or ? fc.oneof(near, fc.constant(row.or === 'none' ? null : row.or)) : near;
}

// Every row is drawn. One is named below only to give it a range or weights of its own.

const ACTIONS = Object.keys(WAGER_RULES.actions);

const action = record({
  ...mapRows(ACTION_TRAITS, anyValue),
  shield: oneOf(0, 0, 1, 2, 'all'),
  versus: fc.dictionary(oneOf(...ACTIONS, 'all-in'), whole(-6, 6), { maxKeys: 2, noNullPrototype: true }),
});

export const wagerRules = record({
  system: fc.constant('wager'),
  ...mapRows(WAGER_OPTIONS, anyValue),
  tokenDivisor: whole(2, 5),
  maxRoleplay: whole(2, 3),
  minBet: sometimes(whole(2, 3), 1),
  maxBet: sometimes(whole(1, 3), null),
  order: sometimes(fc.constant('roll-first'), 'declare-first'),
  critBelow: sometimes(whole(0, 6), 3),
  cap: whole(3, 6),
  allIn: oneOf('anyone', 'anyone', 'trailing', 'nobody'),
  allInRoll: whole(-1, 2),
  maxRounds: sometimes(whole(1, 4), null),
  actions: record(
    Object.fromEntries(ACTIONS.map((name) => [name, sometimes(action, WAGER_RULES.actions[name])])),
  ),
}).map((rules) => ({ ...rules, maxBet: rules.maxBet && Math.max(rules.maxBet, rules.minBet) }));

const STATS = ['Wit', 'Grit', 'Charm'];

const member = record({
  name: fc.constant('Member'),
  stats: fc.dictionary(oneOf(...STATS), whole(1, 23), { minKeys: 1, maxKeys: 2, noNullPrototype: true }),
});

function wagerSide(rules, name, members) {
  const betting = record({ action: oneOf(...ACTIONS), bet: whole(rules.minBet, rules.maxBet ?? 4) });
  return record({
    name: fc.constant(name),
    stakes: fc.constant(null),
    stat: whole(1, 23),
    statName: oneOf(null, ...STATS),
    tokens: sometimes(whole(1, rules.cap), null),
    offence: sometimes(whole(1, 3), 0),
    defence: sometimes(whole(1, 3), 0),
    roleplay: sometimes(whole(1, 2), 0),
    members,
    tactics:
      rules.allIn === 'anyone' ? fc.oneof(betting, betting, fc.constant({ action: 'all-in' })) : betting,
    deny: fc.constant([]),
  }).map((side) =>
    side.stat / rules.tokenDivisor > rules.cap ? { ...side, tokens: side.tokens ?? rules.cap } : side,
  );
}

function wagerScenarioOf(first, second) {
  return wagerRules.chain((rules) =>
    fc
      .tuple(wagerSide(rules, 'Attacker', first), wagerSide(rules, 'Defender', second))
      .map((sides) => ({ system: 'wager', title: null, rules, sides })),
  );
}

const members = (minLength, maxLength) => fc.array(member, { minLength, maxLength });

export const wagerScenario = wagerScenarioOf(fc.constant([]), fc.constant([]));
export const partyScenario = fc.oneof(
  wagerScenarioOf(members(2, 3), members(0, 2)),
  wagerScenarioOf(members(0, 1), members(2, 3)),
);

const TAGS = ['shield', 'leader', 'surprised', 'ranged', 'front', 'rear'];
const label = oneOf(...TAGS, 'club', 'spear', 'mail', 'none');

/** A few of a table's conditions or effects, each with a small value. */
function someOf(parts, minLength, labels = label) {
  const anyOf = ({ kind, min }) =>
    kind === 'flag'
      ? fc.constant(true)
      : kind === 'labels'
        ? fc.oneof(labels, fc.uniqueArray(labels, { minLength: 2, maxLength: 3 }))
        : min < 0
          ? oneOf(-2, -1, 1, 2)
          : whole(1, 3);
  return fc
    .subarray(Object.keys(parts), { minLength, maxLength: 2 })
    .chain((keys) => record(Object.fromEntries(keys.map((key) => [key, anyOf(parts[key])]))));
}

const modifierOf = (labels) =>
  fc
    .tuple(someOf(CONDITIONS, 0, labels), sometimes(someOf(CONDITIONS, 1, labels), {}), someOf(EFFECTS, 1))
    .map(([when, unless, effects]) => ({
      ...(Object.keys(when).length > 0 && { when }),
      ...(Object.keys(unless).length > 0 && { unless }),
      ...effects,
    }));

const modifiers = fc
  .tuple(
    fc.subarray(Object.entries(CATALOGUE), { maxLength: 3 }),
    fc.array(modifierOf(label), { maxLength: 3 }),
  )
  .map(([ready, own]) =>
    Object.fromEntries([...ready, ...own.map((each, index) => [`rule-${index}`, each])]),
  );

export const skirmishRules = record({
  system: fc.constant('skirmish'),
  ...mapRows(SKIRMISH_OPTIONS, anyValue),
  waitCost: whole(1, 3),
  die: sometimes(whole(4, 8), 6),
  hitOn: sometimes(whole(1, 6), 4),
  benefitOn: sometimes(whole(3, 7), 6),
  modifiers: fc.oneof(fc.constant({}), modifiers),
  health: whole(2, 4).map((steps) => SKIRMISH_RULES.health.slice(0, steps)),
});

function skirmishSide(rules, name, most) {
  const troop = record({
    weapon: oneOf(...Object.keys(rules.weapons)),
    armour: oneOf(...Object.keys(rules.armour)),
    ...mapRows(FIGHTER_TRAITS, (row) => sometimes(anyValue(row), row.default)),
    dice: sometimes(whole(2, 3), 1),
    die: sometimes(oneOf(null, 4, 8), null),
    attacks: sometimes(whole(1, 3), 1),
    tags: fc.subarray(TAGS, { maxLength: 2 }),
    // It changes no rule. The files of files.ts vary it.
    hidden: fc.constant(false),
    count: sometimes(whole(1, most), 1),
    injuries: sometimes(whole(0, rules.health.length - 2), 0),
  }).map((each) => ({ ...each, injuries: Math.min(each.injuries, (each.endurance ?? Infinity) - 1) }));
  return record({
    name: fc.constant(name),
    stakes: fc.constant(null),
    fighters: fc
      .array(troop, { minLength: 1, maxLength: 2 })
      .filter((troops) => troops.reduce((sum, { count }) => sum + count, 0) <= most)
      .map((troops) => troops.map((each, index) => ({ ...each, name: `${name} ${'AB'[index]}` }))),
    tactics: oneOf(...HABITS),
    deny: fc.constant([]),
    ...mapRows(SIDE_TRAITS, anyValue),
    morale: sometimes(whole(2, 12), null),
  });
}

/** With at most so many fighters on the first side and on the second, and no ability or status. */
function plainSkirmishOf(first, second) {
  return skirmishRules.chain((rules) =>
    fc
      .tuple(skirmishSide(rules, 'Red', first), skirmishSide(rules, 'Blue', second))
      .map((sides) => ({ system: 'skirmish', title: null, rules, sides })),
  );
}

const OWN_STATUSES = ['hexed', 'marked'];
const OWN_ABILITIES = ['knack', 'trick'];
const ABILITY_TAGS = ['magic', 'ranged', 'leader'];
const statusName = fc.oneof(oneOf(...OWN_STATUSES), oneOf(...Object.keys(STATUS_CATALOGUE)));
/** Mostly what only abilities and statuses bring, since conditions on the rest are drawn elsewhere. */
const powerLabel = fc.oneof(label, statusName, oneOf(...OWN_ABILITIES, ...ABILITY_TAGS, 'enchanted-weapon'));

function fieldValue(row) {
  if (row.kind === 'whole')
    return row.min < 0 ? oneOf(-2, -1, 1, 2) : whole(row.min, row === STATUS_FIELDS.endsOn ? row.max : 3);
  if (row.kind === 'choice') return oneOf(...Object.keys(row.values));
  if (row.kind === 'conditions') return someOf(CONDITIONS, 1, powerLabel);
  if (row.kind === 'effects') return someOf(EFFECTS, 1);
  return { flag: fc.constant(true), status: statusName, tags: fc.subarray(ABILITY_TAGS, { minLength: 1 }) }[
    row.kind
  ];
}

function someFields(rows, keys, maxLength, anyOf = fieldValue) {
  return fc
    .subarray(keys, { maxLength: Math.min(maxLength, keys.length) })
    .chain((picked) => record(Object.fromEntries(picked.map((key) => [key, anyOf(rows[key])]))));
}

const status = someFields(STATUS_FIELDS, Object.keys(STATUS_FIELDS), 4).map((drawn) =>
  statusFaults(drawn).length > 0 ? { state: drawn.state } : drawn,
);

const ANY_STATUSES = { ...STATUS_CATALOGUE, ...Object.fromEntries(OWN_STATUSES.map((name) => [name, {}])) };

/** An ability of any kind, with some of the fields that its kind takes. */
function abilityOf(rows) {
  const keysFor = (kind) =>
    Object.keys(rows).filter((key) => key !== 'aim' && key !== 'on' && rows[key].takenBy.includes(kind));
  return oneOf('foes', 'foes', 'allies', 'self', 'rider')
    .chain((kind) =>
      fc.tuple(
        kind === 'rider'
          ? record({ on: fieldValue(rows.on) })
          : oneOf({ aim: kind }, kind === 'foes' ? {} : { aim: kind }),
        // A habit leaves most abilities alone unless they have a limit.
        kind === 'rider' ? fc.constant({}) : oneOf({}, { uses: 1 }, { uses: 2 }),
        someFields(rows, keysFor(kind), 5),
      ),
    )
    .map((parts) => Object.assign({}, ...parts))
    .map((fields) =>
      Object.fromEntries(Object.keys(rows).flatMap((key) => (key in fields ? [[key, fields[key]]] : []))),
    )
    .filter((ability) => abilityFaults(ability, ANY_STATUSES).length === 0);
}

const catalogued = oneOf(...Object.keys(ABILITY_CATALOGUE));
const changedFields = someFields(SHEET_ABILITY_FIELDS, Object.keys(SHEET_ABILITY_FIELDS), 2, (row) =>
  fc.option(fieldValue(row), { freq: 3 }),
);

/** One of the rules', as it is or changed for this fighter, or one that the rules lack. */
export const sheetAbility = fc.oneof(
  record({ name: catalogued }),
  record({ name: oneOf(...OWN_ABILITIES) }),
  fc.tuple(catalogued, changedFields).map(([name, fields]) => ({ name, ...fields })),
  abilityOf(SHEET_ABILITY_FIELDS).map((fields) => ({ name: 'gift', ...fields })),
);

const troopPowers = record({
  abilities: fc.uniqueArray(sheetAbility, { maxLength: 2, selector: ({ name }) => name }),
  statuses: sometimes(fc.uniqueArray(statusName, { minLength: 1, maxLength: 2 }), []),
  isUndead: oneOf(false, false, true),
  gone: oneOf(0, 0, 1, 2),
});

const byName = (names, entry) => record(Object.fromEntries(names.map((name) => [name, entry])));
const powers = record({
  statuses: byName(OWN_STATUSES, status),
  abilities: byName(OWN_ABILITIES, abilityOf(ABILITY_FIELDS)),
  modifiers: sometimes(record({ 'rule-of-powers': modifierOf(powerLabel) }), {}),
  troops: fc.array(troopPowers, { minLength: 4, maxLength: 4 }),
});

/** The troop with those of the drawn abilities and statuses that the rules allow. */
function empowered(rules, troop, { isUndead, gone, ...drawn }, isFirst) {
  const abilities = drawn.abilities.filter(
    (own) => sheetFaults(rules, { abilities: [own], statuses: [] }).length === 0,
  );
  const stands = (name) => !['out', 'dead'].includes(rules.statuses[name].state);
  const limited = abilitiesOf(rules.abilities, abilities).find(({ uses }) => uses > 0);
  return {
    ...troop,
    tags: isUndead ? [...troop.tags, 'undead'] : troop.tags,
    abilities,
    statuses: isFirst ? drawn.statuses.filter(stands) : drawn.statuses,
    ...(gone > 0 && limited && { spent: { [limited.name]: Math.min(gone, limited.uses) } }),
  };
}

function withPowers(scenarios) {
  return fc
    .tuple(scenarios, powers)
    .map(([scenario, { troops, ...added }]) => {
      const merged = Object.entries(added).map(([key, entries]) => [
        key,
        { ...scenario.rules[key], ...entries },
      ]);
      const rules = { ...scenario.rules, ...Object.fromEntries(merged) };
      const sides = scenario.sides.map((side, index) => ({
        ...side,
        fighters: side.fighters.map((troop, at) => empowered(rules, troop, troops[2 * index + at], at === 0)),
      }));
      return { ...scenario, rules, sides };
    })
    .filter(({ rules }) =>
      OWN_ABILITIES.every((name) => abilityFaults(rules.abilities[name], rules.statuses).length === 0),
    );
}

/** With at most so many fighters on the first side and on the second. Half have abilities and statuses. */
export function skirmishScenarioOf(first, second) {
  return fc.oneof(plainSkirmishOf(first, second), withPowers(plainSkirmishOf(first, second)));
}

export const plainSkirmishScenario = fc.oneof(
  plainSkirmishOf(2, 2),
  plainSkirmishOf(1, 3),
  plainSkirmishOf(3, 1),
);
/** Statuses and uses multiply the positions, so these have fewer fighters. */
export const powersScenario = withPowers(
  fc.oneof(plainSkirmishOf(1, 2), plainSkirmishOf(2, 1), plainSkirmishOf(2, 2)),
);
export const skirmishScenario = fc.oneof(plainSkirmishScenario, powersScenario);

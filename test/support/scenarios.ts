// Small resolved scenarios that range over every option. Both sides have habits.
import fc from 'fast-check';
import { mapRows } from '../../src/core/options.js';
import { CATALOGUE, CONDITIONS, EFFECTS } from '../../src/systems/skirmish/modifiers.js';
import { SKIRMISH_OPTIONS, SKIRMISH_RULES } from '../../src/systems/skirmish/options.js';
import { HABITS } from '../../src/systems/skirmish/setup.js';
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
function someOf(parts, minLength) {
  const anyOf = ({ kind, min }) =>
    kind === 'flag'
      ? fc.constant(true)
      : kind === 'labels'
        ? fc.oneof(label, fc.uniqueArray(label, { minLength: 2, maxLength: 3 }))
        : min < 0
          ? oneOf(-2, -1, 1, 2)
          : whole(1, 3);
  return fc
    .subarray(Object.keys(parts), { minLength, maxLength: 2 })
    .chain((keys) => record(Object.fromEntries(keys.map((key) => [key, anyOf(parts[key])]))));
}

const modifier = fc
  .tuple(someOf(CONDITIONS, 0), sometimes(someOf(CONDITIONS, 1), {}), someOf(EFFECTS, 1))
  .map(([when, unless, effects]) => ({
    ...(Object.keys(when).length > 0 && { when }),
    ...(Object.keys(unless).length > 0 && { unless }),
    ...effects,
  }));

const modifiers = fc
  .tuple(fc.subarray(Object.entries(CATALOGUE), { maxLength: 3 }), fc.array(modifier, { maxLength: 3 }))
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

/** With at most so many fighters on the first side and on the second. */
export function skirmishScenarioOf(first, second) {
  return skirmishRules.chain((rules) =>
    fc
      .tuple(skirmishSide(rules, 'Red', first), skirmishSide(rules, 'Blue', second))
      .map((sides) => ({ system: 'skirmish', title: null, rules, sides })),
  );
}

export const skirmishScenario = fc.oneof(
  skirmishScenarioOf(2, 2),
  skirmishScenarioOf(1, 3),
  skirmishScenarioOf(3, 1),
);

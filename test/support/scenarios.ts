// Small resolved scenarios that range over every option. Both sides have habits.
import fc from 'fast-check';
import { SKIRMISH_RULES } from '../../src/systems/skirmish/options.js';
import { PLAIN_SHEET } from '../../src/systems/skirmish/setup.js';
import { WAGER_RULES } from '../../src/systems/wager/options.js';

const whole = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const sometimes = (value, usual) => fc.oneof({ arbitrary: fc.constant(usual), weight: 2 }, value);
const record = (model) => fc.record(model, { noNullPrototype: true });

const ACTIONS = Object.keys(WAGER_RULES.actions);

const action = record({
  roll: whole(-2, 2),
  shield: oneOf(0, 0, 1, 2, 'all'),
  extra: whole(0, 2),
  presses: fc.boolean(),
  versus: fc.dictionary(oneOf(...ACTIONS, 'all-in'), whole(-6, 6), { maxKeys: 2, noNullPrototype: true }),
});

export const wagerRules = record({
  system: fc.constant('wager'),
  tokenDivisor: whole(2, 5),
  rounding: oneOf('down', 'up'),
  maxRoleplay: whole(2, 3),
  minBet: sometimes(whole(2, 3), 1),
  order: sometimes(fc.constant('roll-first'), 'declare-first'),
  twentyFails: fc.boolean(),
  critBelow: sometimes(whole(0, 6), 3),
  critOn: oneOf('natural', 'modified'),
  success: oneOf('below', 'at-or-below'),
  extraFrom: oneOf('bank', 'opponent'),
  cap: whole(3, 6),
  allIn: oneOf('anyone', 'anyone', 'trailing', 'nobody'),
  allInRoll: whole(-1, 2),
  allInStake: oneOf('matched', 'everything'),
  allInTie: oneOf('reroll', 'lose', 'push'),
  maxRounds: sometimes(whole(1, 4), null),
  actions: record(
    Object.fromEntries(ACTIONS.map((name) => [name, sometimes(action, WAGER_RULES.actions[name])])),
  ),
});

const STATS = ['Wit', 'Grit', 'Charm'];

const member = record({
  name: fc.constant('Member'),
  stats: fc.dictionary(oneOf(...STATS), whole(1, 23), { minKeys: 1, maxKeys: 2, noNullPrototype: true }),
});

function wagerSide(rules, name, members) {
  const betting = record({ action: oneOf(...ACTIONS), bet: whole(rules.minBet, 4) });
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

export const skirmishRules = record({
  ties: oneOf('simultaneous', 'listed'),
  insight: oneOf('off', 'personal', 'shared'),
  extraSixes: fc.boolean(),
  heft: fc.boolean(),
  wait: fc.boolean(),
  waitCost: whole(1, 3),
  health: whole(2, 4).map((steps) => SKIRMISH_RULES.health.slice(0, steps)),
}).map((options) => ({ ...SKIRMISH_RULES, ...options }));

function skirmishSide(rules, name, most) {
  const rarely = sometimes(fc.boolean(), false);
  const troop = record({
    weapon: oneOf(...Object.keys(rules.weapons)),
    armour: oneOf(...Object.keys(rules.armour)),
    dice: sometimes(whole(2, 3), 1),
    initiative: sometimes(whole(-2, 2), 0),
    strong: rarely,
    tough: rarely,
    enchantedWeapon: rarely,
    enchantedArmour: rarely,
    specialised: rarely,
    count: sometimes(whole(1, most), 1),
    injuries: sometimes(whole(0, rules.health.length - 2), 0),
  });
  return record({
    name: fc.constant(name),
    stakes: fc.constant(null),
    fighters: fc
      .array(troop, { minLength: 1, maxLength: 2 })
      .filter((troops) => troops.reduce((sum, { count }) => sum + count, 0) <= most)
      .map((troops) =>
        troops.map((each, index) => ({ ...PLAIN_SHEET, ...each, name: `${name} ${'AB'[index]}` })),
      ),
    tactics: oneOf('focus', 'spread'),
    deny: fc.constant([]),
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

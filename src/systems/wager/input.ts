import type * as z from 'zod';
import { LIMITS } from '../../core/limits.js';
import { bySide, type Pair, type Side } from '../../core/step.js';
import { BASE_FIELDS, merged, requireKnown } from '../../parsing/entries.js';
import { quoted } from '../../parsing/names.js';
import { nullableKeys, optionFields, traitFields } from '../../parsing/rows.js';
import {
  amount,
  either,
  label,
  list,
  mapping,
  modifier,
  named,
  names,
  prose,
  read,
  term,
  whole,
} from '../../parsing/shapes.js';
import { type Fault, inside, isMapping, type Place, refuse, refuseAll } from '../../parsing/source.js';
import type { SystemInput } from '../../parsing/system.js';
import { leavesAChoice } from './choices.js';
import {
  type Action,
  ALL_IN,
  PLAIN_ACTION,
  RAISES,
  WAGER_OPTIONS,
  WAGER_RULES,
  type WagerRules,
} from './options.js';
import { WAGER_PRESETS } from './presets.js';
import { startingPile, type WagerScenario, type WagerSide, type WagerTactics } from './setup.js';
import { withOneSpelling } from './stat-names.js';
import { ACTION_TRAITS } from './traits.js';

const STANDARD_ACTIONS = Object.keys(WAGER_RULES.actions);
const MOST_STATS = 30;

const action = mapping(
  traitFields(ACTION_TRAITS, { versus: named(term, modifier, LIMITS.actions + 1, 'actions') }),
);

const rulesShape = mapping(
  {
    ...BASE_FIELDS,
    ...optionFields(WAGER_OPTIONS, {
      actions: named(term, action.nullable(), 2 * LIMITS.actions, 'changes to the 20 actions'),
    }),
  },
  nullableKeys(WAGER_OPTIONS),
);

const stat = whole(1, LIMITS.stat);
const habit = mapping({
  action: term.meta({ examples: [...STANDARD_ACTIONS, ALL_IN] }),
  bet: whole(1, LIMITS.rounds).optional(),
});

const sideShape = mapping({
  name: label.optional(),
  stakes: prose.optional().describe('What happens if this side wins.'),
  stat: stat.describe('The starting stat. A d20 must come in below it.'),
  statName: label.optional(),
  tokens: whole(1, LIMITS.startingTokens).optional().describe('The starting pile, if not from the stat.'),
  offence: modifier.optional().describe('Added to what a beaten opponent owes. (house)'),
  defence: modifier.optional().describe('Taken from what this side owes when beaten. (house)'),
  roleplay: amount.optional().describe('A role-play bonus in every round.'),
  members: list(
    mapping({ name: label.optional(), stats: named(label, stat, MOST_STATS, 'stats') }),
    0,
    LIMITS.members,
    'members',
  )
    .optional()
    .describe('A party that shares the pile. (house)'),
  tactics: either(isMapping, habit, term.meta({ examples: ['optimal'] }))
    .optional()
    .describe('optimal, or a habit such as {action: attack, bet: 2}.'),
  deny: names(term.meta({ examples: [...STANDARD_ACTIONS, ALL_IN, RAISES] }), LIMITS.actions + 2)
    .optional()
    .describe('Choices taken from an optimal side.'),
});

function extend(base: WagerRules, data: unknown, place: Place): WagerRules {
  const {
    $schema: _,
    name: _name,
    extends: _base,
    system: _system,
    actions: changes,
    ...changed
  } = read(rulesShape, data, place);
  const here = inside(place, 'actions');
  const actions = merged(
    base.actions,
    changes,
    { noun: 'action', place: here, removable: STANDARD_ACTIONS },
    (old, change): Action => ({ ...(old ?? PLAIN_ACTION), ...change }),
  );
  const inForce = Object.keys(actions);
  if (inForce.length > LIMITS.actions)
    refuse(here, `${inForce.length} is past the limit of ${LIMITS.actions} actions.`, 'over-limit');

  const opposable = [...inForce, ALL_IN];
  for (const name of inForce) {
    if ([ALL_IN, RAISES, 'optimal'].includes(name))
      refuse(inside(here, name), `An action can't be named ${quoted(name)}.`);
    const written = changes && Object.hasOwn(changes, name) ? changes[name]?.versus : undefined;
    for (const other of Object.keys(written ?? {}))
      requireKnown(other, opposable, 'action', inside(here, name, 'versus', other));
    const versus = Object.entries(actions[name].versus).filter(([other]) => opposable.includes(other));
    actions[name] = { ...actions[name], versus: Object.fromEntries(versus) };
  }

  const rules: WagerRules = { ...base, ...changed, actions };
  if (rules.maxBet && rules.maxBet < rules.minBet)
    refuse(
      inside(place, changed.maxBet ? 'maxBet' : 'minBet'),
      `The least bet, ${rules.minBet}, is above the largest, ${rules.maxBet}.`,
    );
  if (inForce.length === 0 && rules.allIn !== 'anyone')
    refuse(here, 'With no actions, a side could be left with no choice.');
  return rules;
}

function readTactics(
  rules: WagerRules,
  typed: z.output<typeof sideShape>['tactics'],
  place: Place,
): WagerTactics {
  if (typed === undefined || typed === 'optimal') return 'optimal';
  const isName = typeof typed === 'string';
  const habitual = isName ? { action: typed } : typed;
  const { action: name, bet } = habitual;
  const actions = [...Object.keys(rules.actions), ALL_IN];
  if (isName) requireKnown(name, [...actions, 'optimal'], 'tactics', place);
  else requireKnown(name, actions, 'action', inside(place, 'action'));
  if (name === ALL_IN && rules.allIn !== 'anyone')
    refuse(place, 'A habit of All In needs the rule "allIn: anyone".');
  if (name === ALL_IN && bet !== undefined) refuse(inside(place, 'bet'), 'All In takes no bet.');
  return habitual;
}

/** Whatever a side has that is well formed, but that these rules don't allow. */
function misfits(rules: WagerRules, side: WagerSide): Fault[] {
  const faults: Fault[] = [];
  const pile = startingPile(rules, side);
  if (rules.cap !== null && pile > rules.cap) {
    const message = `The starting pile of ${pile} is above the cap of ${rules.cap}.`;
    faults.push({ path: [side.tokens === null ? 'stat' : 'tokens'], message });
  }
  if (side.roleplay > rules.maxRoleplay) {
    const message = `The largest bonus is ${rules.maxRoleplay}, not ${side.roleplay}.`;
    faults.push({ path: ['roleplay'], message, option: 'maxRoleplay' });
  }
  const bet = side.tactics === 'optimal' ? undefined : side.tactics.bet;
  if (bet !== undefined && bet < rules.minBet) {
    const message = `The least bet is ${rules.minBet}, not ${bet}.`;
    faults.push({ path: ['tactics', 'bet'], message, option: 'minBet' });
  }
  if (bet !== undefined && rules.maxBet && bet > rules.maxBet) {
    const message = `The largest bet is ${rules.maxBet}, not ${bet}.`;
    faults.push({ path: ['tactics', 'bet'], message, option: 'maxBet' });
  }
  for (const [member, { stats }] of side.members.entries()) {
    const sheet = Object.keys(stats).map((statName) => statName.toLowerCase());
    const path = ['members', member, 'stats'];
    if (sheet.length === 0) faults.push({ path, message: 'A member needs at least one stat.' });
    if (new Set(sheet).size < sheet.length)
      faults.push({ path, message: 'A stat is given twice, in two spellings.' });
  }
  return faults;
}

export const UNNAMED_WAGER_SIDES: Pair<string> = ['Attacker', 'Defender'];

function readSide(rules: WagerRules, data: unknown, index: Side, place: Place): WagerSide {
  const typed = read(sideShape, data, place);
  const name = typed.name ?? UNNAMED_WAGER_SIDES[index];
  const side: WagerSide = {
    name,
    stakes: typed.stakes ?? null,
    stat: typed.stat,
    statName: typed.statName ?? null,
    tokens: typed.tokens ?? null,
    offence: typed.offence ?? 0,
    defence: typed.defence ?? 0,
    roleplay: typed.roleplay ?? 0,
    members: (typed.members ?? []).map((member, number) => ({
      name: member.name ?? `Member ${number + 1}`,
      stats: member.stats,
    })),
    tactics: readTactics(rules, typed.tactics, inside(place, 'tactics')),
    deny: [...new Set(typed.deny)],
  };

  const faults = misfits(rules, side);
  if (faults.length > 0) refuseAll(place, faults);
  const denied = inside(place, 'deny');
  if (side.deny.length > 0 && side.tactics !== 'optimal')
    refuse(denied, 'Only an optimal side can be denied a choice, and this one has a habit.');
  for (const choice of side.deny)
    requireKnown(choice, [...Object.keys(rules.actions), ALL_IN, RAISES], 'action', denied);
  if (!leavesAChoice(rules, side.deny)) refuse(denied, 'This could leave the side with no choice.');
  return side;
}

export const WAGER_INPUT: SystemInput<WagerScenario> = {
  options: WAGER_OPTIONS,
  presets: WAGER_PRESETS,
  namedEntries: ['actions'],
  linkedEntries: { option: 'actions', field: 'versus' },
  rulesShape,
  sideShape,
  extend,
  readSide,
  respell: (scenario: WagerScenario) => ({
    ...scenario,
    sides: bySide((side) => withOneSpelling(scenario.sides[side])),
  }),
};

import * as z from 'zod';
import type { Creature } from '../bestiary/creature.js';
import { type CreatureGroup, withCreatures } from '../bestiary/fighters.js';
import { recounted, stepsOf } from '../bestiary/health.js';
import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { bySide, type Pair } from '../core/step.js';
import { flag, label, list, mapping, oneOf, prose, read, whole } from '../input/shapes.js';
import { plainSource } from '../input/source.js';
import type { SeatPlayer, Settings } from '../match/inputs.js';
import { settings } from '../match/shapes.js';
import { inWords } from '../scenario/places.js';
import { resolveScenario } from '../scenario/resolve.js';
import { resolveRules } from '../scenario/rules.js';
import type { Rules, Scenario } from '../scenario/scenario.js';
import type { SkirmishScenario } from '../systems/skirmish/setup.js';
import type { WagerScenario } from '../systems/wager/setup.js';
import { asMembers, type Character, hurtOf, isDead, withGearOf } from './character.js';
import { idShape, type Kept } from './ids.js';
import type { RuleSet } from './rule-set.js';

/**
 * A prepared conflict of either system. It names characters and creatures by id and copies nothing of them, so it
 * starts with them as they are on the day. It may be saved unfinished: only `scenarioOf` asks whether it can be played.
 */
export interface Encounter {
  /** The conflict's title, which players see once it starts. */
  readonly name: string;
  /** For the GM alone. */
  readonly notes: string;
  /** Whole rules, which also say which system it is. */
  readonly rules: Rules;
  /** A saved rule set's id. While that exists, its present rules are used in place of `rules`. */
  readonly ruleSet: string | null;
  /** Ids in the roster. They are the first side's fighters or members, in this order. */
  readonly party: readonly string[];
  /** In a skirmish, the second side, by ids in the bestiary. */
  readonly creatures: readonly { readonly id: string; readonly count: number; readonly hidden: boolean }[];
  /**
   * All else about each side, as a scenario file has it: `name`, `stakes`, `tactics`, `morale`, a wager's `stat`
   * and `statName`, or `fighters` who are in neither the roster nor the bestiary.
   */
  readonly sides: Pair<Readonly<Record<string, unknown>>>;
  /** Who plays each side. */
  readonly players: Pair<SeatPlayer>;
  readonly settings: Partial<Settings>;
}

/** What an encounter's ids refer to. */
export interface Shelves {
  readonly character: readonly Kept<Character>[];
  readonly creature: readonly Kept<Creature>[];
  readonly 'rule-set': readonly Kept<RuleSet>[];
}

const encounterShape = mapping({
  name: label,
  notes: prose.optional(),
  rules: z.unknown().optional(),
  ruleSet: idShape.optional(),
  party: list(idShape, 0, LIMITS.fighters, 'characters').optional(),
  creatures: list(
    mapping({ id: idShape, count: whole(1, LIMITS.fighters).optional(), hidden: flag.optional() }),
    0,
    LIMITS.fighters,
    'creatures',
  ).optional(),
  sides: list(z.record(z.string(), z.unknown()), 2, 2, 'sides').optional(),
  players: list(oneOf('person', 'computer', 'easy'), 2, 2, 'players').optional(),
  settings: settings.optional(),
});

/** Only `name` and `rules` must be given, and `rules` may be a preset's name. */
export function readEncounter(data: Record<string, unknown>): Encounter {
  const typed = read(encounterShape, data, { source: plainSource(data), path: [] });
  return {
    name: typed.name,
    notes: typed.notes ?? '',
    rules: resolveRules(typed.rules),
    ruleSet: typed.ruleSet ?? null,
    party: [...new Set(typed.party)],
    creatures: (typed.creatures ?? []).map(({ id, count = 1, hidden = false }) => ({ id, count, hidden })),
    sides: bySide((side) => typed.sides?.[side] ?? {}),
    players: bySide((side) => typed.players?.[side] ?? 'person'),
    settings: typed.settings ?? {},
  };
}

function unplayable(message: string): never {
  throw new TiltyardError('bad-input', message);
}

function listIn<T>(value: readonly T[] | undefined): readonly T[] {
  return Array.isArray(value)
    ? value
    : value
      ? unplayable('A side’s fighters or members must be a list.')
      : [];
}

function castSkirmish(
  outline: SkirmishScenario,
  party: readonly Character[],
  groups: readonly CreatureGroup[],
): Scenario {
  const rules = party.reduce(withGearOf, outline.rules);
  const troops = party.map((character) => ({
    ...character.sheet,
    name: character.name,
    count: 1,
    injuries: recounted(hurtOf(character), stepsOf(rules, character.sheet)),
  }));
  const [ours, theirs] = outline.sides;
  const sides = [
    { ...ours, name: ours.name || 'The party', fighters: [...troops, ...listIn(ours.fighters)] },
    { ...theirs, name: theirs.name || 'The foes', fighters: listIn(theirs.fighters) },
  ] as const;
  if (sides[0].fighters.length === 0)
    unplayable('Nobody living is in the party. Pick at least one character.');
  if (sides[1].fighters.length + groups.length === 0) unplayable('There is nobody to fight. Add a creature.');
  return withCreatures({ ...outline, rules, sides }, 1, groups);
}

function castWager(
  outline: WagerScenario,
  party: readonly Character[],
  groups: readonly CreatureGroup[],
): Scenario {
  if (groups.length > 0)
    unplayable('Creatures have no stats for a wager. Take them out, or make this a skirmish.');
  const mute = party.find(({ stats }) => Object.keys(stats).length === 0);
  if (mute) unplayable(`${mute.name} has no stats for a wager. Give them one in the roster.`);
  if (party.length === 0) return outline;
  const [ours, theirs] = outline.sides;
  const [cast] = asMembers({ ...outline, sides: [{ ...ours, members: [] }, theirs] }, 0, party).sides;
  return { ...outline, sides: [{ ...cast, members: [...cast.members, ...listIn(ours.members)] }, theirs] };
}

const CASTING: Record<
  Rules['system'],
  { cast(outline: Scenario, party: readonly Character[], groups: readonly CreatureGroup[]): Scenario }
> = { wager: { cast: castWager }, skirmish: { cast: castSkirmish } };

/** Those of the party who take part, in the order of their seats. The dead and the deleted don't. */
export function partyOf({ party }: Encounter, roster: Shelves['character']): Kept<Character>[] {
  return party
    .flatMap((wanted) => roster.find(({ id }) => id === wanted) ?? [])
    .filter((each) => !isDead(each));
}

/** The encounter as it would start now, with the party as hurt as it is. It throws if that can't be played, saying why. */
export function scenarioOf(encounter: Encounter, shelves: Shelves): Scenario {
  const saved = shelves['rule-set'].find(({ id }) => id === encounter.ruleSet)?.rules;
  const rules = saved?.system === encounter.rules.system ? saved : encounter.rules;
  const groups = encounter.creatures.map(({ id: wanted, count, hidden }) => ({
    creature:
      shelves.creature.find(({ id }) => id === wanted) ??
      unplayable('One of its creatures is no longer in the bestiary. Take it out of the encounter.'),
    count,
    hidden,
  }));
  const outline = { system: rules.system, title: encounter.name || null, rules, sides: encounter.sides };
  const party = partyOf(encounter, shelves.character);
  return inWords(() =>
    resolveScenario(CASTING[rules.system].cast(outline as unknown as Scenario, party, groups)),
  );
}

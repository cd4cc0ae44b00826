import { type Creature, creatureKey, creatureShape, creaturesShape } from '../bestiary/creature.js';
import { creatureTroop, moraleOf } from '../bestiary/fighters.js';
import { recounted, stepsOf } from '../bestiary/health.js';
import { fighterOf, memberOf, type RosterEntry, withGearOf } from '../bestiary/roster.js';
import { STARTING_BESTIARY } from '../bestiary/starting.js';
import { TiltyardError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { bareKey, likelyMeant, quoted, suggest } from '../input/names.js';
import { label, read, whole } from '../input/shapes.js';
import { inside, isMapping, type Place, refuse, type Source } from '../input/source.js';
import type { SkirmishRules } from '../systems/skirmish/options.js';
import { importCreatures } from './bestiary-file.js';
import { partyIn } from './party-file.js';
import { fieldOf, type ReadRules, readNamedFile } from './rules.js';
import type { Rules } from './scenario.js';
import { withSettings } from './set.js';
import { inputOf, type SystemName } from './systems.js';

// A side may take its party from a file, and name creatures. Both are written out here, before the side is read.

type Mapping = Record<string, unknown>;

/** A side as a file could have given it in full, and the rules with any gear that it brings. */
interface Cast<R = Rules> {
  readonly rules: R;
  readonly side: unknown;
  /** Those that the side named. */
  readonly creatures?: readonly Creature[];
}

interface Casting<R> {
  withParty(rules: R, side: Mapping, party: readonly RosterEntry[], place: Place): Cast<R>;
  withCreatures?(rules: R, side: Mapping, place: Place, readRules?: ReadRules): Cast<R>;
}

/** The figures of a creature that other fighters get from their gear. An entry may change these too. */
export const OWN_FIGURES = ['defence', 'offence', 'speed', 'heft'];
const MOST_REMEMBERED = 8;

/** A sweep or a search reads one scenario thousands of times, and its files needn't be parsed again for each. */
function remembering<T>(parse: (text: string, file: string) => T): (found: ReturnType<ReadRules>) => T {
  const parsed = new Map<string, { text: string; value: T }>();
  return ({ file, text }) => {
    const known = parsed.get(file);
    if (known?.text === text) return known.value;
    if (parsed.size >= MOST_REMEMBERED) parsed.clear();
    const value = parse(text, file);
    parsed.set(file, { text, value });
    return value;
  };
}

function byName(creatures: readonly Creature[]): Map<string, Creature> {
  return new Map(creatures.map((creature) => [creatureKey(creature.name), creature]));
}

const partyOf = remembering(partyIn);
const bestiaryOf = remembering((text, file) => {
  const { creatures, skipped } = importCreatures(text, { file });
  // A creature that was passed over could be mistaken for its namesake in the starting bestiary.
  if (skipped.length > 0)
    throw new TiltyardError('bad-input', `${file}:${skipped[0].line}: ${skipped[0].reason}`);
  return byName(creatures.map(({ creature }) => creature));
});
const STARTING = byName(STARTING_BESTIARY);

/** One of the keys that the systems don't know, and the mapping without it. */
function takeKey(data: Mapping, key: string, place: Place): [value: unknown, rest: Mapping] {
  const [typed, again] = Object.keys(data).filter(
    (each) =>
      each.trim()[0]?.toLowerCase() === key[0] && each !== 'count' && likelyMeant(each, [key]).length > 0,
  );
  if (typed === undefined) return [undefined, data];
  const odd = bareKey(typed) === key ? again : typed;
  if (odd) refuse(inside(place, odd), `There is no key ${quoted(odd)} here. Did you mean "${key}"?`);
  const { [typed]: _, ...rest } = data;
  return [fieldOf(data, key), rest];
}

/** `under` has tidy keys. Whatever `typed` gives, in any spelling, takes their place. */
function overlaid(under: object, typed: Mapping): Mapping {
  const given = Object.entries(typed).filter(([, value]) => value !== null && value !== '');
  const keys = new Set(given.map(([key]) => bareKey(key)));
  return Object.fromEntries([...Object.entries(under).filter(([key]) => !keys.has(bareKey(key))), ...given]);
}

function withList(side: Mapping, key: string, list: readonly unknown[]): Mapping {
  return {
    ...Object.fromEntries(Object.entries(side).filter(([typed]) => bareKey(typed) !== key)),
    [key]: list,
  };
}

/** The party comes last, so that what the file lists keeps its place in paths and messages. */
function followedBy(side: Mapping, key: string, party: readonly unknown[], place: Place): Mapping {
  const own = fieldOf(side, key) ?? [];
  if (!Array.isArray(own))
    refuse(inside(place, key), `Beside a party, this must be a list of further ${key}.`);
  return overlaid(
    { name: own.length + party.length > 1 ? 'The party' : fieldOf(party[0], 'name') },
    withList(side, key, [...own, ...party]),
  );
}

function bestiaryAt(typed: unknown, place: Place, readRules?: ReadRules): Map<string, Creature> {
  if (typed === undefined) return new Map();
  if (Array.isArray(typed)) return byName(read(creaturesShape, typed, place));
  return bestiaryOf(readNamedFile(typed, place, readRules, 'bestiary', 'Write its creatures in, as a list.'));
}

function creatureAt(typed: unknown, own: Map<string, Creature>, place: Place): Creature {
  const name = read(label, typed, place);
  const found = own.get(creatureKey(name)) ?? STARTING.get(creatureKey(name));
  if (found) return found;
  const names = [...new Map([...own, ...STARTING]).values()].map((creature) => creature.name);
  const where = own.size > 0 ? 'this side’s bestiary or the starting one' : 'the starting bestiary';
  refuse(place, `There is no ${quoted(name)} in ${where}. ${suggest(name, names)}`);
}

const SKIRMISH: Casting<SkirmishRules> = {
  withParty(given, side, party, place) {
    let rules = given;
    const fighters = party.map((entry) => {
      const { troop, kit } = fighterOf(entry, given);
      rules = withGearOf(rules, { kit });
      const hurt = { injuries: troop.injuries, steps: stepsOf(kit, troop) };
      return { ...troop, injuries: recounted(hurt, stepsOf(rules, troop)) };
    });
    return { rules, side: followedBy(side, 'fighters', fighters, place) };
  },

  withCreatures(given, typed, place, readRules) {
    const [bestiary, side] = takeKey(typed, 'bestiary', place);
    const own = bestiaryAt(bestiary, inside(place, 'bestiary'), readRules);
    const listed = fieldOf(side, 'fighters');
    if (!Array.isArray(listed) || listed.length > LIMITS.fighters) return { rules: given, side };
    let rules = given;
    const groups: { creature: Creature; count: number }[] = [];
    const fighters = listed.map((entry, index) => {
      const here = inside(place, 'fighters', index);
      const [name, rest] = isMapping(entry) ? takeKey(entry, 'creature', here) : [undefined, entry];
      if (name === undefined) return rest;
      const typedFields = Object.entries(rest as Mapping);
      const figures = Object.fromEntries(typedFields.filter(([key]) => OWN_FIGURES.includes(bareKey(key))));
      const creature = read(
        creatureShape,
        overlaid(creatureAt(name, own, inside(here, 'creature')), figures),
        here,
      );
      const count = read(whole(1, LIMITS.fighters), fieldOf(rest, 'count') ?? 1, inside(here, 'count'));
      const added = creatureTroop(rules, { creature, count });
      rules = added.rules;
      groups.push({ creature, count });
      return overlaid(
        added.troop,
        Object.fromEntries(typedFields.filter(([key]) => !Object.hasOwn(figures, key))),
      );
    });
    const morale = groups.length === listed.length ? moraleOf(groups) : null;
    const creatures = groups.map(({ creature }) => creature);
    return { rules, side: overlaid({ morale }, withList(side, 'fighters', fighters)), creatures };
  },
};

const WAGER: Casting<Rules> = {
  withParty(rules, side, party, place) {
    const members = party.map(memberOf);
    const bare = members.findIndex(({ stats }) => Object.keys(stats).length === 0);
    if (bare >= 0)
      refuse(party[bare].place, `${quoted(members[bare].name)} needs at least one stat for a wager.`);
    // The first to speak gives the party its starting stat: the one asked for, or else their best.
    const asked = String(fieldOf(side, 'statname') ?? '').trim();
    const sheet = Object.entries(members[0].stats).sort((a, b) => b[1] - a[1]);
    const found = asked ? sheet.find(([name]) => name.toLowerCase() === asked.toLowerCase()) : sheet[0];
    const isOpen = found && fieldOf(side, 'stat') === undefined && fieldOf(side, 'members') === undefined;
    const first = isOpen ? { statName: found[0], stat: found[1] } : {};
    return { rules, side: overlaid(first, followedBy(side, 'members', members, place)) };
  },
};

const CASTINGS: Record<SystemName, Casting<Rules>> = { wager: WAGER, skirmish: SKIRMISH };

function castParty({ rules, side }: Cast, place: Place, readRules?: ReadRules): Cast {
  if (!isMapping(side)) return { rules, side };
  const [path, rest] = takeKey(side, 'party', place);
  if (path === undefined) return { rules, side: rest };
  const found = readNamedFile(path, inside(place, 'party'), readRules, 'party', 'Write its characters in.');
  const party = partyOf(found);
  if (party.length === 0) refuse(inside(place, 'party'), `${found.file} has nobody in it.`);
  return CASTINGS[rules.system].withParty(rules, rest, party, place);
}

function castCreatures({ rules, side }: Cast, place: Place, readRules?: ReadRules): Cast {
  const cast = isMapping(side) && CASTINGS[rules.system].withCreatures?.(rules, side, place, readRules);
  return cast || { rules, side };
}

/** The settings to make before a party is written in, and those that may be meant for one of its characters. */
export function partySettings({ data }: Source, set: readonly string[]): [string[], string[]] {
  const sides = fieldOf(data, 'sides');
  const hasParty =
    (Array.isArray(sides) && sides.some((side) => fieldOf(side, 'party'))) ||
    set.some((setting) => /^[^=]*\.party\s*=/i.test(setting));
  const isLate = (setting: string): boolean =>
    hasParty && /^\s*sides\.\d\.(?:fighters|members)\.\d/i.test(setting);
  return [set.filter((setting) => !isLate(setting)), set.filter(isLate)];
}

/** Both sides with their parties and creatures written in, and the rules with the gear that those bring. */
export function castSides(
  stated: Rules,
  typed: readonly unknown[],
  source: Source,
  late: readonly string[],
  readRules?: ReadRules,
): { rules: Rules; sides: unknown[]; place: Place; creatures: Creature[] } {
  let rules = stated;
  const creatures: Creature[] = [];
  const each = (cast: typeof castParty, sides: readonly unknown[], from: Source): unknown[] =>
    sides.map((side, index) => {
      const done = cast({ rules, side }, { source: from, path: ['sides', index] }, readRules);
      rules = done.rules;
      creatures.push(...(done.creatures ?? []));
      return done.side;
    });
  const changed = withSettings({ ...source, data: { sides: each(castParty, typed, source) } }, late);
  const sides = each(castCreatures, (changed.data as { sides: unknown[] }).sides, changed);
  const place = { source: changed, path: ['sides'] };
  // Changing nothing checks that the added gear is within the limits.
  return {
    rules: rules === stated ? rules : inputOf(rules).extend(rules, {}, place),
    sides,
    place,
    creatures,
  };
}

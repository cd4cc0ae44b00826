import { LIMITS } from '../core/limits.js';
import { quoted } from '../parsing/names.js';
import { label, named, read, whole } from '../parsing/shapes.js';
import { faultsOf, inside, type Place, refuse, refuseAll } from '../parsing/source.js';
import { resolveTroop, SKIRMISH_INPUT } from '../systems/skirmish/input.js';
import type { SkirmishRules } from '../systems/skirmish/options.js';
import type { Sheet, Troop } from '../systems/skirmish/setup.js';

/** What a character's gear and injuries mean, so that they can go from one rule set to another. */
export type Kit = Pick<SkirmishRules, 'health' | 'weapons' | 'armour'>;

export interface Character {
  readonly name: string;
  /** For wagers. */
  readonly stats: Readonly<Record<string, number>>;
  readonly sheet: Sheet;
  readonly injuries: number;
  readonly kit: Kit;
}

/** A character as a file has it. What its gear means may depend on the rules that it is read under. */
export interface RosterEntry {
  /** The fields of a fighter. */
  readonly fighter: Readonly<Record<string, unknown>>;
  readonly stats: unknown;
  /** The part of a rules mapping that gives its own gear or health track. */
  readonly kit: unknown;
  readonly place: Place;
}

/** What a roster's file holds. Only a spreadsheet has columns, so the lists of headings are otherwise empty. */
export interface RosterFile {
  readonly entries: readonly RosterEntry[];
  /** The columns that were taken for a wager's stats. */
  readonly stats: readonly string[];
  /** The columns that are no part of a character, and those of them that hold words. */
  readonly unread: readonly string[];
  readonly unreadText: readonly string[];
}

const MOST_STATS = 30;
export const statsShape = named(label, whole(1, LIMITS.stat), MOST_STATS, 'stats');

export function kitOf({ health, weapons, armour }: Kit, sheet: Sheet): Kit {
  return {
    health,
    weapons: { [sheet.weapon]: weapons[sheet.weapon] },
    armour: { [sheet.armour]: armour[sheet.armour] },
  };
}

/** Gear that the rules lack comes with its owner. Where they have it, their figures hold. */
export function withGearOf(rules: SkirmishRules, { kit }: Pick<Character, 'kit'>): SkirmishRules {
  const { weapons, armour } = rules;
  return {
    ...rules,
    weapons: { ...weapons, ...kit.weapons, ...weapons },
    armour: { ...armour, ...kit.armour, ...armour },
  };
}

/** What a wager needs of a character. */
export function memberOf({ fighter, stats, place }: RosterEntry): Pick<Character, 'name' | 'stats'> {
  return {
    name: read(label, fighter.name, inside(place, 'name')),
    stats: read(statsShape, stats ?? {}, inside(place, 'stats')),
  };
}

/** An entry's fighter, and the kit that its gear and injuries go by: its own, and otherwise that of the rules. */
export function fighterOf(entry: RosterEntry, rules: SkirmishRules): { troop: Troop; kit: Kit } {
  const { name } = memberOf(entry);
  const own = SKIRMISH_INPUT.extend(rules, entry.kit ?? {}, inside(entry.place, 'kit'));
  const reading = (): Troop => resolveTroop({ ...entry.fighter, name }, own);
  const faults = faultsOf(reading);
  if (faults.length > 0) refuseAll(entry.place, faults);
  const troop = reading();
  return { troop, kit: kitOf(own, troop) };
}

export function characterOf(entry: RosterEntry, rules: SkirmishRules): Character {
  const { troop, kit } = fighterOf(entry, rules);
  const { name, count, injuries, ...sheet } = troop;
  if (count > 1)
    refuse(inside(entry.place, 'count'), `A character is one person, and ${quoted(name)} is ${count}.`);
  return { ...memberOf(entry), sheet, injuries, kit };
}

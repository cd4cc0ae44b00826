import { bySide, type Pair, SIDES, type Side, withSide } from '../../core/step.js';
import { type InForce, inForce, NO_EFFECT } from './conditions.js';
import { enduranceOf } from './health.js';
import { type FullRules, fullRules, type SkirmishRules } from './options.js';
import { type Pool, poolOf } from './roll.js';
import { type FullSheet, type Sheet, type SkirmishScenario, sheetOf, type Troop } from './setup.js';

export interface Fighter {
  /** Its place in `Field.fighters`, which never changes. */
  readonly id: number;
  readonly side: Side;
  /** Its entry's place in `Field.troops`. */
  readonly troop: number;
  /** Numbered, if it is one of several alike. */
  readonly name: string;
  readonly sheet: FullSheet;
  readonly offence: number;
  readonly defence: number;
  readonly initiative: number;
  readonly heft: number;
  /** The injuries that put it out. One more is death. */
  readonly endurance: number;
  /** What modifiers know it by: its weapon, its armour, its own tags and its weapon's. */
  readonly labels: readonly string[];
  /** Its dice, before any modifier. */
  readonly pool: Pool;
  readonly left: 'fled' | 'surrendered' | null;
}

/** A turn in the order of a round. */
export interface Slot {
  readonly fighter: number;
  readonly initiative: number;
  readonly waited: boolean;
}

/** Who is in the fight. Only a table changes it. */
export interface Field {
  readonly rules: FullRules;
  readonly troops: readonly { readonly name: string; readonly side: Side }[];
  readonly fighters: readonly Fighter[];
  /** Each side's fighters, in listed order. */
  readonly sides: Pair<readonly Fighter[]>;
  /** By fighter, the id after its run: the neighbours who share its sheet, and have left or stayed as it has. */
  readonly runEnds: readonly number[];
  /** The turns of a round in which nobody waits. */
  readonly order: readonly Slot[];
  /** The endurance of a fighter that has none of its own. */
  readonly outAt: number;
  readonly morale: Pair<number | null>;
  /** By side, those who were standing when they joined the fight. */
  readonly strength: Pair<number>;
  readonly inForce: InForce;
}

export function labelsOf(rules: SkirmishRules, { weapon, armour, tags = [] }: Sheet): string[] {
  return [weapon, armour, ...tags, ...(rules.weapons[weapon].tags ?? [])];
}

export function equip(
  rules: FullRules,
  { id, side, troop, name, left }: Pick<Fighter, 'id' | 'side' | 'troop' | 'name' | 'left'>,
  sheet: FullSheet,
): Fighter {
  const { tier, speed, heft } = rules.weapons[sheet.weapon];
  const offence = tier + Number(sheet.strong) + Number(sheet.enchantedWeapon);
  const defence = rules.armour[sheet.armour] + Number(sheet.tough) + Number(sheet.enchantedArmour);
  const initiative = speed + sheet.initiative;
  const endurance = enduranceOf(rules, sheet);
  const pool = poolOf(rules, sheet, NO_EFFECT);
  const labels = labelsOf(rules, sheet);
  return { id, side, troop, name, sheet, offence, defence, initiative, heft, endurance, labels, pool, left };
}

/** Negative if `one` acts before `another`: by initiative, then in listed order. */
export function compareSlots(fighters: readonly Fighter[], one: Slot, another: Slot): number {
  return (
    another.initiative - one.initiative ||
    fighters[one.fighter].side - fighters[another.fighter].side ||
    one.fighter - another.fighter
  );
}

/** The later turn that a fighter gets by waiting in this one. */
export function waitingSlot(rules: SkirmishRules, { fighter, initiative }: Slot): Slot {
  return { fighter, initiative: initiative - rules.waitCost, waited: true };
}

/** Whether two turns count as taken at once, so that a fighter who falls in one still takes the other. */
export function areSimultaneous(rules: SkirmishRules, one: Slot, another: Slot): boolean {
  return rules.ties === 'simultaneous' && one.initiative === another.initiative;
}

function arrange(
  { rules, troops, morale, strength }: Pick<Field, 'rules' | 'troops' | 'morale' | 'strength'>,
  fighters: readonly Fighter[],
): Field {
  const sides: Pair<Fighter[]> = [[], []];
  for (const fighter of fighters) sides[fighter.side].push(fighter);
  const runEnds: number[] = new Array(fighters.length);
  for (let id = fighters.length - 1; id >= 0; id--) {
    const next = id + 1 < fighters.length ? fighters[id + 1] : null;
    runEnds[id] =
      next?.sheet === fighters[id].sheet && next.left === fighters[id].left ? runEnds[id + 1] : id + 1;
  }
  const order = fighters
    .map(({ id, initiative }): Slot => ({ fighter: id, initiative, waited: false }))
    .sort((one, another) => compareSlots(fighters, one, another));
  return {
    rules,
    troops,
    fighters,
    sides,
    runEnds,
    order,
    outAt: enduranceOf(rules),
    morale,
    strength,
    inForce: inForce(rules.modifiers, sides),
  };
}

/** Alike fighters are numbered on from any that already bear the name, so that no two are called the same. */
function muster(
  rules: FullRules,
  troops: Field['troops'][number][],
  fighters: Fighter[],
  side: Side,
  given: Troop,
): void {
  const { name, count } = given;
  const stem = name.toLowerCase();
  const taken = fighters.map((fighter) => fighter.name.toLowerCase()).filter((each) => each.startsWith(stem));
  const isTaken = (suffix: string): boolean => taken.length > 0 && taken.includes(stem + suffix);
  const numbered = count > 1 || isTaken('') || isTaken(' 1');
  const troop = troops.push({ name, side }) - 1;
  const sheet = sheetOf(given);
  const last = fighters.length + count;
  for (let number = isTaken('') ? 2 : 1; fighters.length < last; number++) {
    const suffix = numbered ? ` ${number}` : '';
    if (!isTaken(suffix))
      fighters.push(
        equip(rules, { id: fighters.length, side, troop, name: name + suffix, left: null }, sheet),
      );
  }
}

function strengthOf(rules: SkirmishRules, troops: readonly Troop[]): number {
  return troops.reduce(
    (sum, troop) => sum + (troop.injuries < enduranceOf(rules, troop) ? troop.count : 0),
    0,
  );
}

export function fieldOf({ rules: given, sides }: SkirmishScenario): Field {
  const rules = fullRules(given);
  const troops: Field['troops'][number][] = [];
  const fighters: Fighter[] = [];
  for (const side of SIDES)
    for (const troop of sides[side].fighters) muster(rules, troops, fighters, side, troop);
  const morale = bySide((side) => sides[side].morale ?? null);
  const strength = bySide((side) => strengthOf(rules, sides[side].fighters));
  return arrange({ rules, troops, morale, strength }, fighters);
}

export function withTroop(field: Field, side: Side, troop: Troop): Field {
  const troops = [...field.troops];
  const fighters = [...field.fighters];
  muster(field.rules, troops, fighters, side, troop);
  const strength = withSide(field.strength, side, field.strength[side] + strengthOf(field.rules, [troop]));
  return arrange({ ...field, troops, strength }, fighters);
}

export function withFighters(field: Field, changed: readonly Fighter[]): Field {
  const fighters = [...field.fighters];
  for (const fighter of changed) fighters[fighter.id] = fighter;
  return arrange(field, fighters);
}

/** A smaller fight, of these fighters alone, who are given new ids. */
export function withOnly(field: Field, kept: readonly Fighter[]): Field {
  const strength = bySide((side) => kept.filter((fighter) => fighter.side === side).length);
  return arrange(
    { ...field, strength },
    kept.map((fighter, id) => ({ ...fighter, id })),
  );
}

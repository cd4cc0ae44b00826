import type { Side } from '../../core/step.js';
import { abilitiesOf, type NamedAbility } from './abilities.js';
import { enduranceOf } from './health.js';
import { ENCHANTED_WEAPON, type SkirmishRules } from './options.js';
import type { Habit, Sheet } from './setup.js';

export interface Fighter {
  /** Its place in `Field.fighters`, which never changes. */
  readonly id: number;
  readonly side: Side;
  /** Its entry's place in `Field.troops`. */
  readonly troop: number;
  /** Numbered, if it is one of several alike. */
  readonly name: string;
  /** Its sheet as written, whatever weapon it has changed to. */
  readonly written: Sheet;
  /** Its sheet with the weapon that it holds. Alike fighters share one object. */
  readonly sheet: Sheet;
  readonly offence: number;
  readonly defence: number;
  readonly initiative: number;
  readonly heft: number;
  /** As on the sheet. Every turn reads them, and reads a fighter far quicker, since all are made alike. */
  readonly attacks: number;
  readonly habit: Habit | null;
  /** The injuries that put it out. One more is death. */
  readonly endurance: number;
  /** What modifiers know it by: its weapon, its armour, its own tags and its weapon's. */
  readonly labels: readonly string[];
  /** Each in full: its own, and then those that everyone has. */
  readonly abilities: readonly NamedAbility[];
  readonly left: 'fled' | 'surrendered' | null;
}

export function labelsOf(rules: SkirmishRules, { weapon, armour, tags, enchantedWeapon }: Sheet): string[] {
  const labels = [weapon, armour, ...tags, ...(rules.weapons[weapon].tags ?? [])];
  if (enchantedWeapon) labels.push(ENCHANTED_WEAPON);
  return labels;
}

/** Being specialised and having an enchanted weapon belong to the weapon on the sheet, and lapse while another is held. */
export function equip(
  rules: SkirmishRules,
  { id, side, troop, name, left }: Pick<Fighter, 'id' | 'side' | 'troop' | 'name' | 'left'>,
  written: Sheet,
  weapon: string = written.weapon,
): Fighter {
  const sheet =
    weapon === written.weapon ? written : { ...written, weapon, specialised: false, enchantedWeapon: false };
  const { tier, speed, heft } = rules.weapons[weapon];
  return {
    id,
    side,
    troop,
    name,
    written,
    sheet,
    offence: tier + Number(sheet.strong) + Number(sheet.enchantedWeapon),
    defence: rules.armour[sheet.armour] + Number(sheet.tough) + Number(sheet.enchantedArmour),
    initiative: speed + sheet.initiative,
    heft,
    attacks: sheet.attacks,
    habit: sheet.tactics === 'side' ? null : sheet.tactics,
    endurance: enduranceOf(rules, sheet),
    labels: labelsOf(rules, sheet),
    abilities: abilitiesOf(rules.abilities, sheet.abilities),
    left,
  };
}

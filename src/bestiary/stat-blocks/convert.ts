import { LIMITS } from '../../core/limits.js';
import { listed } from '../../core/words.js';
import { quoted } from '../../parsing/names.js';
import type { Conversion } from '../conversion.js';
import { type Creature, PLAIN_CREATURE } from '../creature.js';
import type { Field } from './blocks.js';
import { type Reading, readAttacks, readDefence, readHitDice, readMorale, readOffence } from './figures.js';
import { FIGURE_KEYS, type FigureKey } from './labels.js';
import { unwrapped } from './lines.js';

/** What one figure was worked out from. */
export interface FigureSource {
  /** The field, such as "Armor Class: 7 [12]". */
  readonly text: string;
  readonly line: number;
}

export type ConvertedFigure = 'defence' | 'offence' | 'endurance' | 'dice' | 'attacks' | 'morale';

/** A creature as it was read, for the GM to check. */
export interface ImportedCreature {
  readonly creature: Creature;
  readonly line: number;
  /** A figure is missing here if nothing in the text speaks of it. */
  readonly from: Partial<Record<ConvertedFigure, FigureSource>>;
  /** The figures that the text didn't settle, each with the reason. The creature's notes have these too. */
  readonly doubts: Partial<Record<ConvertedFigure, string>>;
}

/** Something that looked like a creature, but could not be read. */
export interface Skipped {
  readonly line: number;
  readonly reason: string;
}

export interface Entry {
  readonly name: string;
  readonly line: number;
  readonly fields: readonly Field[];
  readonly description: string;
}

const FIELD_NAMES: Record<FigureKey, string> = {
  armour: 'Armour class',
  hitDice: 'Hit dice',
  attacks: 'Attacks',
  damage: 'Damage',
  morale: 'Morale',
};

/** What a GM would not want to find out in the middle of a fight. */
const POWER =
  /\bonly (?:be )?(?:hit|harmed|hurt|damaged|affected|struck)|(?:hit|harmed|hurt|damaged|struck) only|magic(?:al)? weapons|immun|poison|venom|\bbreath(?:es? fire| weapon)|paraly[sz]|petrif|to stone|regenerat|drain|swallow/i;
const MOST_POWERS = 5;
const LONGEST_NOTE = 1_000;

function tidied(field: Field): Field {
  const value = unwrapped(field.value)
    .replace(/[–—]/g, '-')
    .replace(/[ ,;]{1,4}$|(?<=[\d)\]])\.$/, '');
  return { ...field, label: field.label.replace(/^hits$/i, 'Hit points'), value };
}

function powersIn(description: string): string[] {
  if (!POWER.test(description)) return [];
  return description
    .split(/\n|(?<=[.!?])(?<!\bvs\.) (?=\p{Lu})/u)
    .filter((sentence) => POWER.test(sentence))
    .slice(0, MOST_POWERS);
}

function doubtsOf(readings: Partial<Record<ConvertedFigure, Reading<unknown>>>): ImportedCreature['doubts'] {
  return Object.fromEntries(
    Object.entries(readings).flatMap(([key, { doubt }]) => (doubt ? [[key, doubt]] : [])),
  );
}

function unreadable(entry: Entry, found: Partial<Record<FigureKey, Field>>, unread: FigureKey): Skipped {
  const subject = entry.name ? quoted(entry.name) : 'This stat block';
  const missing = (['armour', 'hitDice'] as const).filter((key) => !found[key]);
  const called = (key: FigureKey): string => FIELD_NAMES[key].toLowerCase();
  const field = found[unread];
  const reason =
    field && missing.length === 0
      ? `${subject} has no number for its ${called(unread)}, which line ${field.line} gives as ${quoted(field.value)}.`
      : `${subject} has no ${listed(missing.map(called), 'or')}.`;
  return { line: entry.line, reason };
}

export function convert(entry: Entry, table: Conversion): ImportedCreature | Skipped {
  const { line, description } = entry;
  const fields = entry.fields.map(tidied).filter(({ value }) => value !== '');
  const found: Partial<Record<FigureKey, Field>> = Object.fromEntries(
    FIGURE_KEYS.map((key) => [key, fields.find((field) => field.key === key)]),
  );
  found.armour ??= fields.find(({ label }) => label.toLowerCase() === 'aac');
  const defence = found.armour && readDefence(found.armour.value, table);
  const hitDice = found.hitDice && readHitDice(found.hitDice.value);
  if (!defence || !hitDice) return unreadable(entry, found, defence ? 'hitDice' : 'armour');
  const name = entry.name.replace(/[*†‡]/g, '').replace(/\s+/g, ' ').trim();
  if (name === '') return { line, reason: 'This stat block has no name. Put one on the line above it.' };
  if (name.length > LIMITS.name)
    return { line, reason: `The name ${quoted(name)} is past the limit of ${LIMITS.name} characters.` };

  const offence = readOffence(found.damage?.value, found.attacks?.value ?? '', table);
  const attacks = readAttacks(found.attacks?.value, table);
  const morale = readMorale(found.morale?.value);
  const doubts = doubtsOf({ defence, offence, endurance: hitDice, attacks, morale });
  const endurance = Math.min(table.baseEndurance + hitDice.value, table.mostEndurance);
  const isWhole: Record<FigureKey, boolean> = {
    armour: defence.isWhole,
    hitDice: hitDice.isWhole && endurance === table.baseEndurance + hitDice.value,
    attacks: attacks.isWhole,
    damage: offence.isWhole,
    morale: morale.isWhole,
  };
  const written = ({ label, value }: Field): string => `${label}: ${value}`;
  const others = fields.filter((field) => field.key !== 'name' && !Object.values(found).includes(field));
  const isSpecial = ({ key, value }: Field): boolean =>
    key === 'special' && !/^(?:none|nil|standard|-)$/i.test(value);
  const notes = [
    ...Object.values(doubts),
    ...FIGURE_KEYS.flatMap((key) =>
      found[key] && !isWhole[key] ? [`${FIELD_NAMES[key]}: ${found[key].value}`] : [],
    ),
    ...(/[*†‡]/.test(entry.name)
      ? ['Its name is starred, which in most books means that only special weapons harm it.']
      : []),
    ...others
      .filter(isSpecial)
      .slice(0, LIMITS.notes / 2)
      .map(written),
    ...powersIn(description).map((sentence) => sentence.slice(0, LONGEST_NOTE)),
    others
      .filter((field) => !isSpecial(field))
      .map(written)
      .join('; ')
      .slice(0, LIMITS.narration),
  ].filter(Boolean);

  const sources = {
    defence: found.armour,
    offence: found.damage ?? found.attacks,
    endurance: found.hitDice,
    dice: found.hitDice,
    attacks: found.attacks,
    morale: found.morale,
  };
  return {
    creature: {
      ...PLAIN_CREATURE,
      name,
      defence: defence.value,
      offence: offence.value,
      endurance,
      dice: Math.min(1 + Math.floor(hitDice.value / table.hitDicePerDie), table.mostDice),
      attacks: attacks.value,
      morale: morale.value,
      speed: table.speed,
      heft: table.heft,
      notes,
      description,
    },
    line,
    from: Object.fromEntries(
      Object.entries(sources).flatMap(([key, field]) =>
        field ? [[key, { text: written(field), line: field.line }]] : [],
      ),
    ),
    doubts,
  };
}

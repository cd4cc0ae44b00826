import type { Conversion } from '../conversion.js';
import { CREATURE_FIGURES } from '../creature.js';

// Each figure, from the text of one field. See "The conversion table" in docs/monsters.md.

export interface Reading<T = number> {
  readonly value: T;
  /** The field says nothing that the figure leaves out. */
  readonly isWhole: boolean;
  /** Why the GM should look at it. */
  readonly doubt?: string;
}

const DICE = /(?<![\p{L}\d])(\d{0,3})d(\d{1,3})(?: ?([+-]) ?(\d{1,3})(?![\dd%']| ?-\d))?/giu;
const RANGE = /(?<![\p{L}\d+-])(\d{1,3}) ?(?:-|to) ?(\d{1,3})(?![\dd%'])(?: ?\+ ?(\d{1,2})(?![\dd-]))?/giu;
const WEAPON =
  /weapon|wpn|sword|spear|axe\b|dagger|club|mace|bow\b|sling|staff|hammer|flail|halberd|pole ?arm|lance|javelin|scimitar|trident|knife/i;
/** What comes with an attack, and is not another. */
const EFFECT =
  /^(?:special|see\b|poison|venom|paraly|petrif|disease|energy|level|drain|none|nil|n\/?a$|each|as\b|per\b|if\b|with\b)/i;
const ORDINARY =
  /\b(?:claw|bite|weapon|fist|horn|hoof|hoove|kick|butt|gore|tusk|talon|beak|tail|slam|blow|punch|limb|tentacle|sword|spear|axe|dagger|club|mace|point|by|per|each|and|x)s?\b|\d*d\d+|[^\p{L}]/giu;
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

function beforeOr(text: string): string {
  return text.split(/\bor\b/i)[0];
}

function isOrdinary(text: string): boolean {
  return text.replace(ORDINARY, '') === '';
}

/** Null if there is neither a number nor a reason for having none. */
export function readDefence(text: string, table: Conversion): Reading | null {
  const [number] = /(?<![+\d]|\d\/)(?:^-|(?<=[\s([])-)?\d+/.exec(text) ?? [];
  if (number === undefined) {
    const doubt = 'Its armour class has no number, so its defence is 0 until you set it.';
    return /immune|\bhit\b|harm|armou?r|^(?:none|nil|n\/?a)\b/i.test(text)
      ? { value: 0, isWhole: false, doubt }
      : null;
  }
  const armour = Number(number);
  const passed =
    armour >= table.ascendingFrom
      ? table.ascending.filter((end) => armour > end)
      : table.descending.filter((end) => armour < end);
  return { value: passed.length, isWhole: /^-?\d+(?: ?\[-?\d+\])?$/.test(text) };
}

export function readHitDice(text: string): Reading | null {
  const isWhole =
    /^(?:\d+(?: ?\+ ?\d+)?|1 ?- ?1|1\/\d|1(?:[d-]\d)? ?(?:hp|hit points?)|1d\d)(?: ?\([\dd-]+ ?(?:hp|hit points?)\))?$/i.test(
      text,
    );
  if (/^(?:half|less than (?:1|one)\b|< ?1\b|\.\d)/i.test(text)) return { value: 0, isWhole };
  const [, first, rest] = /(\d+)(.*)/.exec(text) ?? [];
  if (first === undefined) return null;
  const number = Number(first);
  if (/^(?:(?:d| ?- ?| to )\d+)?(?: ?\+ ?\d+)? ?(?:hp|h\.p\.|(?:hit )?points?)(?! ?\d)/i.test(rest)) {
    const doubt = 'It has hit points in place of hit dice, which count as none. Set its endurance and dice.';
    const isMany = number > 8 || (number > 1 && rest.startsWith('d'));
    return { value: 0, isWhole, ...(isMany && { doubt }) };
  }
  const isFraction = /^(?:1\/\d|3\/4)(?![\d/])/.test(first + rest);
  const isLessThanOne = number === 1 && /^(?:d\d| ?- ?1(?!\d))/i.test(rest);
  return { value: isFraction || isLessThanOne ? 0 : number, isWhole };
}

function meansIn(text: string): number[] {
  const dice = [...text.matchAll(DICE)].map(
    ([, count, faces, sign, added]) =>
      (Number(count || 1) * (Number(faces) + 1)) / 2 + Number(sign ? sign + added : 0),
  );
  const ranges = [...text.replace(DICE, '#').matchAll(RANGE)]
    .filter(([, low, high]) => Number(low) < Number(high))
    .map(([, low, high, added]) => (Number(low) + Number(high)) / 2 + Number(added ?? 0));
  return [...dice, ...ranges];
}

/** The damage may be given with the attacks. There, "1d4 tentacles (1d6)" starts with a count. */
export function readOffence(damage: string | undefined, attacks: string, table: Conversion): Reading {
  const text =
    damage ?? (/\(.*\d/.test(attacks) ? attacks.replace(/^\d+[d-]\d+/, '') : attacks.replace(/^\d+-\d+/, ''));
  const means = meansIn(beforeOr(text));
  const isWhole = isOrdinary(text);
  if (means.length > 0) {
    const mean = Math.max(...means);
    return { value: table.damage.filter((end) => mean > end).length, isWhole };
  }
  const isWeapon = WEAPON.test(`${beforeOr(text)} ${beforeOr(attacks)}`.replace(/breath weapon/gi, ''));
  const value = isWeapon ? table.weaponOffence : 0;
  const where = meansIn(text).length > 0 ? ' before the first "or"' : '';
  const doubt = `Its damage has no dice${where}, so its offence is ${value}${isWeapon ? ', as for a weapon' : ''}.`;
  return { value, isWhole: false, doubt };
}

function countOf(attack: string): number | undefined {
  const [, leading, trailing] = /^(\d+)(?![\dd'])|(?:\bx|×) ?(\d+)$/i.exec(attack) ?? [];
  const word = NUMBER_WORDS.indexOf(attack.split(' ')[0].toLowerCase());
  return (leading ?? trailing) ? Number(leading ?? trailing) : word < 0 ? undefined : word + 1;
}

function attackCount(text: string): number {
  // In "3 (2 claws, bite)" and "3: claw/claw/bite" the first number is the total.
  const [, total] = /^(\d+) ?(?::|- \D|$|\([^()]*\)? ?$)/.exec(text) ?? [];
  if (total) return Number(total);
  const parts = text
    .replace(/ [+-]\d+ (?:melee|ranged|missile(?: fire)?)\b/gi, '')
    .replace(/(?<=\p{L}) ?\((?:[x×] ?)?(\d)\)(?= ?\()|(?<=\p{L}s) ?\((\d)\)|\([x×] ?(\d)\)/gu, ' ×$1$2$3')
    .replace(/\([^()]*(?:\)|$)|[[\]]|(?:\/| per )(?:round|rd|turn)\b|^\+\d+|\+\d+(?! ?[\p{L}×\d])/giu, '')
    .replace(/(?<=\p{L} )\d*[d-]\d+(?:\/\d*[d-]\d+)*/giu, '')
    .split(/[,;/&]|\band\b|(?=\+|\bplus\b)/i)
    .map((part) => {
      const attack = part.replace(/^(?:\+|plus)/i, '').trim();
      return { attack, count: countOf(attack), isAdded: /^(?:\+|plus)/i.test(part) };
    });
  const isCounted = parts.some(({ count }) => count !== undefined);
  return parts.reduce((sum, { attack, count, isAdded }) => {
    const isNamed = /\p{L}/u.test(attack) && !EFFECT.test(attack) && !(isAdded && isCounted);
    return sum + (count ?? Number(isNamed));
  }, 0);
}

export function readAttacks(text: string | undefined, table: Conversion): Reading {
  // "3/2" is three attacks in two rounds.
  const [, attacks, rounds] = /^([135])\/(2)\b(?!\/| \p{L})/u.exec(text ?? '') ?? [];
  const count = attacks
    ? Math.floor(Number(attacks) / Number(rounds))
    : attackCount(beforeOr(text ?? '').trim());
  if (count === 0)
    return { value: 1, isWhole: false, doubt: 'No attack is counted, so it has 1, the fewest there can be.' };
  const value = Math.min(count, table.mostAttacks);
  return { value, isWhole: value === count && isOrdinary(text ?? '') && !/^\d+[/d-]\d/.test(text ?? '') };
}

export function readMorale(text: string | undefined): Reading<number | null> {
  const [number] = /[+-]?\d+%?/.exec(text ?? '') ?? [];
  if (number === undefined) return { value: null, isWhole: text === undefined };
  const { min, max } = CREATURE_FIGURES.morale;
  if (/^\d+$/.test(number) && Number(number) >= min && Number(number) <= max)
    return { value: Number(number), isWhole: number === text };
  return { value: null, isWhole: false, doubt: `Its morale is not from ${min} to ${max}, so it has none.` };
}

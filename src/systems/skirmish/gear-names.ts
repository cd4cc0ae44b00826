import { bareKey } from '../../parsing/names.js';

type OtherNames = Readonly<Record<string, readonly string[]>>;

/** What rule books and players call the standard gear. A name that could mean either of two pieces is left out. */
export const WEAPON_NAMES: OtherNames = {
  unarmed: ['none', 'no weapon', 'fist', 'bare hands', 'unarmed strike'],
  dagger: ['knife', 'dirk'],
  club: ['cudgel'],
  staff: ['quarterstaff', 'stave'],
  shortsword: ['sword, short'],
  axe: ['ax', 'hand axe', 'hand ax', 'battle axe', 'battle ax'],
  longsword: ['sword, long'],
  polearm: ['pole weapon'],
};

export const ARMOUR_NAMES: OtherNames = {
  none: ['no', 'unarmoured'],
  padded: ['gambeson', 'quilted'],
  mail: ['chain', 'chain mail', 'maille', 'chain maille'],
  plate: ['plate mail', 'full plate', 'full plate mail'],
};

/** "Leather Armor" as "leather", and "Daggers" as "dagger". */
function stem(name: string): string {
  return bareKey(name)
    .replace(/[,()]/g, '')
    .replace(/(?<=.)(armour|s)$/, '');
}

/**
 * The piece of gear that someone means. The rules' own names come first, so gear that is really called
 * "plate mail" is never taken for plate. What fits no piece, or several, comes back as it was typed.
 */
export function gearMeant(typed: string, known: readonly string[], otherNames: OtherNames): string {
  if (known.includes(typed)) return typed;
  const tests = [
    (name: string): boolean => bareKey(name) === bareKey(typed),
    (name: string): boolean => stem(name) === stem(typed),
    (name: string): boolean =>
      Object.hasOwn(otherNames, name) && otherNames[name].some((other) => stem(other) === stem(typed)),
  ];
  for (const fits of tests) {
    const fitting = known.filter(fits);
    if (fitting.length > 0) return fitting.length === 1 ? fitting[0] : typed;
  }
  return typed;
}

import type { Field } from './field.js';
import { openingOn, type Position } from './turns.js';

// What a party takes from one fight to the next. It is the first side of each.

/** In place of injuries, since what kills depends on each fight's rules. */
export const DEAD = -1;

/** By member, injuries or `DEAD`. */
export type Party = readonly number[];

/** The party as it leaves a fight. */
export function partyIn({ sides }: Field, injuries: readonly number[]): Party {
  return sides[0].map(({ id, endurance }) => (injuries[id] > endurance ? DEAD : injuries[id]));
}

export function healed(party: Party, heal: number): Party {
  return party.map((injuries) => (injuries === DEAD ? DEAD : Math.max(0, injuries - heal)));
}

/** The field of a fight that so many of the party begin standing. Its morale starts from those. */
export function fieldFor(field: Field, standing: number): Field {
  const isSame = field.morale[0] === null || standing === field.strength[0];
  return isSame ? field : { ...field, strength: [standing, field.strength[1]] };
}

export function standingIn({ sides }: Field, party: Party): number {
  return sides[0].filter(({ id, endurance }) => party[id] !== DEAD && party[id] < endurance).length;
}

/** The opening of a fight, with the party as it comes to it. Rules with a shorter track can put a member out, but not kill. */
export function openingWith(
  opening: Position,
  party: Party,
  field: Field = fieldFor(opening.field, standingIn(opening.field, party)),
): Position {
  const injuries = opening.wounds.injuries.map((own, id) => {
    if (id >= party.length) return own;
    const { endurance } = field.fighters[id];
    return party[id] === DEAD ? endurance + 1 : Math.min(party[id], endurance);
  });
  return openingOn(field, injuries);
}

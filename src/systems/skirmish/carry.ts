import type { Field } from './field.js';
import { injuriesOf, type Position } from './kernel/position.js';

// What a party takes from one fight to the next. It is the first side of each.

/** In place of injuries, since what kills depends on each fight's rules. */
export const DEAD = -1;

/** By member, injuries or `DEAD`. */
export type Party = readonly number[];

/** The party as it leaves a fight. */
export function partyIn(position: Position): Party {
  return position.field.sides[0].map(({ id, endurance }) =>
    injuriesOf(position, id) > endurance ? DEAD : injuriesOf(position, id),
  );
}

export function healed(party: Party, heal: number): Party {
  return party.map((injuries) => (injuries === DEAD ? DEAD : Math.max(0, injuries - heal)));
}

/** A fight's starting injuries, with the party as it comes to it. Rules with a shorter track can put a member out, but not kill. */
export function withParty({ fighters }: Field, injuries: readonly number[], party: Party): number[] {
  return injuries.map((own, id) => {
    if (id >= party.length) return own;
    const { endurance } = fighters[id];
    return party[id] === DEAD ? endurance + 1 : Math.min(party[id], endurance);
  });
}
